//! What a space means in a typed map: floor inside the walls, and nothing outside them.

use crate::dungeon::{Grid, Pos, Tile};

const SPACE: u8 = b' ';
const ROCK: u8 = Tile::Rock.symbol();
const FLOOR: u8 = Tile::Room.symbol();

/// Turns every space into floor or rock, a patch of touching spaces at a time.
///
/// A patch that does not reach the edge is floor. In a map that draws no floor of its own, so is
/// a patch that holds a marker or a door or has walls all round some part of it, which is how a
/// maze with a gap in its outer wall differs from the blank beside an L-shaped map.
pub fn settle(symbols: &mut Grid<u8>) {
    if !symbols.cells().contains(&SPACE) {
        return;
    }
    let floors = [Tile::Room, Tile::Corridor, Tile::Cave].map(Tile::symbol);
    let draws_floor = symbols.cells().iter().any(|symbol| floors.contains(symbol));
    let typed = symbols.clone();
    let extents = Extents::of(&typed);
    let inner = typed.size().rect().grown(-1);
    let is_lived_in = |pos: Pos| {
        let mut around = pos
            .neighbours()
            .into_iter()
            .filter_map(|pos| typed.get(pos));
        extents.surround(pos) || around.any(|symbol| symbol != SPACE && symbol != ROCK)
    };
    for origin in typed.size().rect().positions() {
        if symbols[origin] != SPACE {
            continue;
        }
        let (mut open, mut lived_in) = (false, false);
        // The patch is held under a symbol of its own until it is known which it is.
        const UNDECIDED: u8 = 0;
        flood(symbols, origin, UNDECIDED, |pos| {
            open |= !inner.contains(pos);
            lived_in = lived_in || (!draws_floor && is_lived_in(pos));
        });
        let symbol = if !open || lived_in { FLOOR } else { ROCK };
        flood(symbols, origin, symbol, |_| ());
    }
}

fn flood(symbols: &mut Grid<u8>, origin: Pos, new: u8, mut visit: impl FnMut(Pos)) {
    let old = std::mem::replace(&mut symbols[origin], new);
    let mut queue = std::collections::VecDeque::from([origin]);
    while let Some(pos) = queue.pop_front() {
        visit(pos);
        for next in pos.neighbours() {
            if symbols.get(next) == Some(old) {
                symbols[next] = new;
                queue.push_back(next);
            }
        }
    }
}

/// The first and last character of each row and column.
struct Extents {
    rows: Vec<(i32, i32)>,
    columns: Vec<(i32, i32)>,
}

impl Extents {
    fn of(symbols: &Grid<u8>) -> Self {
        let size = symbols.size();
        let mut rows = vec![(i32::MAX, 0); size.height as usize];
        let mut columns = vec![(i32::MAX, 0); size.width as usize];
        let reach = |extent: &mut (i32, i32), to: i32| *extent = (extent.0.min(to), to);
        for pos in size.rect().positions().filter(|&pos| symbols[pos] != SPACE) {
            reach(&mut rows[pos.y as usize], pos.x);
            reach(&mut columns[pos.x as usize], pos.y);
        }
        Self { rows, columns }
    }

    /// Whether there is a character somewhere in each of the four directions.
    fn surround(&self, pos: Pos) -> bool {
        let between = |(first, last): (i32, i32), at: i32| first < at && at < last;
        between(self.rows[pos.y as usize], pos.x) && between(self.columns[pos.x as usize], pos.y)
    }
}
