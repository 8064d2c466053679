//! Telling what a file is by what is in it, whatever it is called.

use std::{collections::BTreeMap, path::Path};

use serde::{Deserialize, de::IgnoredAny};
use serde_json::Value;

use super::{Legend, Shown, error::Fault, one_page, picture, record, sketch::Sketch, text, tiled};
use crate::{export::json::VERSION, generate::Recipe};

const AS_PNG: &str = "save it as PNG";
const AS_CSV: &str = "save it as CSV";
const AS_TEXT: &str = "it reads text, PNG, One Page Dungeon and its own exports";

/// How files that are not read begin, what they are, and what to do.
const UNREAD: [(&[u8], &str, &str); 14] = [
    (b"\xff\xd8\xff", "a JPEG picture", AS_PNG),
    (b"RIFF", "a WebP picture or other RIFF file", AS_PNG),
    (b"II*\0", "a TIFF picture", AS_PNG),
    (b"MM\0*", "a TIFF picture", AS_PNG),
    (b"8BPS", "a Photoshop picture", AS_PNG),
    (b"/* XPM", "an XPM picture", AS_PNG),
    (
        b"PK\x03\x04",
        "a ZIP archive or a spreadsheet",
        "unpack it, or save it as CSV",
    ),
    (b"\xd0\xcf\x11\xe0", "an Excel or Word file", AS_CSV),
    (b"\x1f\x8b", "a gzip archive", "unpack it"),
    (b"\x93NUMPY", "a NumPy array", AS_CSV),
    (b"{\\rtf", "a rich text file", "save it as plain text"),
    (
        b"version 1\n",
        "a Moving AI scenario",
        "open the .map file that it names",
    ),
    (
        b"version 1\r",
        "a Moving AI scenario",
        "open the .map file that it names",
    ),
    (
        b"version https://git-lfs",
        "a Git LFS pointer",
        "fetch the file with git lfs pull",
    ),
];

/// A field that gives away JSON that is not read, what it is, and what to do.
const UNREAD_JSON: [(&str, &str, &str); 6] = [
    (
        "rounds",
        "a replay or a saved run",
        "use the replay command",
    ),
    (
        "summary",
        "a replay or a saved run",
        "use the replay command",
    ),
    (
        "cell_bit",
        "a donjon dungeon",
        "download its TSV map, and give a legend",
    ),
    ("__header__", "an LDtk project", "export its IntGrid as CSV"),
    (
        "worldLayout",
        "an LDtk project",
        "export its IntGrid as CSV",
    ),
    ("tilecount", "a Tiled tileset", "open the map that uses it"),
];

/// What people call the list of rows in JSON of their own.
const GRID_FIELDS: [&str; 6] = ["maze", "grid", "map", "board", "matrix", "tiles"];

