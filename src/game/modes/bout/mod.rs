//! A game of several rounds: a race, an adventure, the guessing game or a replay.

mod flow;
mod keeping;
mod leaving;
mod recordings;

use bevy::prelude::*;

use self::keeping::SaveFile;
pub use self::recordings::Recordings;
use super::{Celebration, Outing};
use crate::{
    dice::Seed,
    game::{
        command::{Carry, Command, Dialog, Orders, Question},
        lens::Lens,
        notice::Notices,
        settings::Settings,
        stage::{self, Source, Stage, Veil},
        tick::Clock,
        workshop::{Construction, Draft},
    },
    rules::{
        Adventure, Difficulty, Game, Guess, Length, Race, Replay, ReplayViewer, Trial, Verdict,
    },
    store::{Counted, Tally},
};

/// Time to move one's hands to the keys.
const COUNTDOWN_SECONDS: f32 = 1.5;

/// A game to begin.
#[derive(Clone, Debug, PartialEq)]
pub enum Plan {
    Race(Length, Difficulty),
    Ghost(Replay),
    /// A new run, in place of any saved one.
    Adventure(Seed),
    /// The saved run, or else a new one.
    Resume,
    Trial,
    Guess(Replay),
    Watch(Replay),
}

pub enum Kind {
    Race(Race),
    Adventure(Adventure),
    Trial(Trial),
    Guess(Guess),
    ReplayViewer(ReplayViewer),
}

/// Where a bout has got to, with the seconds that are left of a wait.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Beat {
    Countdown(f32),
    Playing,
    Review(f32),
    Over,
}

#[derive(Resource)]
pub struct Bout {
    pub kind: Kind,
    pub beat: Beat,
    /// The number of the round on screen, from 1.
    pub round: usize,
    /// Its place in the records, once it is over.
    pub place: Option<usize>,
    pub judgement: Option<Judgement>,
    /// What leaving its results does.
    pub way_out: Command,
    save_file: Option<SaveFile>,
    /// The dungeon to go back to.
    home: Stage,
}

/// A guess that has been made, and the tally that it left.
pub struct Judgement {
    pub verdict: Verdict,
    pub counted: Option<Counted>,
    pub tally: Option<Tally>,
}

impl Kind {
    pub fn game(&self) -> &dyn Game {
        match self {
            Self::Race(game) => game,
            Self::Adventure(game) => game,
            Self::Trial(game) => game,
            Self::Guess(game) => game,
            Self::ReplayViewer(game) => game,
        }
    }

    fn game_mut(&mut self) -> &mut dyn Game {
        match self {
            Self::Race(game) => game,
            Self::Adventure(game) => game,
            Self::Trial(game) => game,
            Self::Guess(game) => game,
            Self::ReplayViewer(game) => game,
        }
    }

    pub fn title(&self) -> &'static str {
        match self {
            Self::Race(_) => "Race",
            Self::Adventure(_) => "Adventure",
            Self::Trial(_) | Self::Guess(_) => "Human or AI?",
            Self::ReplayViewer(_) => "Replay",
        }
    }

    /// Whether the first seat is the player's, and not a recording's.
    pub fn is_played(&self) -> bool {
        !matches!(self, Self::Guess(_) | Self::ReplayViewer(_))
    }
}

impl Bout {
    /// Whether leaving now would lose something.
    pub fn is_at_stake(&self) -> bool {
        self.kind.is_played() && !self.kind.game().is_over()
    }

    /// Whether the player's input goes to the first seat, in a bout or out of one.
    pub fn has_a_player(bout: Option<Res<Self>>) -> bool {
        bout.is_none_or(|bout| bout.kind.is_played())
    }

    /// Whether the round on screen has been handed back to its game.
    pub fn is_between_rounds(&self) -> bool {
        matches!(self.beat, Beat::Review(_) | Beat::Over)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        flow::plugin,
        keeping::plugin,
        leaving::plugin,
        recordings::plugin,
    ))
    .add_systems(Last, carry_out.in_set(Carry));
}

