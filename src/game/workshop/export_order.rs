//! What is to be exported, and the gathering of the floors and the runs that it needs.

use std::{path::Path, sync::Arc};

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    dungeon::Level,
    explore::Sight,
    export::{Export, Format, Options, Runner},
    game::{
        level::CurrentLevel, modes::AiControl, notice::sentence, settings::Settings, source::Source,
    },
    rules::{Body, Ticks, Trail},
};

/// Everything that the export form asks, but the file's name.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ExportOrder {
    pub format: Format,
    pub options: Options,
    /// Every floor, and not only the one on screen.
    pub all_floors: bool,
    /// Whose way a picture draws, or a GIF plays in place of the construction.
    pub walk: Option<Walk>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walk {
    /// The chosen AI's, from the start to the end.
    Ai,
    /// Those of all whom Compare sends.
    Compare,
    /// Where Pot has been so far.
    Pot,
}

impl ExportOrder {
    /// A name for the file. The players' holds nothing that would rebuild the dungeon.
    pub fn file_stem(&self, source: &Source) -> String {
        let dungeon = match (source, source.recipe()) {
            _ if self.options.players => "players".into(),
            (Source::Map(_), _) => {
                let name = source.to_string();
                let stem = Path::new(&name).file_stem().unwrap_or_default();
                format!("{}-export", stem.display())
            }
            (_, Some(recipe)) => format!("{}-{}", recipe.generator().name, recipe.seed),
            (_, None) => "map".into(),
        };
        let kind = match self.walk {
            _ if self.options.battlemap => "-battle-map",
            _ if self.options.players => "-map",
            _ if self.options.solution => "-solved",
            Some(Walk::Compare) => "-compare",
            Some(Walk::Ai | Walk::Pot) => "-run",
            None => "",
        };
        dungeon + kind
    }
}

/// An order with all that it needs of the game, to be carried off to the background.
#[derive(Clone)]
pub struct Materials {
    pub order: ExportOrder,
    pub current: CurrentLevel,
    ai: AiControl,
    sight: Sight,
    trail: Option<Trail>,
}

#[derive(SystemParam)]
pub struct Gather<'w, 's> {
    current: Res<'w, CurrentLevel>,
    ai: Res<'w, AiControl>,
    settings: Res<'w, Settings>,
    bodies: Query<'w, 's, &'static Body>,
}

impl Gather<'_, '_> {
    pub fn materials(&self, order: ExportOrder) -> Materials {
        let pot =
            (self.bodies.iter()).find(|body| order.walk == Some(Walk::Pot) && body.seat() == 0);
        Materials {
            order,
            current: self.current.clone(),
            ai: *self.ai,
            sight: self.settings.sight(),
            trail: pot.map(|pot| pot.trail().clone()),
        }
    }
}

impl PartialEq for Materials {
    fn eq(&self, other: &Self) -> bool {
        let choices = |it: &Self| {
            (
                it.order,
                it.ai,
                it.sight,
                it.trail.as_ref().map(Trail::steps),
            )
        };
        Arc::ptr_eq(&self.current.level, &other.current.level) && choices(self) == choices(other)
    }
}

impl Materials {
    /// Lets the explorers walk. It is slow.
    pub fn runners(&self) -> Vec<Runner> {
        let run = |ai: AiControl| {
            let run = ai.solve(
                self.current.level.clone(),
                self.current.source.seed(),
                self.sight,
            );
            Runner::new(ai.title(), &run, self.sight)
        };
        let walked = |trail: &Trail| Runner {
            name: "Pot".into(),
            path: trail.positions().collect(),
            times: vec![Ticks::STEP; trail.steps()],
            sight: self.sight,
        };
        match self.order.walk {
            None => Vec::new(),
            Some(Walk::Ai) => vec![run(self.ai)],
            Some(Walk::Compare) => self.ai.field().into_iter().map(run).collect(),
            Some(Walk::Pot) => self.trail.iter().map(walked).collect(),
        }
    }

    /// Builds the other floors if they are wanted, and lends `work` the export. It is slow.
    pub fn with_export<T>(
        &self,
        runners: &[Runner],
        work: impl FnOnce(Export) -> T,
    ) -> Result<T, String> {
        let (CurrentLevel { level, source, .. }, order) = (&self.current, self.order);
        let floors: Vec<Level> = match order.all_floors {
            true => source
                .floors()
                .collect::<Result<_, _>>()
                .map_err(sentence)?,
            false => Vec::new(),
        };
        let export = match floors.is_empty() {
            true => Export::of_runs(level, source.recipe(), runners, order.format, order.options),
            false => Export::of_floors(&floors, source.recipe(), order.format, order.options),
        };
        export.map(work).map_err(sentence)
    }
}
