//! An export's files: their names, and writing all of them or none, on disk or in memory.

use std::{
    collections::BTreeMap,
    fmt::Display,
    io::{self, Write},
    path::{Path, PathBuf},
};

use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchiveWriter};

use super::{Existing, Export, ExportError, tiled};
use crate::{dungeon::Level, file::Draft};

/// A file in memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedFile {
    /// With its extension, and no folder.
    pub name: String,
    /// What it holds.
    pub bytes: Vec<u8>,
}

/// One file of an export.
struct Part<'a> {
    path: PathBuf,
    export: Export<'a>,
    /// The name of its tileset image, if the format has one.
    sheet: String,
}

impl<'a> Export<'a> {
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
        let (parts, sheets) = self.parts(path);
        let mut paths = Vec::from_iter(parts.iter().map(|part| part.path.clone()));
        let drafts = paths.iter().map(|path| Draft::begin(path, existing));
        let mut drafts = drafts.collect::<Result<Vec<_>, _>>()?;
        let (has_folder, mut beside_them) = (!drafts[0].is_stream(), Vec::new());
        for (name, level) in sheets.into_iter().filter(|_| has_folder) {
            let path = path.with_file_name(name);
            let sheet = Draft::unless_held(&path, beside, |out| tiled::write_sheet(out, level))?;
            beside_them.extend(sheet);
            paths.push(path);
        }
        for (draft, part) in drafts.iter_mut().zip(parts) {
            draft.append(|out| match has_folder {
                true => part.export.write_naming(out, &part.sheet),
                false => part.export.write(out),
            })?;
        }
        (beside_them.into_iter().chain(drafts)).try_for_each(Draft::commit)?;
        Ok(paths)
    }

    /// The files that [`save`](Self::save) would write under `name`, such as `map.tmx`, in memory.
    pub fn files(&self, name: &str) -> io::Result<Vec<NamedFile>> {
        let ((parts, sheets), mut files) = (self.parts(Path::new(name)), Vec::new());
        for part in parts {
            let name = part.path.file_name().unwrap_or_default();
            let (name, mut bytes) = (name.display().to_string(), Vec::new());
            part.export.write_naming(&mut bytes, &part.sheet)?;
            files.push(NamedFile { name, bytes });
        }
        for (name, level) in sheets {
            let mut bytes = Vec::new();
            tiled::write_sheet(&mut bytes, level)?;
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

    /// What goes in each of its [`paths`](Self::paths), and the tileset images that they name.
    fn parts(&self, whole: &Path) -> (Vec<Part<'a>>, BTreeMap<String, &'a Level>) {
        let (paths, mut sheets) = (self.paths(whole), BTreeMap::new());
        let shares = self.levels.chunks(self.levels.len() / paths.len());
        let parts = paths.into_iter().zip(shares).map(|(path, levels)| {
            // Floors share an image as far as they share a setting.
            let is_like_the_top = levels[0].setting() == self.levels[0].setting();
            let sheet = sheet_beside(if is_like_the_top { whole } else { &path });
            if self.format.has_tileset() {
                sheets.insert(sheet.clone(), levels[0]);
            }
            let levels = levels.to_vec();
            let export = Self { levels, ..*self };
            Part {
                path,
                export,
                sheet,
            }
        });
        (parts.collect(), sheets)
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
