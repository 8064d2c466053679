//! An adventure's result as a picture to share.

mod scene;
mod surface;

use png::{ColorType, Encoder};

use self::surface::{Align, Lettering, Surface};
use super::{image::COMPRESSION, print::font::Face};
use crate::{
    art::{
        Picture, Sprite, logo,
        palette::{ACCENT, EARTH, FIRE, GOLD, MUTED, STONE, TEXT},
        sprite_sheet,
    },
    dice::Seed,
    rules::{Boon, RoundResult, Story, Summary, Ticks},
};

const WIDTH: u32 = 1200;
const HEIGHT: u32 = 676;
const MARGIN: f32 = 48.0;
/// Where Pot stands, with the logo above and the epitaph below.
const POT_AT: [i32; 2] = [284, 304];
/// The column that the story is told in.
const LEFT: f32 = 568.0;
const RIGHT: f32 = WIDTH as f32 - MARGIN;
const COLUMN: f32 = RIGHT - LEFT;

const HEADING: Lettering = Lettering::new(Face::Bold, 21.0, ACCENT);
const NOTE: Lettering = Lettering::new(Face::Italic, 23.0, MUTED);

/// The picture of a finished adventure: where it ended, and its [`Story`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card(Picture);

impl Card {
    /// Draws the card of an adventure's floors; none if there are none.
    pub fn of(summary: &Summary, legs: &[RoundResult]) -> Option<Self> {
        Some(Self::telling(
            &Story::of(summary, legs)?,
            summary,
            legs.last()?,
        ))
    }

    /// Draws any `story` over the end of the `last` floor.
    pub fn telling(story: &Story, summary: &Summary, last: &RoundResult) -> Self {
        let sheet = sprite_sheet();
        let mut card = Surface::new(WIDTH, HEIGHT);
        scene::draw(&mut card, &sheet, last, story);
        frame(&mut card);
        memorial(&mut card, story, summary.seed);
        headline(&mut card, story, summary);
        light_chart(&mut card, story);
        boons(&mut card, &sheet, &story.boons);
        card.write(&story.deeds, NOTE, Align::Left, [LEFT, 630.0], COLUMN);
        Self(card.into_picture())
    }

    /// Its pixels, for the screen or the clipboard. They are opaque.
    pub fn picture(&self) -> &Picture {
        &self.0
    }

    /// A whole PNG file.
    pub fn png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = Encoder::new(&mut file, self.0.width, self.0.height);
        encoder.set_color(ColorType::Rgba);
        encoder.set_deflate_compression(COMPRESSION);
        (encoder.write_header())
            .and_then(|mut writer| writer.write_image_data(&self.0.rgba))
            .expect("the pixels fit the size, and memory takes any write");
        file
    }
}

fn frame(card: &mut Surface) {
    let (width, height) = (WIDTH as f32, HEIGHT as f32);
    for (inset, colour) in [(14.0, STONE[4]), (20.0, STONE[2])] {
        let [across, down] = [width, height].map(|side| side - 2.0 * inset);
        for far in [0.0, 1.0] {
            card.fill([inset, inset + far * (down - 2.0)], [across, 2.0], colour);
            card.fill([inset + far * (across - 2.0), inset], [2.0, down], colour);
        }
    }
    for x in [12.0, width - 24.0] {
        for y in [12.0, height - 24.0] {
            card.fill([x, y], [12.0; 2], FIRE[2]);
            card.fill([x + 2.0, y + 2.0], [6.0; 2], GOLD);
        }
    }
}

/// The logo, the epitaph, and how to play the same run.
fn memorial(card: &mut Surface, story: &Story, seed: Seed) {
    let (logo, middle) = (logo(), POT_AT[0] as f32);
    let width = 2.0 * (middle - MARGIN);
    card.paste(&logo, [middle - 1.5 * logo.width as f32, 32.0], 3);
    let epitaph = format!("“{}”", story.epitaph);
    let carved = Lettering::new(Face::Italic, 36.0, TEXT);
    card.write(&epitaph, carved, Align::Middle, [middle, 580.0], width);
    let plain = Lettering::new(Face::Regular, 24.0, ACCENT);
    card.write(
        &seed_line(seed),
        plain,
        Align::Middle,
        [middle, 630.0],
        width,
    );
}

/// A daily run's seed is its date.
fn seed_line(seed: Seed) -> String {
    let digits = seed.to_string();
    let date = jiff::civil::Date::strptime("%Y%m%d", &digits).ok();
    match date.filter(|date| digits.len() == 8 && (2000..2200).contains(&date.year())) {
        Some(date) => format!("{}  ·  Seed {seed}", date.strftime("%-d %B %Y")),
        None => format!("Seed {seed}"),
    }
}