fn carry_out(mut commands: Commands, orders: Res<Orders>) {
    for order in orders.iter() {
        if let Command::Begin(plan) = order.clone() {
            commands.insert_resource(Notices::default());
            commands.queue(move |world: &mut World| begin(world, plan, None, false));
        }
    }
}

/// Starts a game in place of the playable dungeon, under a fresh seed unless one is given, and with
/// the AI driving Pot if `ai`.
pub(super) fn begin(world: &mut World, plan: Plan, seed: Option<Seed>, ai: bool) {
    let Some((kind, save_file)) = prepare(world, plan, seed.unwrap_or_else(Seed::fresh)) else {
        return;
    };
    if let (Kind::Adventure(run), Some(seed)) = (&kind, seed)
        && run.seed() != seed
    {
        let mut question = Question::abandon_the_run(Command::Begin(Plan::Adventure(seed)));
        question.text = format!(
            "The saved run has seed {}. A run with seed {seed} would end it.",
            run.seed()
        );
        world.insert_resource(Dialog::Question(question));
    }
    Construction::close(world);
    world.resource_mut::<Draft>().abandon();
    world.insert_resource(Clock::default());
    world.resource_mut::<Lens>().reset_zoom();
    let mut outing = world.resource_mut::<Outing>();
    (outing.ai, outing.comparing) = (ai, false);
    let is_over = kind.game().is_over();
    let home = world.resource::<Stage>().clone();
    world.insert_resource(Bout {
        kind,
        beat: Beat::Playing,
        round: 0,
        place: None,
        judgement: None,
        way_out: Command::Leave,
        save_file,
        home,
    });
    next_round(world);
    if is_over {
        keeping::conclude(world);
        world.resource_mut::<Bout>().beat = Beat::Review(0.0);
    }
}

fn prepare(world: &mut World, plan: Plan, seed: Seed) -> Option<(Kind, Option<SaveFile>)> {
    let player = world.resource::<Settings>().player();
    let mut notices = world.resource_mut::<Notices>();
    let kind = match plan {
        Plan::Race(length, difficulty) => Kind::Race(Race::new(player, seed, length, difficulty)),
        Plan::Ghost(recording) => {
            Kind::Race(notices.check(Race::against_ghost(player, &recording))?)
        }
        Plan::Trial => Kind::Trial(Trial::new(player, seed)),
        Plan::Guess(recording) => Kind::Guess(notices.check(Guess::new(&recording, seed))?),
        Plan::Watch(recording) => Kind::ReplayViewer(ReplayViewer::new(recording)),
        Plan::Resume => {
            let (file, saved) = SaveFile::claim(world);
            return Some((
                Kind::Adventure(saved.unwrap_or_else(|| Adventure::new(player, seed))),
                file,
            ));
        }
        Plan::Adventure(seed) => {
            let (file, saved) = SaveFile::claim(world);
            saved.map_or(Some(()), |run| keeping::retire(world, run))?;
            return Some((Kind::Adventure(Adventure::new(player, seed)), file));
        }
    };
    Some((kind, None))
}

fn next_round(world: &mut World) {
    let outing = *world.resource::<Outing>();
    let mut bout = world.resource_mut::<Bout>();
    let mut lineup = bout.kind.game().lineup();
    bout.round = bout.kind.game().legs().len() + 1;
    let source = Source::Named(bout.kind.title().into(), Seed(bout.round as u64));
    let at_the_keys = bout.kind.is_played() && !outing.ai;
    if bout.kind.is_played() && outing.ai {
        lineup.entrants[0].pilot = outing.take_over(&mut lineup.round, source.seed());
    }
    bout.beat = if at_the_keys {
        Beat::Countdown(COUNTDOWN_SECONDS)
    } else {
        Beat::Playing
    };
    world.remove_resource::<Celebration>();
    stage::begin(world, source, lineup, 1, Veil::Fog);
}
