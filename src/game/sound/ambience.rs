//! The quiet loop of the setting on screen, which fades into the next.

use bevy::{audio::Volume, prelude::*};

use crate::{
    art::ambience,
    dungeon::Setting,
    game::{job::Job, level::CurrentLevel, settings::Settings, states::Phase},
};

const FADE_SECONDS: f32 = 1.2;

#[derive(Component)]
struct Ambience {
    setting: Option<Setting>,
    /// From 0 to 1.
    strength: f32,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (begin, fade).chain().in_set(Phase::Draw));
}

/// One loop plays at a time, so a dragged knob or a fast AI does not make loop after loop.
fn begin(
    mut commands: Commands,
    (current, settings): (Res<CurrentLevel>, Res<Settings>),
    playing: Query<&Ambience>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut making: Local<Job<(Option<Setting>, Vec<u8>)>>,
) {
    if let Some((setting, wav)) = making.poll() {
        commands.spawn((
            Ambience {
                setting,
                strength: 0.0,
            },
            AudioPlayer(sources.add(AudioSource { bytes: wav.into() })),
            PlaybackSettings::LOOP.with_volume(Volume::SILENT),
        ));
    } else if playing.is_empty() && !making.is_busy() && settings.loudness() > 0.0 {
        let setting = current.level.setting();
        making.request(move || (setting, ambience(setting)));
    }
}

fn fade(
    mut commands: Commands,
    (current, settings, time): (Res<CurrentLevel>, Res<Settings>, Res<Time<Real>>),
    window: Single<&Window>,
    playing: Single<(Entity, &mut Ambience, Option<&mut AudioSink>)>,
) {
    let (entity, mut ambience, sink) = playing.into_inner();
    let is_current = ambience.setting == current.level.setting();
    let way = if is_current && window.focused {
        1.0
    } else {
        -1.0
    };
    ambience.strength =
        (ambience.strength + way * time.delta_secs() / FADE_SECONDS).clamp(0.0, 1.0);
    if let Some(mut sink) = sink {
        sink.set_volume(Volume::Linear(ambience.strength * settings.loudness()));
    }
    if !is_current && ambience.strength == 0.0 {
        commands.entity(entity).despawn();
    }
}
