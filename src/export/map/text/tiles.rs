//! A drawing and its legend, into tiles.

use super::{Legend, Meaning, Sketch, drawing::Drawing, spaces};
use crate::dungeon::{Grid, Pos, Tile};

pub fn sketch(drawing: &Drawing, legend: &Legend) -> Sketch {
    let size = drawing.cells.size();
    let own = Vec::from_iter(drawing.symbols.iter().map(|symbol| {
        match (symbol.character, legend.get(symbol.character)) {
            (' ', Some(Meaning::Floor)) | (_, None) => b' ',
            (_, Some(meaning)) => meaning.symbol(),
        }
    }));
    let mut symbols = drawing.cells.clone();
    for cell in symbols.cells_mut() {
        *cell = own[usize::from(*cell)];
    }
    spaces::settle(&mut symbols);

    let mut kinds = [Tile::Room; 256];
    // Of the kinds that share a symbol the first is the plain one, but a bare `&` is a pillar.
    for tile in Tile::ALL.into_iter().rev().chain([Tile::TallProp]) {
        kinds[usize::from(tile.symbol())] = tile;
    }
    let mut tiles = Grid::filled(size, Tile::Rock);
    for (tile, &symbol) in tiles.cells_mut().iter_mut().zip(symbols.cells()) {
        *tile = kinds[usize::from(symbol)];
    }

    let marked = |marker| drawing.find(move |c| legend.get(c) == Some(marker));
    let start = marked(Meaning::Start).next();
    let nearness = |pos: &Pos| start.map(|start| start.manhattan(*pos));
    let flame = marked(Meaning::Flame).min_by_key(nearness);
    let markers = Vec::from_iter(start.into_iter().chain(flame));
    for &marker in &markers {
        tiles[marker] = Tile::Rock;
    }
    for marker in markers {
        tiles[marker] = floor_under(&tiles, marker);
    }
    Sketch {
        start,
        flame,
        origin: drawing.trimmed,
        ..Sketch::new(tiles)
    }
}

/// A marker hides its tile, which is taken to be the floor that most of its neighbours are.
fn floor_under(tiles: &Grid<Tile>, marker: Pos) -> Tile {
    let around = marker.neighbours().map(|pos| tiles.at(pos));
    [Tile::Corridor, Tile::Cave, Tile::Room]
        .into_iter()
        .max_by_key(|floor| around.iter().filter(|&tile| tile == floor).count())
        .unwrap_or(Tile::Room)
}
