//! Sounds for what happens to whoever the player is watching.

use std::collections::VecDeque;

use bevy::{audio::Volume, prelude::*};

use crate::{
    art::Sound,
    game::{
        explorer::Watched,
        level::CurrentRound,
        modes::{Kind, Match, MatchPhase},
        settings::Settings,
        states::Phase,
        tick::TickEvents,
        ui::Click,
    },
    rules::{Body, Ending, Event, Goal, Thing},
};

/// With no audio device a sound never ends by itself, so the oldest makes way for the newest.
const VOICES: usize = 8;

#[derive(Resource)]
struct Speaker {
    /// By [`Sound`].
    sources: [Handle<AudioSource>; Sound::ALL.len()],
    voices: VecDeque<Entity>,
}

impl FromWorld for Speaker {
    fn from_world(world: &mut World) -> Self {
        Self {
            sources: Sound::ALL.map(|sound| {
                world.add_asset(AudioSource {
                    bytes: sound.wav().into(),
                })
            }),
            voices: default(),
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Speaker>().add_systems(
        Update,
        (listen.pipe(play), count_down.pipe(play)).in_set(Phase::Draw),
    );
}

fn listen(
    ticks: Res<TickEvents>,
    round: Res<CurrentRound>,
    mut clicks: MessageReader<Click>,
    watched: Query<&Body, With<Watched>>,
) -> Vec<Sound> {
    let mut sounds = Vec::from_iter(clicks.read().last().map(|_| Sound::Click));
    if let Ok(body) = watched.single()
        && ticks.can_be_followed()
    {
        let arrival = if round.goal() == Goal::Flame {
            Sound::Flame
        } else {
            Sound::Stairs
        };
        let step = if body.steps() % 2 == 0 {
            Sound::StepLeft
        } else {
            Sound::StepRight
        };
        sounds.extend(
            ticks
                .events
                .iter()
                .filter_map(|event| sound_of(event, body.seat(), [step, arrival])),
        );
    }
    sounds.dedup();
    sounds
}

fn count_down(game: Option<Res<Match>>, mut last: Local<Option<u8>>) -> Vec<Sound> {
    let phase = game
        .filter(|game| !matches!(game.kind, Kind::Adventure(_)))
        .map(|game| game.phase);
    let count = phase.and_then(MatchPhase::count);
    Vec::from_iter(match (std::mem::replace(&mut *last, count), count) {
        (before, Some(_)) if before != count => Some(Sound::Countdown),
        (Some(_), None) if phase == Some(MatchPhase::Playing) => Some(Sound::Go),
        _ => None,
    })
}

fn sound_of(event: &Event, listener: usize, [step, arrival]: [Sound; 2]) -> Option<Sound> {
    let (seat, sound) = match *event {
        Event::Stepped { seat, .. } => (seat, step),
        Event::DoorOpened { seat, .. } => (seat, Sound::Door),
        Event::ReachedFlame { seat } if seat != listener => return Some(Sound::Lose),
        Event::ReachedFlame { seat } => (seat, arrival),
        Event::Took {
            seat,
            thing: Thing::Key,
            ..
        } if seat != listener => return Some(Sound::RivalKey),
        Event::Took {
            seat,
            thing: Thing::Crystal,
            ..
        } => (seat, Sound::Crystal),
        Event::Took {
            seat,
            thing: Thing::Key,
            ..
        } => (seat, Sound::Key),
        Event::Took {
            seat,
            thing: Thing::Ember,
            ..
        } => (seat, Sound::Ember),
        Event::Took { seat, .. } => (seat, Sound::Pickup),
        Event::KeyTaken { seat, .. } => (seat, Sound::Key),
        Event::SecretFound { seat, .. } => (seat, Sound::Pickup),
        Event::TookStairs { seat } => (seat, Sound::Stairs),
        Event::Unlocked { seat, .. } => (seat, Sound::Unlock),
        Event::Shaded { seat, .. } => (seat, Sound::Click),
        Event::Kindled { seat, .. } => (seat, Sound::Unlock),
        Event::Thrown { seat, .. } | Event::Burnt { seat, .. } | Event::Gained { seat, .. } => {
            (seat, Sound::Ember)
        }
        Event::Bitten { seat, .. } => (seat, Sound::Hurt),
        Event::Ended(Ending::LightOut) => return Some(Sound::Lose),
        _ => return None,
    };
    (seat == listener).then_some(sound)
}

fn play(
    In(sounds): In<Vec<Sound>>,
    mut commands: Commands,
    mut speaker: ResMut<Speaker>,
    settings: Res<Settings>,
) {
    let playback = PlaybackSettings::DESPAWN.with_volume(Volume::Linear(settings.loudness()));
    for sound in sounds.into_iter().filter(|_| !settings.muted) {
        let voice = commands
            .spawn((
                AudioPlayer(speaker.sources[sound as usize].clone()),
                playback,
            ))
            .id();
        speaker.voices.push_back(voice);
        if speaker.voices.len() > VOICES
            && let Some(mut oldest) = speaker
                .voices
                .pop_front()
                .and_then(|oldest| commands.get_entity(oldest).ok())
        {
            oldest.try_despawn();
        }
    }
}
