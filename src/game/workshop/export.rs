//! Exports the level on screen.

use std::path::PathBuf;

use bevy::{prelude::*, window::ExitSystems};

use crate::{
    export::{Export, ExportError, Format, Options},
    file::{Existing, FileError},
    game::{
        dialog::Question,
        job::Job,
        level::CurrentLevel,
        notice::sentence,
        request::{AnyRequest, Apply, Request},
        states::Phase,
    },
};

/// What to write, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct ExportRequest {
    pub path: PathBuf,
    pub format: Format,
    pub options: Options,
    pub existing: Existing,
}

#[derive(Resource, Default)]
pub struct ExportJob {
    /// The files that the latest export wrote, or why it wrote none.
    pub outcome: Option<Result<Vec<PathBuf>, String>>,
    writing: Job<(ExportRequest, Result<Vec<PathBuf>, ExportError>)>,
}

impl ExportJob {
    pub fn is_busy(&self) -> bool {
        self.writing.is_busy()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ExportJob>()
        .add_systems(
            Last,
            finish
                .run_if(on_message::<AppExit>)
                .after(Apply)
                .after(ExitSystems),
        )
        .add_systems(Update, collect.in_set(Phase::Collect));
}

impl Request for ExportRequest {
    fn apply(&self, world: &mut World) {
        let (current, request) = (world.resource::<CurrentLevel>().clone(), self.clone());
        let mut job = world.resource_mut::<ExportJob>();
        job.outcome = None;
        job.writing.request(move || {
            let export = Export::new(
                &current.level,
                current.source.recipe(),
                request.format,
                request.options,
            );
            let saved = export.and_then(|export| export.save(&request.path, request.existing));
            (request, saved)
        });
    }
}

fn finish(mut job: ResMut<ExportJob>) {
    job.writing.wait();
}

fn collect(mut requests: MessageWriter<AnyRequest>, mut job: ResMut<ExportJob>) {
    match job.writing.poll() {
        Some((request, Err(ExportError::File(FileError::Exists { path })))) => {
            requests.write(AnyRequest::from(Question {
                heading: "Replace it?",
                text: format!("{} already exists.", path.display()),
                answers: ["Keep it", "Replace"],
                on_yes: ExportRequest {
                    existing: Existing::Replace,
                    ..request
                }
                .into(),
            }));
        }
        Some((_, saved)) => job.outcome = Some(saved.map_err(sentence)),
        None => {}
    }
}
