//! Exports the level on screen.

use std::path::PathBuf;

use bevy::{prelude::*, window::ExitSystems};

use crate::{
    export::{Export, ExportError, Format, Options},
    file::{Existing, FileError},
    game::{
        Phase,
        command::{Carry, Command, Dialog, Orders, Question},
        job::Job,
        notice::sentence,
        stage::Stage,
    },
};

/// What to write, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct Shipment {
    pub path: PathBuf,
    pub format: Format,
    pub options: Options,
    pub existing: Existing,
}

#[derive(Resource, Default)]
pub struct Shipping {
    /// The files that the latest export wrote, or why it wrote none.
    pub outcome: Option<Result<Vec<PathBuf>, String>>,
    writing: Job<(Shipment, Result<Vec<PathBuf>, ExportError>)>,
}

impl Shipping {
    pub fn is_busy(&self) -> bool {
        self.writing.is_busy()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shipping>()
        .add_systems(Last, carry_out.in_set(Carry))
        .add_systems(
            Last,
            finish
                .run_if(on_message::<AppExit>)
                .after(Carry)
                .after(ExitSystems),
        )
        .add_systems(Update, collect.in_set(Phase::Collect));
}

fn carry_out(orders: Res<Orders>, stage: Res<Stage>, mut shipping: ResMut<Shipping>) {
    for order in orders.iter() {
        let Command::Export(shipment) = order else {
            continue;
        };
        let (stage, shipment) = (stage.clone(), shipment.clone());
        shipping.outcome = None;
        shipping.writing.request(move || {
            let export = Export::new(
                &stage.level,
                stage.source.recipe(),
                shipment.format,
                shipment.options,
            );
            let saved = export.and_then(|export| export.save(&shipment.path, shipment.existing));
            (shipment, saved)
        });
    }
}

fn finish(mut shipping: ResMut<Shipping>) {
    shipping.writing.wait();
}

fn collect(mut commands: Commands, mut shipping: ResMut<Shipping>) {
    match shipping.writing.poll() {
        Some((shipment, Err(ExportError::File(FileError::Exists { path })))) => {
            commands.insert_resource(Dialog::Question(Question {
                heading: "Replace it?",
                text: format!("{} already exists.", path.display()),
                answers: ["Keep it", "Replace"],
                deed: Command::Export(Shipment {
                    existing: Existing::Replace,
                    ..shipment
                })
                .into(),
            }));
        }
        Some((_, saved)) => shipping.outcome = Some(saved.map_err(sentence)),
        None => {}
    }
}
