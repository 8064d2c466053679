//! A drawing and its legend, into tiles.

use super::{Legend, Meaning, Sketch, drawing::Drawing, outline};
use crate::dungeon::{BitGrid, Grid, Labels, Pos, Rect, Tile};

const SPACE: u8 = b' ';
const ROCK: u8 = Tile::Rock.symbol();

pub fn sketch(drawing: &Drawing, legend: &Legend) -> Sketch {
    let size = drawing.cells.size();
    let own = Vec::from_iter(drawing.symbols.iter().map(|symbol| {
        match (symbol.character, legend.get(symbol.character)) {
            (' ', Some(Meaning::Floor)) | (_, None) => SPACE,
            (_, Some(meaning)) => meaning.symbol(),
        }
    }));
    let mut symbols = drawing.cells.clone();
    for cell in symbols.cells_mut() {
        *cell = own[usize::from(*cell)];
    }
    settle_spaces(&mut symbols);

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

/// Turns every space into floor or rock, a patch of touching spaces at a time.
///
/// A patch that does not reach the edge is floor. In a map that draws no floor of its own, so is
/// a patch that holds a marker or a door or has walls all round some part of it, which is how a
/// maze with a gap in its outer wall differs from the blank beside an L-shaped map.
fn settle_spaces(symbols: &mut Grid<u8>) {
    if !symbols.cells().contains(&SPACE) {
        return;
    }
    let size = symbols.size();
    let spaces = BitGrid::from_rows(size, symbols.rows(), |symbol| symbol == SPACE);
    let patches = Labels::find(&spaces);
    let patch = |pos: Pos| spaces.has(pos).then(|| (pos, patches.at(pos) as usize));
    let mut is_outside = vec![false; patches.regions];
    (outline(size).filter_map(patch)).for_each(|(_, patch)| is_outside[patch] = true);

    let floors = [Tile::Room, Tile::Corridor, Tile::Cave].map(Tile::symbol);
    if !symbols.cells().iter().any(|symbol| floors.contains(symbol)) {
        // From the first character of each row and column to the last.
        let [mut columns, mut rows] =
            [size.width, size.height].map(|count| vec![Rect::default(); count as usize]);
        for pos in size.rect().positions().filter(|&pos| !spaces.has(pos)) {
            for line in [&mut columns[pos.x as usize], &mut rows[pos.y as usize]] {
                *line = line.including(pos);
            }
        }
        let is_thing = |pos| symbols.get(pos).is_some_and(|it| it != SPACE && it != ROCK);
        for (pos, patch) in size.rect().positions().filter_map(patch) {
            let lines = [columns[pos.x as usize], rows[pos.y as usize]];
            if is_outside[patch] {
                let is_enclosed = lines.iter().all(|line| line.contains(pos));
                is_outside[patch] = !is_enclosed && !pos.neighbours().into_iter().any(is_thing);
            }
        }
    }
    for (pos, patch) in size.rect().positions().filter_map(patch) {
        symbols[pos] = if is_outside[patch] { ROCK } else { floors[0] };
    }
}