fn headline(card: &mut Surface, story: &Story, summary: &Summary) {
    let name = summary.player().to_string();
    // A row of boxes would be worse than no name.
    let is_drawable = name.chars().all(|letter| Face::Italic.has(letter));
    let who = if is_drawable { &name } else { "Pot" };
    let helped = if summary.assisted {
        ", with the AI’s help,"
    } else {
        ""
    };
    let (opening, italic) = (
        format!("{who}{helped} reached"),
        Lettering::new(Face::Italic, 30.0, TEXT),
    );
    card.write(&opening, italic, Align::Left, [LEFT, 70.0], COLUMN);

    let (depth, huge) = (
        format!("Floor {}", summary.rounds),
        Lettering::new(Face::Bold, 104.0, GOLD),
    );
    let shadow = Lettering {
        colour: FIRE[0],
        ..huge
    };
    card.write(&depth, shadow, Align::Left, [LEFT, 171.0], 400.0);
    card.write(&depth, huge, Align::Left, [LEFT, 166.0], 400.0);
    let (time, large) = (
        format!("in {}", summary.time),
        Lettering::new(Face::Regular, 40.0, TEXT),
    );
    card.write(&time, large, Align::Right, [RIGHT, 166.0], COLUMN - 420.0);

    let plain = Lettering::new(Face::Regular, 24.0, TEXT);
    let lines = plain.face.wrap(&story.cause, COLUMN / plain.size, 0.0);
    if let Some((first, rest)) = lines.split_first() {
        card.write(first, plain, Align::Left, [LEFT, 212.0], COLUMN);
        card.write(&rest.join(" "), plain, Align::Left, [LEFT, 242.0], COLUMN);
    }
}

fn heading(card: &mut Surface, title: &str, baseline: f32) {
    card.write(title, HEADING, Align::Left, [LEFT, baseline], COLUMN);
    let taken = (HEADING.width(title) + 12.0).round();
    card.fill(
        [LEFT + taken, baseline - 6.0],
        [COLUMN - taken, 2.0],
        STONE[2],
    );
}

/// A candle for each floor, as tall as the least light that Pot had there.
fn light_chart(card: &mut Surface, story: &Story) {
    const FOOT: f32 = 384.0;
    const TALLEST: f32 = 58.0;
    heading(card, "Least light on each floor", 288.0);
    let lights = &story.least_light;
    let most = lights
        .iter()
        .fold(Ticks::seconds(30), |most, &it| most.max(it));
    let pitch = (COLUMN / lights.len() as f32).min(44.0);
    let width = (pitch * 0.45).ceil();
    let numbered_every = (24.0 / pitch).ceil() as usize;
    for (floor, light) in (1..).zip(lights) {
        let middle = (LEFT + pitch * (floor as f32 - 0.5)).round();
        let height = (4.0 + TALLEST * light.0 as f32 / most.0 as f32).round();
        let (left, top) = (middle - (width / 2.0).round(), FOOT - height);
        let [wax, shade] = match *light {
            Ticks(0) => [STONE[5], STONE[4]],
            light if light < Story::NEAR => [FIRE[2], FIRE[1]],
            _ => [FIRE[5], EARTH[4]],
        };
        card.fill([left, top], [width, height], shade);
        card.fill([left, top], [(width * 0.7).round(), height], wax);
        let flame: &[_] = match light {
            Ticks(0) => &[(2.0, 6.0, 0.0, STONE[5])],
            _ => &[
                (2.0, 16.0, 2.0, FIRE[2]),
                (6.0, 12.0, 2.0, FIRE[3]),
                (10.0, 6.0, 4.0, FIRE[3]),
                (6.0, 6.0, 3.0, GOLD),
                (2.0, 6.0, 2.0, TEXT),
            ],
        };
        for &(across, down, lift, colour) in flame {
            let across: f32 = width.min(across);
            card.fill(
                [(middle - across / 2.0).round(), top - lift - down],
                [across, down],
                colour,
            );
        }
        if floor % numbered_every == 0 {
            let small = Lettering::new(Face::Regular, 18.0, MUTED);
            card.write(
                &floor.to_string(),
                small,
                Align::Middle,
                [middle, FOOT + 18.0],
                24.0,
            );
        }
    }
    if !story.near_misses.is_empty() {
        let line = format!("Near misses: {}", story.near_misses.join(", "));
        card.write(&line, NOTE, Align::Left, [LEFT, 430.0], COLUMN);
    }
}

/// They have their names while there is room.
fn boons(card: &mut Surface, sheet: &Picture, boons: &[Boon]) {
    const TOP: f32 = 484.0;
    heading(card, "Boons", TOP - 14.0);
    if boons.is_empty() {
        card.write("None taken.", NOTE, Align::Left, [LEFT, TOP + 24.0], COLUMN);
    }
    let (columns, zoom, row_height, name_size) = match boons.len() {
        ..=6 => (3, 3, 58.0, Some(23.0)),
        7..=12 => (4, 2, 39.0, Some(19.0)),
        many => (many.div_ceil(2), 3, 58.0, None),
    };
    let pitch = (COLUMN / columns as f32).floor();
    for (nth, &boon) in boons.iter().enumerate() {
        let [x, y] = [
            LEFT + pitch * (nth % columns) as f32,
            TOP + row_height * (nth / columns) as f32,
        ];
        let icon = sheet.cut_out(Sprite::Boon(boon));
        card.paste(&icon, [x, y], zoom);
        if let Some(size) = name_size {
            let side = (icon.width * zoom) as f32;
            let at = [
                x + side + 6.0,
                y + (side + size * Face::CAPITAL_HEIGHT) / 2.0,
            ];
            let name = Lettering::new(Face::Regular, size, TEXT);
            card.write(boon.title(), name, Align::Left, at, pitch - side - 10.0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_seed_that_is_a_date_is_shown_as_one() {
        assert_eq!(
            seed_line(Seed(20_270_104)),
            "4 January 2027  ·  Seed 20270104"
        );
        for seed in [7, 2_027_014, 20_271_304, 12_340_101, u64::MAX] {
            assert_eq!(seed_line(Seed(seed)), format!("Seed {seed}"));
        }
    }
}
