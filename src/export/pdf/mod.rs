//! PDF: a keyed page for each floor, or sheets at one inch a square. Lengths are in points.

mod battle;
mod columns;
mod document;
mod keyed;
mod page;

use std::io::{self, Write};

use super::{Export, floor::Floor};

/// How many pages a floor takes. It may stop counting once there are more than `most`.
pub fn count_pages(floor: &Floor, most: usize) -> usize {
    match floor.options.battlemap {
        true => 1 + battle::Sheets::new(floor).count(),
        false => keyed::Pages::new(floor, most).count(),
    }
}

pub fn write(out: &mut impl Write, export: &Export) -> io::Result<()> {
    let mut document = document::Document::new();
    let floors = Vec::from_iter(export.each_floor());
    for floor in &floors {
        document.bookmark(floor.number().map(|number| format!("Floor {number}")));
        let add = |page| document.add(page);
        match floor.options.battlemap {
            true => battle::Sheets::new(floor).draw(add),
            false => keyed::Pages::new(floor, usize::MAX).draw(add),
        }
    }
    let code = match &floors[..] {
        [only] => only.code(),
        all => all[0].recipe.map(ToString::to_string),
    };
    out.write_all(&document.finish(floors[0].title(), code)?)
}
