//! Writes an export in the background, and asks before it replaces any file.

use std::path::PathBuf;

use bevy::prelude::*;

use super::export_order::{ExportOrder, Gather};
use crate::{
    export::{Export, ExportError},
    file::{Existing, FileError},
    game::{
        dialog::Question,
        file_dialog::{ChooseFile, Chosen, Purpose},
        job::Job,
        level::CurrentLevel,
        notice::sentence,
        platform::{IN_A_PAGE, write_file},
        request::{AnyRequest, Request},
        states::Phase,
    },
};

/// Sending an order asks where to write it.
impl Request for ExportOrder {
    fn apply(&self, world: &mut World) {
        let order = *self;
        let purpose = Purpose::Save {
            stem: order.file_stem(&world.resource::<CurrentLevel>().source),
            extension: order.format.extension(),
        };
        let write = move |Chosen { path, existing }| {
            let mut request = ExportRequest::new(order, path.clone());
            request
                .may_replace
                .extend((existing == Existing::Replace).then_some(path));
            request.into()
        };
        ChooseFile::new(purpose, write).apply(world);
    }
}

/// What to write, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct ExportRequest {
    order: ExportOrder,
    path: PathBuf,
    /// The files that the player has been asked about by name.
    may_replace: Vec<PathBuf>,
    /// What to do with a different tileset image beside them.
    beside: Existing,
}

enum Outcome {
    Ended(Result<Vec<PathBuf>, String>),
    /// These files are in the way, and this request would replace them.
    Stopped(Vec<PathBuf>, ExportRequest),
}

/// Dropping it waits for the export in progress: on macOS, Cmd+Q gives no other warning.
#[derive(Resource, Default)]
pub struct ExportJob {
    /// The files that the latest export wrote, or why it wrote none.
    pub outcome: Option<Result<Vec<PathBuf>, String>>,
    writing: Job<Outcome>,
}

impl ExportJob {
    pub fn is_busy(&self) -> bool {
        self.writing.is_busy()
    }
}

impl Drop for ExportJob {
    fn drop(&mut self) {
        self.writing.wait();
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ExportJob>()
        .add_systems(Update, collect.in_set(Phase::Collect));
}

impl ExportRequest {
    pub fn new(order: ExportOrder, path: PathBuf) -> Self {
        Self {
            order,
            path,
            may_replace: Vec::new(),
            beside: Existing::Keep,
        }
    }

    fn save(mut self, export: Export) -> Outcome {
        if IN_A_PAGE {
            let file = export.single_file(&self.path.to_string_lossy());
            return Outcome::Ended(file.map_err(sentence).and_then(|file| {
                let path = PathBuf::from(file.name);
                write_file(&path, Existing::Replace, &file.bytes).map_err(sentence)?;
                Ok(vec![path])
            }));
        }
        let mut taken = export.paths(&self.path);
        taken.retain(|path| path.exists() && !self.may_replace.contains(path));
        if !taken.is_empty() {
            self.may_replace.extend(taken.clone());
            return Outcome::Stopped(taken, self);
        }
        match export.save_with(&self.path, Existing::Replace, self.beside) {
            Err(ExportError::File(FileError::Exists { path })) => {
                self.beside = Existing::Replace;
                Outcome::Stopped(vec![path], self)
            }
            saved => Outcome::Ended(saved.map_err(sentence)),
        }
    }
}

impl Request for ExportRequest {
    fn apply(&self, world: &mut World) {
        world.run_system_cached_with(begin, self.clone()).ok();
    }
}

fn begin(In(request): In<ExportRequest>, gather: Gather, mut job: ResMut<ExportJob>) {
    let mut materials = gather.materials(request.order);
    job.outcome = None;
    job.writing
        .over(materials.current.level.size())
        .request(move || {
            let saved = materials.current.whole().and_then(|level| {
                materials.current.level = level;
                materials.with_export(&materials.runners(), |export| request.save(export))
            });
            saved.unwrap_or_else(|refusal| Outcome::Ended(Err(refusal)))
        });
}

fn collect(mut requests: MessageWriter<AnyRequest>, mut job: ResMut<ExportJob>) {
    match job.writing.poll() {
        Some(Outcome::Stopped(taken, request)) => {
            let names = Vec::from_iter(taken.iter().map(|path| path.display().to_string()));
            let (heading, text, keep) = match &names[..] {
                [name] => ("Replace it?", format!("{name} already exists."), "Keep it"),
                _ => (
                    "Replace them?",
                    format!("These already exist:\n{}", names.join("\n")),
                    "Keep them",
                ),
            };
            requests.write(AnyRequest::from(Question {
                heading,
                text,
                answers: [keep, "Replace"],
                on_yes: request.into(),
            }));
        }
        Some(Outcome::Ended(saved)) => job.outcome = Some(saved),
        None => {}
    }
}
