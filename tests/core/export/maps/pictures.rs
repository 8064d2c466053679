//! Pictures of mazes.

use darkways::{
    dice::{Dice, Seed},
    dungeon::Level,
};

use super::{
    as_text,
    notations::{maze, with_gaps},
    open, read,
};

type Colour = [u8; 4];
const BLACK: Colour = [0, 0, 0, 255];
const WHITE: Colour = [255; 4];

pub struct Picture {
    width: usize,
    pixels: Vec<Colour>,
}

impl Picture {
    /// `side` gives the pixels to the nth row or column of tiles.
    pub fn of(
        maze: &str,
        [ink, paper]: [Colour; 2],
        margin: usize,
        side: impl Fn(usize) -> usize,
    ) -> Self {
        let rows = Vec::from_iter(maze.lines().map(str::as_bytes));
        let tiles = |count: usize| {
            let tiles = (0..count).flat_map(|tile| vec![Some(tile); side(tile)]);
            [vec![None; margin], tiles.collect(), vec![None; margin]].concat()
        };
        let (xs, ys) = (tiles(rows[0].len()), tiles(rows.len()));
        let colour = |x: Option<usize>, y: Option<usize>| match x.zip(y).map(|(x, y)| rows[y][x]) {
            Some(b'#') => ink,
            Some(b'@') => [0, 200, 0, 255],
            Some(b'*') => [230, 20, 20, 255],
            _ => paper,
        };
        let pixels = ys
            .iter()
            .flat_map(|&y| xs.iter().map(move |&x| colour(x, y)));
        Self {
            pixels: pixels.collect(),
            width: xs.len(),
        }
    }

    pub fn plain(maze: &str) -> Self {
        Self::of(maze, [BLACK, WHITE], 0, |_| 1)
    }

    pub fn png(&self) -> Vec<u8> {
        let (mut file, height) = (Vec::new(), self.pixels.len() / self.width);
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header().unwrap();
        writer.write_image_data(self.pixels.as_flattened()).unwrap();
        writer.finish().unwrap();
        file
    }

    pub fn gif(&self) -> Vec<u8> {
        let (width, height) = (self.width as u16, (self.pixels.len() / self.width) as u16);
        let frame = gif::Frame::from_rgba(width, height, &mut self.pixels.concat());
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[]).unwrap();
        encoder.write_frame(&frame).unwrap();
        encoder.into_inner().unwrap()
    }
}

fn wanted(maze: &str) -> Level {
    open(with_gaps(maze, ['@', '*'])).unwrap()
}

#[test]
fn a_picture_comes_back_at_any_scale_with_any_margin_and_thin_walls() {
    let sides: [fn(usize) -> usize; 6] = [
        |_| 1,
        |_| 4,
        |tile| [2, 14][tile % 2],
        |tile| [1, 9][tile % 2],
        |tile| [3, 7][tile % 2],
        |tile| (tile + 1) * 53 / 10 - tile * 53 / 10,
    ];
    let colours = [
        [BLACK, WHITE],
        [[20, 30, 90, 255], [250, 245, 220, 255]],
        [BLACK, [0; 4]],
    ];
    for (seed, side) in (0..18).zip(sides.iter().cycle()) {
        let (maze, colours) = (maze(seed), colours[seed as usize / 6]);
        for margin in [0, 7] {
            let picture = Picture::of(&with_gaps(&maze, [' '; 2]), colours, margin, side);
            for file in [picture.png(), picture.gif()] {
                assert_eq!(
                    as_text(&open(file).unwrap()),
                    as_text(&wanted(&maze)),
                    "seed {seed}"
                );
            }
        }
        let marked = Picture::of(&maze, colours, 0, side).png();
        assert_eq!(open(marked), open(&maze), "seed {seed}");
    }
}

