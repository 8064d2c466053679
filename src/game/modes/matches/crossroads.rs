//! What the player asks of an adventure besides walking: a choice at a Flame, a fire, a card.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    flow::next_round,
    state::{Kind, Match, MatchPhase},
};
use crate::{
    file::Existing,
    game::{
        disk::Disk,
        input::Steering,
        keys::Action,
        level::CurrentRound,
        notice::Notices,
        platform::write_file,
        request::Request,
        settings::Settings,
        states::{Dialog, enter},
    },
    rules::{Body, Intent, Turning},
};

/// Sending it goes down that way with that boon.
impl Request for Turning {
    fn apply(&self, world: &mut World) {
        if let Some(mut game) = world.get_resource_mut::<Match>()
            && let Kind::Adventure(run) = &mut game.kind
            && run.crossroads().is_some()
        {
            run.choose(*self);
            next_round(world, false);
        }
    }
}

/// Spends light on a fire, or says why not.
pub enum UseLight {
    Kindle,
    Throw,
}

impl Request for UseLight {
    fn apply(&self, world: &mut World) {
        let is_playing = world.get_resource::<Match>().is_some_and(|game| {
            game.phase == MatchPhase::Playing && matches!(game.kind, Kind::Adventure(_))
        });
        let pot = world.query::<&Body>().iter(world).next().map(Body::pos);
        let round = world.resource::<CurrentRound>();
        let (Some(pot), Some(setup), Some(standing)) = (pot, round.setup(), round.standing(0))
        else {
            return;
        };
        if !is_playing || !setup.rules.perils {
            return;
        }
        let (intent, cost) = match self {
            Self::Kindle => {
                let tinder = standing.fires().tinder_at(pot);
                (Intent::Kindle, tinder.map(|it| it.cost(setup)))
            }
            Self::Throw => (Intent::Throw, Some(setup.rules.throw_cost)),
        };
        let throw = world.resource::<Settings>().keys.label(Action::Throw);
        let refusal = match cost {
            None => format!("Nothing here will burn. {throw} throws an ember."),
            Some(_) if intent == Intent::Throw && standing.fires().ember().is_some() => {
                "The last ember still burns.".into()
            }
            Some(cost) if standing.lantern().is_some_and(|it| it.can_spare(cost)) => {
                return world.resource_mut::<Steering>().ask_for(intent);
            }
            Some(_) => "There is not light enough for that.".into(),
        };
        world.resource_mut::<Notices>().tell(refusal);
    }
}

/// Writes a run's card to a file, and goes back to its results.
pub struct SaveCard {
    pub path: PathBuf,
    pub existing: Existing,
    pub png: Vec<u8>,
}

impl Request for SaveCard {
    fn apply(&self, world: &mut World) {
        let (path, existing, png) = (self.path.clone(), self.existing, self.png.clone());
        world.resource_mut::<Disk>().run(
            move |_| write_file(&path, existing, &png).map(|()| path),
            |written, world| {
                let mut notices = world.resource_mut::<Notices>();
                if let Some(path) = notices.check(written) {
                    notices.tell(format!("Saved {}.", path.display()));
                }
            },
        );
        if (world.get_resource::<Match>()).is_some_and(|game| game.phase == MatchPhase::Over) {
            enter(world, Dialog::Results);
        }
    }
}
