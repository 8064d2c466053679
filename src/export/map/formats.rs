//! Telling what a file is by what is in it, whatever it is called.

use std::{collections::BTreeMap, path::Path};

use serde::{Deserialize, de::IgnoredAny};
use serde_json::Value;

use super::{Legend, Shown, error::Fault, one_page, picture, record, text, tiled};
use crate::export::{Format, json::VERSION};

const AS_PNG: &str = "save it as PNG";
const AS_CSV: &str = "save it as CSV";
const AS_TEXT: &str = "it reads text, PNG, One Page Dungeon and its own exports";
const TILESET: Fault = Fault::Unread("a Tiled tileset", "open the map that uses it");

/// What people call the list of rows in JSON of their own.
const GRID_FIELDS: [&str; 6] = ["maze", "grid", "map", "board", "matrix", "tiles"];

pub fn read(path: &Path, bytes: &[u8], legend: &Legend) -> Result<Shown, Fault> {
    if let Some((name, advice)) = unread(bytes) {
        return Err(Fault::Unread(name, advice));
    }
    let is_png = bytes.starts_with(b"\x89PNG");
    if is_png || bytes.starts_with(b"GIF8") {
        return match share_code(bytes) {
            Some(shown) => refuse_legend(legend, "a picture with a share code").and(Ok(shown)),
            None if is_png => picture::png(bytes, legend).map(Shown::from),
            None => picture::gif(bytes, legend).map(Shown::from),
        };
    } else if bytes.starts_with(b"%PDF") {
        return by_code("a PDF", bytes, legend);
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed || text.contains('\0') {
        return Err(Fault::NotText);
    }
    let start = text.trim_start();
    let after = |opener| start.strip_prefix(opener).unwrap_or_default().trim_start();
    let is_tag = |c: char| c.is_ascii_alphabetic() || "?!".contains(c);
    if after('{').starts_with(['"', '}']) {
        return json(start, legend);
    } else if after('<').starts_with(is_tag) && start.contains("</") {
        return xml(start, legend);
    }
    // A key in Markdown, or a code by itself, stands for its level.
    let is_markdown = Format::of_path(path) == Some(Format::Markdown);
    match (text::read(&text, legend), share_code(text.as_bytes())) {
        (Ok(sketch), code) if code.is_none() || !is_markdown => Ok(sketch.into()),
        (Err(_), None) if is_markdown && start.starts_with("# ") && !start.contains("```") => {
            Err(Fault::NoCode("a Markdown page"))
        }
        (read, code) => code.map_or_else(|| read.map(Shown::from), Ok),
    }
}

/// What a file that is not read is, by how it begins, and what to do.
fn unread(bytes: &[u8]) -> Option<(&'static str, &'static str)> {
    let begins = |starts: &[&[u8]]| starts.iter().any(|start| bytes.starts_with(start));
    Some(match bytes {
        [0xff, 0xd8, 0xff, ..] => ("a JPEG picture", AS_PNG),
        [b'B', b'M', _, _, _, _, 0, 0, ..] => ("a BMP picture", AS_PNG),
        [b'P', b'1'..=b'6', b'\n' | b'\r' | b' ', ..] => ("a Netpbm picture", AS_PNG),
        _ if begins(&[b"RIFF"]) => ("a WebP picture or other RIFF file", AS_PNG),
        _ if begins(&[b"II*\0", b"MM\0*"]) => ("a TIFF picture", AS_PNG),
        _ if begins(&[b"8BPS"]) => ("a Photoshop picture", AS_PNG),
        _ if begins(&[b"/* XPM"]) => ("an XPM picture", AS_PNG),
        [b'P', b'K', 3, 4, ..] => (
            "a ZIP archive or a spreadsheet",
            "unpack it, or save it as CSV",
        ),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => ("an Excel or Word file", AS_CSV),
        [0x1f, 0x8b, ..] => ("a gzip archive", "unpack it"),
        _ if begins(&[b"\x93NUMPY"]) => ("a NumPy array", AS_CSV),
        _ if begins(&[b"{\\rtf"]) => ("a rich text file", "save it as plain text"),
        _ if begins(&[b"version 1\n", b"version 1\r"]) => {
            ("a Moving AI scenario", "open the .map file that it names")
        }
        _ if begins(&[b"version https://git-lfs"]) => ("a Git LFS pointer", "run git lfs pull"),
        _ => return None,
    })
}

fn json(text: &str, legend: &Legend) -> Result<Shown, Fault> {
    let damaged = Fault::damaged("JSON");
    let first = || serde_json::Deserializer::from_str(text);
    let stamp = Stamp::deserialize(&mut first()).map_err(&damaged)?;
    let fields = BTreeMap::<String, IgnoredAny>::deserialize(&mut first()).map_err(&damaged)?;
    let has = |field: &str| fields.contains_key(field);
    if has("rounds") || has("summary") {
        Err(Fault::Unread(
            "a replay or a saved run",
            "use the replay command",
        ))
    } else if has("cell_bit") {
        Err(Fault::Unread(
            "a donjon dungeon",
            "download its TSV map, and give a legend",
        ))
    } else if has("__header__") || has("worldLayout") {
        Err(Fault::Unread(
            "an LDtk project",
            "export its IntGrid as CSV",
        ))
    } else if has("tilecount") {
        Err(TILESET)
    } else if has("rects") {
        refuse_legend(legend, one_page::NAME)?;
        one_page::read(text).map(Shown::from)
    } else if has("layers") && has("tilewidth") {
        refuse_legend(legend, tiled::NAME)?;
        tiled::json(text)
    } else if has("line_of_sight") {
        let code = stamp.darkways_code.as_str().unwrap_or_default();
        let code = format!("{code} floor {}", stamp.darkways_floor);
        by_code("a Universal VTT map", code.as_bytes(), legend)
    } else if let Some(version) = stamp.version.as_u64().filter(|&it| it > VERSION.into()) {
        Err(Fault::Newer(version))
    } else if has("rows") {
        record::read(text, legend)
    } else if GRID_FIELDS.into_iter().any(has) && text::listed(text).is_some() {
        text::read(text, legend).map(Shown::from)
    } else {
        Err(Fault::Unread("JSON with no `rows`", AS_TEXT))
    }
}

/// What our own JSON says of itself.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Stamp {
    version: Value,
    darkways_code: Value,
    darkways_floor: Value,
}