#[test]
fn soft_edges_ruled_squares_and_cut_corners_make_no_difference() {
    for seed in 0..6 {
        let (maze, wanted) = (with_gaps(&maze(seed), [' '; 2]), wanted(&maze(seed)));
        let changed =
            |picture: Picture, change: &dyn Fn(&Picture, usize, usize) -> Option<Colour>| {
                let Picture { width, pixels } = &picture;
                let change =
                    |(at, &pixel)| change(&picture, at % width, at / width).unwrap_or(pixel);
                let pixels = pixels.iter().enumerate().map(change).collect();
                open(
                    Picture {
                        width: *width,
                        pixels,
                    }
                    .png(),
                )
            };
        let blocks = || Picture::of(&maze, [BLACK, WHITE], 10, |_| 10);
        let ruled = |ink| {
            changed(blocks(), &move |_, x, y| {
                (x % 10 == 0 || y % 10 == 0).then_some(ink)
            })
        };
        assert_eq!(ruled([200, 200, 200, 255]).as_ref(), Ok(&wanted));
        assert!(ruled(BLACK).is_err());
        let soft = changed(blocks(), &|picture, x, y| {
            let at = |dx: usize, dy: usize| {
                picture
                    .pixels
                    .get((y + dy) * picture.width + x + dx)
                    .map_or(63, |pixel| pixel[0] / 4)
            };
            let grey = at(0, 0) + at(1, 0) + at(0, 1) + at(1, 1);
            Some([grey, grey, grey, 255])
        });
        assert_eq!(soft.as_ref(), Ok(&wanted));
        // Lines with no caps leave a notch in a post.
        let lines = Picture::of(&maze, [BLACK, WHITE], 16, |tile| [2, 14][tile % 2]);
        let notched = changed(lines, &|picture, x, y| {
            let is_post = x % 16 == 0 && y % 16 == 0 && x > 0 && y > 0;
            let is_bare = |x, y: usize| picture.pixels[y * picture.width + x] == WHITE;
            (is_post && is_bare(x - 1, y) && is_bare(x, y - 1)).then_some(WHITE)
        });
        assert_eq!(notched.as_ref(), Ok(&wanted));
    }
}

#[test]
fn white_walls_are_asked_about() {
    let maze = maze(5);
    for (margin, cell) in [(0, 1), (0, 12), (5, 12)] {
        let side = |tile: usize| [1, cell][tile % 2];
        let file = Picture::of(&with_gaps(&maze, [' '; 2]), [WHITE, BLACK], margin, side).png();
        assert!(open(&file).unwrap_err().contains("could be black or white"));
        let level = read(&file, "wall=white").unwrap().level(Seed(1)).unwrap();
        assert_eq!(level, wanted(&maze));
    }
}

#[test]
fn a_picture_that_is_too_large_or_no_maze_is_refused() {
    for (width, height) in [(16_385, 1), (9000, 9000), (1 << 30, 1 << 30)] {
        // Only the header is there, so it cannot have been the pixels that were counted.
        let mut header = Vec::new();
        drop(png::Encoder::new(&mut header, width, height).write_header());
        assert!(
            open(header)
                .unwrap_err()
                .contains("the picture is too large")
        );
    }
    let greys = (0..=255).map(|grey| [grey, grey, grey, 255]);
    let ramp = Picture {
        width: 16,
        pixels: greys.collect(),
    };
    assert!(open(ramp.png()).unwrap_err().contains("not a maze"));
    let whole = Picture::plain(&maze(1)).png();
    assert!(
        open(&whole[..whole.len() / 2])
            .unwrap_err()
            .contains("not a PNG picture")
    );
}

/// A mangled file fails its checksum, so these are mangled before they are saved.
#[test]
fn a_picture_of_random_patches_is_refused_or_makes_a_level() {
    let colours = [
        BLACK,
        WHITE,
        BLACK,
        WHITE,
        [128, 128, 128, 255],
        [255, 0, 0, 255],
    ];
    let opened = (0..400).filter(|&seed| {
        let dice = &mut Dice::new(Seed(seed), "patches");
        let [xs, ys] = [(); 2].map(|()| {
            let patches = 0..dice.between(1, 8) as u64;
            Vec::from_iter(patches.flat_map(|at| vec![at; dice.pick(&[1, 1, 2, 9]).unwrap()]))
        });
        let used = &colours[..dice.between(2, 6) as usize];
        let patches: [Colour; 64] = std::array::from_fn(|_| dice.pick(used).unwrap());
        let pixels = ys
            .iter()
            .flat_map(|y| xs.iter().map(move |x| patches[(8 * y + x) as usize]));
        let picture = Picture {
            width: xs.len(),
            pixels: pixels.collect(),
        };
        open(picture.png()).is_ok_and(|level| level.check().is_ok())
    });
    assert!((20..300).contains(&opened.count()));
}
