//! An export's files: their names, and writing all of them or none, on disk or in memory.

use std::{
    fmt::Display,
    io::{self, Write},
    path::{Path, PathBuf},
};

use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchiveWriter};

use super::{Existing, Export, ExportError, tiled};
use crate::file::Draft;

/// A file in memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedFile {
    /// With its extension, and no folder.
    pub name: String,
    /// What it holds.
    pub bytes: Vec<u8>,
}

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
            sheet_name = sheet_beside(path);
            let (path, level) = (path.with_file_name(&sheet_name), self.levels[0]);
            sheet = Draft::unless_held(&path, beside, |out| tiled::write_sheet(out, level))?;
            paths.push(path);
        }
        for (draft, share) in drafts.iter_mut().zip(self.shares()) {
            draft.append(|out| share.write_naming(out, &sheet_name))?;
        }
        sheet
            .into_iter()
            .chain(drafts)
            .try_for_each(Draft::commit)?;
        Ok(paths)
    }

    /// The files that [`save`](Self::save) would write under `name`, such as `map.tmx`, in memory.
    pub fn files(&self, name: &str) -> io::Result<Vec<NamedFile>> {
        let (path, mut files) = (Path::new(name), Vec::new());
        let sheet_name = sheet_beside(path);
        for (path, share) in self.paths(path).iter().zip(self.shares()) {
            let name = path.file_name().unwrap_or_default().display().to_string();
            let mut bytes = Vec::new();
            share.write_naming(&mut bytes, &sheet_name)?;
            files.push(NamedFile { name, bytes });
        }
        if self.format.has_tileset() {
            let (name, mut bytes) = (sheet_name, Vec::new());
            tiled::write_sheet(&mut bytes, self.levels[0])?;
            files.push(NamedFile { name, bytes });
        }
        Ok(files)
    }

    /// The only one of its [`files`](Self::files), or else all of them in a ZIP archive.
    pub fn single_file(&self, name: &str) -> io::Result<NamedFile> {
        let files = match <[_; 1]>::try_from(self.files(name)?) {
            Ok([only]) => return Ok(only),
            Err(files) => files,
        };
        let stem = Path::new(name).file_stem().unwrap_or_default();
        Ok(NamedFile {
            name: format!("{}.zip", stem.display()),
            bytes: zipped(files).map_err(io::Error::other)?,
        })
    }

    /// What goes in each of its [`paths`](Self::paths).
    fn shares(&self) -> impl Iterator<Item = Self> {
        let floors = match self.format.holds_floors() {
            true => self.levels.len(),
            false => 1,
        };
        self.levels.chunks(floors).map(|levels| Self {
            levels: levels.to_vec(),
            ..*self
        })
    }
}

/// The name of a Tiled map's tileset image. The map names it in text, so it has to be text.
fn sheet_beside(map: &Path) -> String {
    let stem = map.file_stem().unwrap_or_default().to_string_lossy();
    stem.replace(|c: char| c.is_control() || c == ':', "_") + ".tiles.png"
}

fn zipped(files: Vec<NamedFile>) -> Result<Vec<u8>, rawzip::Error> {
    const FASTEST: u8 = 1;
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for NamedFile { name, bytes } in files {
        let file = archive.new_file(name.as_str());
        let (mut entry, _) = file
            .compression_method(CompressionMethod::DEFLATE)
            .start()?;
        entry.write_all(&miniz_oxide::deflate::compress_to_vec(&bytes, FASTEST))?;
        let checksum = crc32fast::hash(&bytes);
        entry.finish(DataDescriptorOutput::new(checksum, bytes.len() as u64))?;
    }
    archive.finish()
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
