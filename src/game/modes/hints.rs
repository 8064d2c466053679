//! Advice that comes with a moment of play, and leaves with it.

use bevy::prelude::*;

use crate::{
    game::{
        explorer::Explorer,
        keys::Action,
        level::CurrentRound,
        notice::Notices,
        settings::Settings,
        states::{Dialog, Mode, Phase},
        tick::TickEvents,
    },
    rules::{Body, Event, Lesson, Thing},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Add<Explorer>>, mut notices: ResMut<Notices>| notices.drop_hints())
        .add_systems(
            Update,
            (give.run_if(not(in_state(Mode::Compare))), withdraw)
                .chain()
                .in_set(Phase::Respond),
        );
}

fn give(
    ticks: Res<TickEvents>,
    settings: Res<Settings>,
    mut notices: ResMut<Notices>,
    explorers: Query<(&Explorer, &Body)>,
) {
    for event in ticks.events.iter().filter(|_| ticks.can_be_followed()) {
        notices.drop_hints_answered_by(event);
        if let Event::Took {
            seat: seat @ 1..,
            thing: Thing::Key,
            ..
        } = *event
            && let Some((rival, _)) = explorers.iter().find(|found| found.1.seat() == seat)
        {
            notices.hint(format!("{} has the key!", rival.name), |_| false);
        }
        // The light's bar warns too, so a lesson need not give way to that.
        let can_wait = matches!(event, Event::LightLow { .. }) && notices.has_a_hint();
        if let Some((advice, is_answered_by)) = hint_for(event, &settings).filter(|_| !can_wait) {
            notices.hint(advice, is_answered_by);
        }
    }
}

type Hint = (String, fn(&Event) -> bool);

fn hint_for(event: &Event, settings: &Settings) -> Option<Hint> {
    Some(match *event {
        Event::NeedsKey {
            seat: 0,
            key: Some(key),
            ..
        } => (
            format!(
                "Locked. It takes the {} key, shaped like a {}.",
                key.key(),
                key.shape()
            ),
            |event| matches!(event, Event::KeyTaken { seat: 0, .. }),
        ),
        Event::NeedsKey { seat: 0, .. } => ("The stairs need the key.".into(), |event| {
            matches!(
                event,
                Event::Took {
                    seat: 0,
                    thing: Thing::Key,
                    ..
                }
            )
        }),
        Event::KeyTaken { seat: 0, key, .. } => (format!("The {} key!", key.key()), |event| {
            matches!(event, Event::Unlocked { seat: 0, .. })
        }),
        Event::SecretFound { seat: 0, .. } => ("A secret door!".into(), |_| false),
        Event::LightLow { .. } => ("The light is running low.".into(), |event| {
            matches!(event, Event::Gained { .. })
        }),
        Event::Lesson(lesson) => teach(lesson, settings),
        _ => return None,
    })
}

fn teach(lesson: Lesson, settings: &Settings) -> Hint {
    let with_key = |action, deed| {
        let key = settings.keys.label(action);
        format!("{} ({key} {deed}.)", lesson.text())
    };
    match lesson {
        Lesson::Shade | Lesson::Hound | Lesson::Moth => {
            (with_key(Action::Primary, "shades it"), |event| {
                matches!(event, Event::Shaded { .. })
            })
        }
        Lesson::Brazier => (with_key(Action::Kindle, "kindles"), |event| {
            matches!(event, Event::Kindled { .. })
        }),
        Lesson::Tangle => (with_key(Action::Kindle, "burns"), |event| {
            matches!(event, Event::Burnt { .. })
        }),
        Lesson::Throw => (with_key(Action::Throw, "throws"), |event| {
            matches!(event, Event::Thrown { .. })
        }),
        _ => (lesson.text().into(), |_| false),
    }
}

/// A round's end shows the routes and a dialog has buttons, and no hint may lie over either.
fn withdraw(round: Res<CurrentRound>, dialog: Res<State<Dialog>>, mut notices: ResMut<Notices>) {
    if round.ending().is_some() || *dialog != Dialog::Closed {
        notices.drop_hints();
    }
}
