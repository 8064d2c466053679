//! An export's files: their names, and writing all of them or none.

use std::{
    fmt::Display,
    path::{Path, PathBuf},
};

use super::{Existing, Export, ExportError, tiled};
use crate::file::Draft;

impl Export<'_> {
    /// The files that [`save`](Self::save) writes, but for a tileset image. Where a format holds
    /// one floor and there are several, `map.png` stands for `map-floor1.png` and so on.
    pub fn paths(&self, path: &Path) -> Vec<PathBuf> {
        if self.levels.len() == 1 || self.format.holds_floors() {
            return vec![path.to_owned()];
        }
        let floors = (1..).zip(&self.levels);
        let numbers = floors.map(|(nth, level)| level.place.as_ref().map_or(nth, |it| it.floor));
        numbers
            .map(|number| suffixed(path, format_args!("floor{number}")))
            .collect()
    }

    /// Writes the files, and for Tiled the tileset image beside them, and returns their paths.
    ///
    /// Nothing changes on disk until all of them have been written out.
    pub fn save(&self, path: &Path, existing: Existing) -> Result<Vec<PathBuf>, ExportError> {
        self.save_with(path, existing, existing)
    }

    /// Like [`save`](Self::save), with a rule of its own for the file `beside`, which nobody named.
    /// If that file already holds the right bytes, it is left alone under either rule.
    pub fn save_with(
        &self,
        path: &Path,
        existing: Existing,
        beside: Existing,
    ) -> Result<Vec<PathBuf>, ExportError> {
        let mut paths = self.paths(path);
        let drafts = paths.iter().map(|path| Draft::begin(path, existing));
        let mut drafts = drafts.collect::<Result<Vec<_>, _>>()?;
        let (mut sheet, mut sheet_name) = (None, super::UNSAVED_SHEET.to_owned());
        if self.format.has_tileset() && !drafts[0].is_stream() {
            // The map names the image in text, so the name has to be text.
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            sheet_name = stem.replace(|c: char| c.is_control() || c == ':', "_") + ".tiles.png";
            let (path, level) = (path.with_file_name(&sheet_name), self.levels[0]);
            sheet = Draft::unless_held(&path, beside, |out| tiled::write_sheet(out, level))?;
            paths.push(path);
        }
        let shares = self.levels.chunks(self.levels.len() / drafts.len());
        for (draft, levels) in drafts.iter_mut().zip(shares) {
            let share = Self {
                levels: levels.to_vec(),
                ..*self
            };
            draft.append(|out| share.write_naming(out, &sheet_name))?;
        }
        sheet
            .into_iter()
            .chain(drafts)
            .try_for_each(Draft::commit)?;
        Ok(paths)
    }
}

/// `map.png` as `map-7.png`.
pub fn suffixed(path: &Path, suffix: impl Display) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{suffix}"));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}