pub fn read(path: &Path, bytes: &[u8], legend: &Legend) -> Result<Shown, Fault> {
    if let Some(&(_, name, advice)) = UNREAD.iter().find(|(start, ..)| bytes.starts_with(start)) {
        return Err(Fault::Unread(name, advice));
    }
    let unlettered = |name| {
        if legend.is_empty() {
            Ok(name)
        } else {
            Err(Fault::IdleLegend(name))
        }
    };
    let coded = |name, bytes| share_code(bytes).ok_or(Fault::NoCode(unlettered(name)?));
    let pictured = |read: fn(&[u8], &Legend) -> Result<Sketch, Fault>| match share_code(bytes) {
        Some(shown) => unlettered("a picture with a share code").map(|_| shown),
        None => read(bytes, legend).map(Shown::from),
    };
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => return pictured(picture::png),
        [b'G', b'I', b'F', b'8', ..] => return pictured(picture::gif),
        [b'%', b'P', b'D', b'F', ..] => return coded("a PDF", bytes),
        [b'B', b'M', _, _, _, _, 0, 0, ..] => return Err(Fault::Unread("a BMP picture", AS_PNG)),
        [b'P', b'1'..=b'6', b'\n' | b'\r' | b' ', ..] => {
            return Err(Fault::Unread("a Netpbm picture", AS_PNG));
        }
        _ => {}
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed || text.contains('\0') {
        return Err(Fault::NotText);
    }
    let start = text.trim_start();
    let follows = |opener: char| {
        start
            .strip_prefix(opener)
            .and_then(|rest| rest.trim_start().chars().next())
    };
    if matches!(follows('{'), Some('"' | '}')) {
        let fields = Fields::of(start)?;
        let has = |field: &str| fields.others.contains_key(field);
        let version = fields
            .version
            .as_u64()
            .filter(|&version| version > VERSION.into());
        if let Some(&(_, name, advice)) = UNREAD_JSON.iter().find(|(field, ..)| has(field)) {
            Err(Fault::Unread(name, advice))
        } else if has("rects") {
            unlettered(one_page::NAME).and_then(|_| one_page::read(start).map(Shown::from))
        } else if has("layers") && has("tilewidth") {
            unlettered(tiled::NAME).and_then(|_| tiled::json(start))
        } else if has("line_of_sight") {
            let code = format!(
                "{} floor {}",
                fields.darkways_code.as_str().unwrap_or(""),
                fields.darkways_floor
            );
            coded("a Universal VTT map", code.as_bytes())
        } else if let Some(version) = version {
            Err(Fault::Newer(version))
        } else if has("rows") {
            record::read(start, legend)
        } else if GRID_FIELDS.into_iter().any(has) && text::listed(start).is_some() {
            text::read(start, legend).map(Shown::from)
        } else {
            Err(Fault::Unread("JSON with no `rows`", AS_TEXT))
        }
    } else if follows('<').is_some_and(|c| c.is_ascii_alphabetic() || "?!".contains(c))
        && start.contains("</")
    {
        match tiled::xml_root(start).as_deref() {
            Some("map") => unlettered(tiled::NAME).and_then(|_| tiled::xml(start)),
            Some("svg") => coded("an SVG picture", text.as_bytes()),
            Some("tileset") => Err(Fault::Unread(
                "a Tiled tileset",
                "open the map that uses it",
            )),
            _ => Err(Fault::Unread("an XML or HTML file", AS_TEXT)),
        }
    } else {
        // A key in Markdown, or a code by itself, stands for its level.
        let is_markdown = path
            .extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("md"));
        match (text::read(&text, legend), share_code(text.as_bytes())) {
            (Ok(sketch), code) if code.is_none() || !is_markdown => Ok(sketch.into()),
            (Err(_), None) if is_markdown && start.starts_with("# ") && !start.contains("```") => {
                Err(Fault::NoCode("a Markdown page"))
            }
            (read, code) => code.map_or_else(|| read.map(Shown::from), Ok),
        }
    }
}

/// The first object of some JSON: enough to tell its format.
struct Fields {
    version: Value,
    darkways_code: Value,
    darkways_floor: Value,
    others: BTreeMap<String, IgnoredAny>,
}

impl Fields {
    fn of(text: &str) -> Result<Self, Fault> {
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct Small {
            version: Value,
            darkways_code: Value,
            darkways_floor: Value,
        }
        let reader = || serde_json::Deserializer::from_str(text);
        let damaged = Fault::damaged("JSON");
        let small = Small::deserialize(&mut reader()).map_err(&damaged)?;
        Ok(Self {
            version: small.version,
            darkways_code: small.darkways_code,
            darkways_floor: small.darkways_floor,
            others: BTreeMap::deserialize(&mut reader()).map_err(&damaged)?,
        })
    }
}

/// The first share code in a file, and the floor if one is named straight after it.
pub fn share_code(bytes: &[u8]) -> Option<Shown> {
    const LONGEST: usize = 1000;
    // Each try costs a parse, and a file of ours has its code among the first.
    const TRIES: usize = 64;
    let starts = bytes.windows(4).enumerate();
    let starts = starts.filter(|(_, four)| matches!(four, [b'd', b'w', b'0'..=b'9', b'_']));
    starts.take(TRIES).find_map(|(at, _)| {
        let rest = String::from_utf8_lossy(&bytes[at..bytes.len().min(at + LONGEST)]);
        let end = rest.find(|c: char| !c.is_ascii_alphanumeric() && !"_-".contains(c));
        let word = &rest[..end.unwrap_or(rest.len())];
        // In a PNG, the chunk's checksum follows at once, and may look like more of the word.
        let checksum = word
            .rmatch_indices('_')
            .take(5)
            .filter_map(|(at, _)| word.get(..at + 5));
        let (recipe, code) = checksum
            .into_iter()
            .find_map(|code| Some((code.parse::<Recipe>().ok()?, code)))?;
        let floor = rest[code.len()..].strip_prefix(" floor ").and_then(|rest| {
            rest.split(|c: char| !c.is_ascii_digit())
                .next()?
                .parse()
                .ok()
        });
        Some(Shown::coded(recipe, floor))
    })
}
