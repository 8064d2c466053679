//! Saving an export for a command: sparing what must not be lost, and saying what was written.

use std::path::{Path, PathBuf};

use super::{Outcome, level::LevelArgs};
use crate::{
    export::{Export, ExportError, Format, Options, Style},
    file::{self, Existing, FileError},
};

/// Parses a `--scale`.
pub fn scale(text: &str) -> Result<u32, ExportError> {
    text.trim().parse().map_err(|_| ExportError::BadScale)
}

/// Refuses an option that would do nothing to `format`, so that nobody believes it did: `--style`,
/// `--scale`, or any of the `others` that is marked as idle.
pub fn refuse_idle(
    format: Format,
    style: Option<Style>,
    scale: Option<u32>,
    others: &[(&str, bool)],
) -> Result<(), String> {
    let is_always = |style| style == Style::Print && Options::default().is_printed(format);
    let shared = [
        (
            "this --style",
            !format.has_image() && !style.is_none_or(is_always),
        ),
        ("--scale", !format.has_scale() && scale.is_some()),
    ];
    let extension = format.extension();
    match shared.iter().chain(others).find(|(_, is_idle)| *is_idle) {
        Some((option, _)) => Err(format!("{option} does not apply to .{extension} files")),
        None => Ok(()),
    }
}

pub struct Saver {
    /// The file that the levels come from.
    map: Option<PathBuf>,
    force: bool,
}

impl Saver {
    pub fn new(level: &LevelArgs, force: bool) -> Self {
        let map = level.map.clone();
        Self { map, force }
    }

    /// An export holds less than its map did, so it never takes the map's place unasked.
    pub fn spare_the_map(&self, path: &Path) -> Outcome {
        let is_map = (self.map.as_deref()).is_some_and(|map| file::is_same(map, path));
        if is_map && !self.force {
            let path = path.display();
            return Err(format!(
                "{path} is the map being read; give another name, or --force to replace it"
            )
            .into());
        }
        Ok(())
    }

    /// Returns the lines that tell of it.
    pub fn save(&self, export: &Export, path: &Path) -> Outcome<Vec<String>> {
        (export.paths(path).iter()).try_for_each(|path| self.spare_the_map(path))?;
        let beside = match self.force {
            true => Existing::Replace,
            false => Existing::Keep,
        };
        match export.save_with(path, Existing::Replace, beside) {
            Err(ExportError::File(FileError::Exists { path })) => Err(format!(
                "{} already holds something else; give another name, or --force to replace it",
                path.display()
            )
            .into()),
            saved => Ok(report(export, &saved?)),
        }
    }
}

fn report(export: &Export, paths: &[PathBuf]) -> Vec<String> {
    let mut names = Vec::from_iter(paths.iter().map(|path| path.display().to_string()));
    let last = names.pop().unwrap_or_default();
    let and = if names.is_empty() { "" } else { " and " };
    let mut report = export.report();
    report
        .facts
        .insert(0, format!("wrote {}{and}{last}", names.join(", ")));
    [report.facts.join(", ")]
        .into_iter()
        .chain(report.warnings)
        .collect()
}
