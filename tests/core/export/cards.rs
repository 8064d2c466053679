//! The adventure's result card.

use darkways::{
    art::{Picture, Sprite, sprite_sheet},
    dice::Seed,
    export::{Card, glimpse},
    rules::{Adventure, Boon, Game, Name, Pace, Story, Ticks, Turning},
};

use crate::modes::play_round;

fn short_run() -> Adventure {
    let mut run = Adventure::new(Name::new("Diver"), Seed(4));
    assert_eq!(Card::of(&run.summary(), run.legs()), None);
    play_round(&mut run, Pace::NATURAL);
    run
}

/// Whether `art` is anywhere on the card, at twice or three times its size.
fn shows(card: &Card, art: &Picture) -> bool {
    let Picture { width, rgba, .. } = card.picture();
    let pixels = rgba.as_chunks::<4>().0;
    let mut drawn = Vec::from_iter((0..).zip(art.rgba.as_chunks::<4>().0));
    drawn.retain(|(_, pixel)| pixel[3] > 0);
    [2, 3].into_iter().any(|zoom| {
        let offset = |nth: u32| (zoom * (nth / art.width * width + nth % art.width)) as usize;
        let is_at = |at| (drawn.iter()).all(|&(nth, it)| pixels.get(at + offset(nth)) == Some(it));
        (0..pixels.len()).any(is_at)
    })
}

#[test]
fn a_card_is_an_opaque_png_that_shows_the_boons_taken_and_no_others() {
    let (run, sheet) = (short_run(), sprite_sheet());
    let (summary, last) = (run.summary(), &run.legs()[0]);
    let mut story = Story::of(&summary, run.legs()).unwrap();
    for taken in [0, 6, 12, Boon::ALL.len()] {
        story.boons = Boon::ALL[..taken].to_vec();
        let card = Card::telling(&story, &summary, last);
        for nth in [0, 5, 11, Boon::ALL.len() - 1] {
            let icon = sheet.cut_out(Sprite::Boon(Boon::ALL[nth]));
            assert_eq!(shows(&card, &icon), nth < taken, "{nth} of {taken}");
        }
        assert_eq!(&Picture::decode(&card.png()), card.picture());
        assert!(card.picture().rgba.chunks(4).all(|pixel| pixel[3] == 255));
    }
}

#[test]
fn any_name_seed_and_story_stay_inside_the_frame() {
    let run = short_run();
    let (mut summary, last) = (run.summary(), &run.legs()[0]);
    let mut story = Story::of(&summary, run.legs()).unwrap();
    let margins = |card: &Card| {
        let Picture { width, rgba, .. } = card.picture();
        let lines = rgba.chunks(4 * *width as usize);
        Vec::from_iter(lines.map(|line| [&line[..160], &line[line.len() - 160..]].concat()))
    };
    let plain = Card::telling(&story, &summary, last);
    (summary.seed, summary.rounds, summary.assisted) = (Seed(u64::MAX), 999, true);
    summary.time = Ticks::seconds(100_000);
    story.cause = "Very long indeed. ".repeat(30);
    story.near_misses = vec![story.cause.clone(); 3];
    story.least_light = (0..999).map(Ticks).collect();
    let mut cards = vec![plain];
    for name in [&"W".repeat(200), "<b>&%s\n\u{1b}[0m", "Ёж", "壺"] {
        summary.names = vec![Name::new(name)];
        let card = Card::telling(&story, &summary, last);
        assert!(margins(&card) == margins(&cards[0]), "{name}");
        assert!(!cards.contains(&card), "{name}");
        cards.push(card);
    }
}

#[test]
fn a_way_down_is_glimpsed_in_the_floor_that_it_leads_to() {
    let mut run = short_run();
    let ways = run.crossroads().unwrap().ways;
    let levels = ways.map(|way| run.level_by(way));
    let pictures = levels.each_ref().map(|level| glimpse(level, 141, 80));
    assert_ne!(pictures[0], pictures[1]);
    let alpha = |x: usize, y: usize| pictures[0].rgba[4 * (141 * y + x) + 3];
    assert_eq!([alpha(70, 40), alpha(0, 0), alpha(140, 79)], [255, 0, 0]);

    run.choose(Turning {
        boon: None,
        way: ways[1],
    });
    let below = run.lineup().round.level().clone();
    assert_eq!(
        (below.flame, &below.place),
        (levels[1].flame, &levels[1].place)
    );
}
