//! Takes a bout from round to round.

use bevy::{prelude::*, window::WindowFocused};

use super::{Beat, Bout, Kind, keeping, next_round};
use crate::{
    game::{
        Phase,
        command::{Carry, Command, Dialog, Orders},
        input::{Action, Steering},
        modes::{Celebration, Outing},
        notice::Notices,
        settings::Settings,
        stage::{Play, Veil},
        tick::{Happenings, frame_seconds},
    },
    rules::{Event, Goal, Lesson},
};

/// How long the lit map shows after a round in which nobody arrived.
const REVIEW_SECONDS: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    let going_on = (
        announce,
        pause_when_unattended,
        move_on.run_if(not(resource_exists::<Dialog>)),
    );
    app.add_systems(
        Update,
        going_on
            .run_if(resource_exists::<Bout>)
            .in_set(Phase::Respond),
    )
    .add_systems(
        Last,
        carry_out.run_if(resource_exists::<Bout>).in_set(Carry),
    );
}

fn move_on(
    mut commands: Commands,
    mut bout: ResMut<Bout>,
    play: Res<Play>,
    celebration: Option<Res<Celebration>>,
    time: Res<Time<Real>>,
) {
    let gone_by = frame_seconds(&time);
    match bout.beat {
        Beat::Countdown(left) if left > 0.0 => bout.beat = Beat::Countdown(left - gone_by),
        Beat::Countdown(_) => bout.beat = Beat::Playing,
        Beat::Playing if play.ending().is_some() => commands.queue(end_round),
        Beat::Review(left)
            if celebration.map_or(left > 0.0, |celebration| !celebration.is_over()) =>
        {
            bout.beat = Beat::Review(left - gone_by)
        }
        Beat::Review(_) => commands.queue(end_review),
        Beat::Playing | Beat::Over => {}
    }
}

fn end_round(world: &mut World) {
    let round = world.resource::<Play>().0.clone();
    let Some(mut bout) = world
        .get_resource_mut::<Bout>()
        .filter(|bout| bout.beat == Beat::Playing)
    else {
        return;
    };
    bout.kind.game_mut().finish_round(&round);
    bout.beat = Beat::Review(REVIEW_SECONDS);
    if bout.kind.game().is_over() {
        keeping::conclude(world);
    } else {
        keeping::save_now(world);
    }
    if round.ending().is_some_and(|ending| ending.is_arrival()) {
        world.insert_resource(Celebration::new(round.level().clone(), Veil::Fog));
    } else {
        world.insert_resource(Veil::Lifted);
    }
}

fn end_review(world: &mut World) {
    match world
        .get_resource::<Bout>()
        .filter(|bout| matches!(bout.beat, Beat::Review(_)))
    {
        Some(bout) if bout.kind.game().is_over() => show_results(world),
        Some(_) => next_round(world),
        None => {}
    }
}

pub(super) fn show_results(world: &mut World) {
    world.resource_mut::<Bout>().beat = Beat::Over;
    world.remove_resource::<Celebration>();
    world.insert_resource(Veil::Lifted);
    world.insert_resource(Dialog::Results);
}

fn carry_out(
    mut commands: Commands,
    orders: Res<Orders>,
    bout: Res<Bout>,
    mut veil: ResMut<Veil>,
    mut steering: ResMut<Steering>,
) {
    for order in orders.iter() {
        match (order, bout.beat, &bout.kind) {
            (Command::Do(Action::Shade), Beat::Review(_), _) => commands.queue(end_review),
            (Command::Do(Action::Shade), Beat::Over, _) => {
                commands.insert_resource(Dialog::Results)
            }
            (Command::Do(Action::Shade), Beat::Playing, Kind::ReplayViewer(_) | Kind::Guess(_)) => {
                commands.queue(end_round);
                commands.queue(end_review);
            }
            (Command::Do(Action::Shade), _, Kind::Adventure(_)) => steering.toggle_shade(),
            (&Command::Answer(ref guesser, answer), Beat::Over, _) => {
                let guesser = guesser.clone();
                commands.queue(move |world: &mut World| keeping::judge(world, guesser, answer));
            }
            (_, Beat::Review(_) | Beat::Over, _) => {}
            (Command::Do(Action::Map), _, Kind::ReplayViewer(_)) => veil.toggle(Veil::Lifted),
            (Command::Do(Action::Map), ..) => veil.toggle(Veil::Seen),
            (Command::Play, ..) => *veil = Veil::Fog,
            _ => {}
        }
    }
}

fn announce(
    happenings: Res<Happenings>,
    play: Res<Play>,
    settings: Res<Settings>,
    mut notices: ResMut<Notices>,
) {
    for event in &happenings.events {
        match event {
            Event::Lesson(lesson @ (Lesson::Shade | Lesson::Hound | Lesson::Moth)) => {
                notices.tell(format!(
                    "{} ({} shades it.)",
                    lesson.text(),
                    settings.keys.label(Action::Shade)
                ));
            }
            Event::Lesson(lesson) => notices.tell(lesson.text()),
            Event::NeedsKey { seat: 0, .. } if play.goal() == Goal::Stairs => {
                notices.tell("The stairs need the key.")
            }
            Event::NeedsKey { seat: 0, .. } => notices.tell("This door needs the key."),
            Event::LightLow { .. } => notices.warn("The light is running low."),
            _ => {}
        }
    }
}

fn pause_when_unattended(
    mut focus: MessageReader<WindowFocused>,
    (bout, outing, dialog): (Res<Bout>, Res<Outing>, Option<Res<Dialog>>),
    mut commands: MessageWriter<Command>,
) {
    let left = focus.read().last().is_some_and(|focus| !focus.focused);
    if left && bout.is_at_stake() && !outing.ai && dialog.is_none() {
        commands.write(Command::Show(Some(Dialog::Menu)));
    }
}