fn xml(text: &str, legend: &Legend) -> Result<Shown, Fault> {
    match tiled::xml_root(text).as_deref() {
        Some("map") => refuse_legend(legend, tiled::NAME).and_then(|()| tiled::xml(text)),
        Some("svg") => by_code("an SVG picture", text.as_bytes(), legend),
        Some("tileset") => Err(TILESET),
        _ => Err(Fault::Unread("an XML or HTML file", AS_TEXT)),
    }
}

fn refuse_legend(legend: &Legend, format: &'static str) -> Result<(), Fault> {
    (legend.is_empty().then_some(())).ok_or(Fault::IdleLegend(format))
}

fn by_code(format: &'static str, bytes: &[u8], legend: &Legend) -> Result<Shown, Fault> {
    refuse_legend(legend, format)?;
    share_code(bytes).ok_or(Fault::NoCode(format))
}

/// The first share code in a file, and the floor if one is named straight after it.
fn share_code(bytes: &[u8]) -> Option<Shown> {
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
        let mut ends = word.rmatch_indices('_').take(5).map(|(at, _)| at + 5);
        let (recipe, end) = ends.find_map(|end| Some((word.get(..end)?.parse().ok()?, end)))?;
        let floor = rest[end..].strip_prefix(" floor ").unwrap_or_default();
        let digits = floor.bytes().take_while(u8::is_ascii_digit).count();
        Some(Shown::coded(recipe, floor[..digits].parse().ok()))
    })
}
