//! The requests that mean the same in every mode: who drives Pot, where it walks and what is shown.

use bevy::prelude::*;

use super::{
    ai::{AiControl, Driving},
    arrival::Arrival,
    compare::Compare,
    matches::{Kind, Match},
};
use crate::{
    dungeon::Pos,
    explore::{Knowledge, Pathfinder},
    game::{
        camera::CameraRig,
        explorer::Watched,
        input::Steering,
        level::{CurrentLevel, CurrentRound, FogMode},
        notice::Notices,
        request::Request,
        settings::Settings,
        states::{Mode, enter, state},
        tick::Clock,
    },
    rules::{Body, Pilot},
};

/// Gives Pot to the AI, or takes it back.
pub enum HandOver {
    Toggle,
    ToPlayer,
}

impl Request for HandOver {
    fn apply(&self, world: &mut World) {
        let toggle = matches!(self, Self::Toggle);
        let ai = toggle && !Driving::is_driving_in(world);
        match state(world) {
            Mode::Compare => Compare(false).apply(world),
            Mode::Construction => enter(world, Mode::Explore),
            Mode::Explore | Mode::Match => {}
        }
        set_pilot(world, ai);
        world.resource_mut::<Clock>().paused &= !toggle;
        if !toggle || *world.resource::<FogMode>() == FogMode::Fog {
            world.resource_mut::<CameraRig>().return_to_pot();
        }
    }
}

/// Whether the first seat is the player's to drive or give away.
fn has_a_player(world: &World) -> bool {
    match state(world) {
        Mode::Explore => true,
        Mode::Compare | Mode::Construction => false,
        Mode::Match => world.resource::<Match>().kind.is_played(),
    }
}

fn set_pilot(world: &mut World, ai: bool) {
    if !has_a_player(world) {
        return;
    }
    let (control, seed) = (
        *world.resource::<AiControl>(),
        world.resource::<CurrentLevel>().source.seed(),
    );
    let next = match ai {
        true => control.take_over(&mut world.resource_mut::<CurrentRound>(), seed),
        false => Pilot::Player,
    };
    let mut pilots = world.query::<(&Body, &mut Pilot)>();
    if let Some((_, mut pilot)) = pilots.iter_mut(world).find(|found| found.0.seat() == 0) {
        *pilot = next;
    }
}

/// Sending it picks that AI, which takes over at once if another is driving.
impl Request for AiControl {
    fn apply(&self, world: &mut World) {
        let before = std::mem::replace(&mut *world.resource_mut::<Self>(), *self);
        let mut settings = world.resource_mut::<Settings>();
        (settings.character, settings.think_aloud) = (self.persona, self.thinks_aloud);
        if state::<Mode>(world) == Mode::Compare
            && before.compares_characters != self.compares_characters
        {
            Compare(true).apply(world);
        } else if (before.brain, before.persona) != (self.brain, self.persona)
            && Driving::is_driving_in(world)
        {
            set_pilot(world, true);
        }
    }
}

/// Closes the map and gives Pot to the player.
pub struct Play;

impl Request for Play {
    fn apply(&self, world: &mut World) {
        HandOver::ToPlayer.apply(world);
        world.resource_mut::<Arrival>().greet();
        if *world.resource::<FogMode>() != FogMode::Fog {
            ToggleMap.apply(world);
        }
    }
}

/// Opens as much of the map as the mode allows, or closes it.
pub struct ToggleMap;

impl Request for ToggleMap {
    fn apply(&self, world: &mut World) {
        if state::<Mode>(world) == Mode::Construction {
            enter(world, Mode::Explore);
        }
        let open = match world.get_resource::<Match>() {
            Some(game) if game.is_between_rounds() => return,
            Some(game) if !matches!(game.kind, Kind::ReplayViewer(_)) => FogMode::Seen,
            _ => FogMode::Lifted,
        };
        world.resource_mut::<FogMode>().toggle(open);
    }
}

pub struct WalkTo(pub Pos);

impl Request for WalkTo {
    fn apply(&self, world: &mut World) {
        if has_a_player(world) {
            set_pilot(world, false);
            world.run_system_cached_with(walk_to, self.0).ok();
        }
    }
}

fn walk_to(
    In(target): In<Pos>,
    pot: Single<&Knowledge, With<Watched>>,
    mut steering: ResMut<Steering>,
    fog_mode: Res<FogMode>,
    mut notices: ResMut<Notices>,
) {
    let mut paths = Pathfinder::new(pot.size());
    if let Some(way) = pot
        .is_walkable(target)
        .then(|| paths.way_to(&pot, target))
        .flatten()
    {
        let from = std::iter::once(pot.here()).chain(way.iter().copied());
        return steering.follow(from.zip(way).filter_map(|(from, &to)| from.dir_to(to)));
    }
    notices.tell(match (pot.tile(target), pot.lock_at(target)) {
        (_, Some(key)) if !pot.is_walkable(target) => {
            format!("That door takes the {} key.", key.key())
        }
        (Some(tile), _) if tile.is_walkable() => "Pot knows no way there yet.".into(),
        _ if *fog_mode == FogMode::Fog || !pot.size().rect().contains(target) => return,
        (Some(_), _) => "Pot cannot stand there.".into(),
        (None, _) => "A click walks Pot only to floor that it has seen.".into(),
    });
}
