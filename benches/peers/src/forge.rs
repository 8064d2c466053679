//! terrain-forge's generators, set up to do the same jobs as ours.

use terrain_forge::{
    Algorithm, Grid, Tile,
    algorithms::{Bsp, BspConfig, CellularAutomata, CellularConfig, Maze},
};

/// A map that both libraries can carve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    Maze,
    Cave,
    Bsp,
}

impl Job {
    pub const ALL: [Self; 3] = [Self::Maze, Self::Cave, Self::Bsp];

    pub fn name(self) -> &'static str {
        match self {
            Self::Maze => "maze",
            Self::Cave => "cave",
            Self::Bsp => "bsp",
        }
    }

    pub fn carve(self, width: usize, height: usize, seed: u64) -> Grid<Tile> {
        let mut grid = Grid::new(width, height);
        match self {
            Self::Maze => Maze::default().generate(&mut grid, seed),
            Self::Cave => {
                let config = CellularConfig {
                    initial_floor_chance: 0.55,
                    ..CellularConfig::default()
                };
                CellularAutomata::new(config).generate(&mut grid, seed);
                keep_largest(&mut grid);
            }
            Self::Bsp => {
                let config = BspConfig {
                    min_room_size: 8,
                    max_depth: 64,
                    room_padding: 1,
                };
                Bsp::new(config).generate(&mut grid, seed);
            }
        }
        grid
    }
}

fn keep_largest(grid: &mut Grid<Tile>) {
    let mut regions = grid.flood_regions();
    regions.sort_by_key(Vec::len);
    regions.pop();
    for (x, y) in regions.into_iter().flatten() {
        grid.set(x as i32, y as i32, Tile::Wall);
    }
}
