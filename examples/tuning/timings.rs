//! Times the work that the game does between frames.

use std::{
    error::Error,
    fs,
    hint::black_box,
    time::{Duration, Instant},
};

use darkways::{
    dice::Seed,
    rules::{Adventure, Game, Name, Pace, Ticks, floor},
    store::{Store, open_replay},
};

use super::{played, with_ai};

const REPEATS: usize = 21;
const DEPTH: usize = 16;

pub fn report() -> Result<(), Box<dyn Error>> {
    let whole_run = |seed| played(Adventure::new(Name::default(), seed), seed, Pace::NATURAL);
    let typical = (0..1000)
        .map(Seed)
        .map(whole_run)
        .find(|run| run.depth() == DEPTH);
    let ended = typical.ok_or("no run ended on the floor that is timed")?;
    let (seed, replay) = (
        ended.seed(),
        ended.replay().ok_or("the run left no replay")?,
    );
    let mut run = Adventure::new(Name::default(), seed);
    while run.depth() < DEPTH {
        run.finish_round(with_ai(&run, seed, Pace::NATURAL).play_out());
    }
    let mut table = with_ai(&run, seed, Pace::NATURAL);
    let round = table.play_until(Ticks::seconds(20));

    let folder = tempfile::tempdir()?;
    let store = Store::at(folder.path());
    let (slot, path) = (store.new_slot(), store.save_replay(&replay)?);
    let save = run.save(round);
    let kilobytes = fs::metadata(&path)?.len() / 1000;
    println!(
        "{}: {} ticks, {kilobytes} kB",
        replay.summary(),
        replay.summary().time.0
    );

    time("Lay out the last floor", || Ok(floor(seed, DEPTH)))?;
    time("Play the whole run with the AI", || Ok(whole_run(seed)))?;
    time("Take a save", || Ok(run.save(round)))?;
    time("Write it to disk", || Ok(slot.write(&save)?))?;
    time("Resume it", || Ok(Adventure::resume(&save)))?;
    time("Open and check the replay", || Ok(open_replay(&path)?))?;
    for _ in 1..100 {
        store.save_replay(&replay)?;
    }
    time("List 100 such replays", || Ok(store.replays()?))
}

/// Prints the least time of some work.
fn time<T>(
    title: &str,
    work: impl Fn() -> Result<T, Box<dyn Error>>,
) -> Result<(), Box<dyn Error>> {
    let mut least = Duration::MAX;
    for _ in 0..REPEATS {
        let start = Instant::now();
        black_box(work()?);
        least = least.min(start.elapsed());
    }

    println!("{title:<32} {:>8.2} ms", least.as_secs_f64() * 1000.0);
    Ok(())
}
