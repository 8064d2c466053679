//! `--count`: one job for each of many seeds, on all cores, in order and in bounded memory.

use std::{error::Error, iter, ops::Range, thread};

use rayon::prelude::*;

use super::{
    Outcome, output,
    source::{Built, Source},
};
use crate::dice::Seed;

/// The most tiles whose levels are in memory at once.
const TILES_AT_ONCE: usize = 1 << 25;
/// Enough small levels to keep every core busy, yet few enough that output starts at once.
const LEVELS_AT_ONCE: usize = 512;
/// If this many seeds in a row give no dungeon from the outset, the knobs are to blame.
const HOPELESS_SEEDS: u64 = 16;

/// Parses a `--count`.
pub fn count(text: &str) -> Result<u64, String> {
    let count = text.trim().parse().ok().filter(|&count| count > 0);
    count.ok_or_else(|| format!("a count is a whole number from 1 to {}", u64::MAX))
}

/// The results of `job` for the first `count` seeds of `source`, in order. Each may hold so many
/// `floors`.
///
/// Work is done a batch ahead of the iterator, so dropping it stops the work.
pub fn in_order<T: Send>(
    source: &Source,
    count: u64,
    floors: u32,
    job: impl Fn(Seed) -> T + Sync,
) -> impl Iterator<Item = T> {
    let first = source.first_seed();
    batches(count, source.size().area() * floors as usize).flat_map(move |batch| {
        let job = |nth: u64| job(first.plus(nth));
        match batch.end - batch.start {
            // Starting the thread pool costs more than a small level does.
            1 => vec![job(batch.start)],
            _ => batch.into_par_iter().map(job).collect(),
        }
    })
}

/// The seeds, counted from 0, that are worked on together when each takes so many `tiles`.
/// Batches start small and double, since a search may need only the first few.
fn batches(count: u64, tiles: usize) -> impl Iterator<Item = Range<u64>> {
    let most = (TILES_AT_ONCE / tiles).clamp(1, LEVELS_AT_ONCE) as u64;
    let cores = thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
    let after = move |done: u64| {
        (done < count).then(|| done..done + done.max(cores).min(most).min(count - done))
    };
    iter::successors(after(0), move |batch| after(batch.end))
}

/// Runs `job` on the levels of the first `count` seeds, and hands `take` the results in order.
///
/// Seeds that give no dungeon are left out, as [`Barren`] tells.
pub fn each_level<T: Send>(
    source: &Source,
    count: u64,
    job: impl Fn(Seed, Built) -> Outcome<T> + Sync,
    take: impl FnMut(T) -> Outcome,
) -> Outcome {
    let top_floor = |seed| Ok(vec![source.build(seed)?]);
    let job = |seed, mut floors: Vec<Built>| job(seed, floors.swap_remove(0));
    each_dungeon(source, count, top_floor, job, take)
}

/// The same for whichever `floors` of each seed are wanted. It remarks on any that were mostly
/// filled in.
pub fn each_dungeon<T: Send>(
    source: &Source,
    count: u64,
    floors: impl Fn(Seed) -> Outcome<Vec<Built>> + Sync,
    job: impl Fn(Seed, Vec<Built>) -> Outcome<T> + Sync,
    mut take: impl FnMut(T) -> Outcome,
) -> Outcome {
    let mut barren = Barren::default();
    let work = |seed| {
        let floors = floors(seed)?;
        Ok((floors.iter().find_map(offer_of_tunnels), job(seed, floors)))
    };
    let (mut first_offer, mut offers) = (None, 0);
    for built in in_order(source, count, source.floor_count(), work) {
        if let Some((offer, result)) = barren.sift(built)? {
            offers += u64::from(offer.is_some());
            first_offer = first_offer.or(offer);
            take(result?)?;
        }
    }
    match first_offer {
        Some(offer) if count == 1 => output::note(offer),
        Some(offer) => output::note(format_args!(
            "{offers} of {count} levels lost most of their floor; in the first, {offer}"
        )),
        None => {}
    }
    barren.report()
}

/// What to say of a level whose floor was mostly filled in.
fn offer_of_tunnels(Built { level, recipe }: &Built) -> Option<String> {
    let recipe = recipe.as_ref()?;
    let filled_in = recipe.filled_in(level)?;
    let (key, cured) = (filled_in.switch.key, recipe.clone().opened_up());
    Some(format!(
        "{filled_in}; --set {key}=on joins it up instead (--code {cured})"
    ))
}

/// The seeds of a batch that gave no dungeon. They are left out with a remark, unless no seed gives
/// one: then that is the error.
#[derive(Default)]
pub struct Barren {
    tried: u64,
    failed: u64,
    first: Option<Box<dyn Error + Send + Sync>>,
}

impl Barren {
    /// Counts one seed, and passes on what it gave.
    pub fn sift<T>(&mut self, built: Outcome<T>) -> Outcome<Option<T>> {
        self.tried += 1;
        let error = match built {
            Ok(built) => return Ok(Some(built)),
            Err(error) => self.first.take().unwrap_or(error),
        };
        self.failed += 1;
        if self.failed == self.tried && self.failed == HOPELESS_SEEDS {
            return Err(error);
        }
        self.first = Some(error);
        Ok(None)
    }

    /// Ends the batch.
    pub fn report(self) -> Outcome {
        let Self { tried, failed, .. } = self;
        match self.first {
            Some(error) if failed == tried => return Err(error),
            Some(error) => output::note(format_args!(
                "left out {failed} of {tried} seeds that gave no dungeon; the first was {error}"
            )),
            None => {}
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn batches_take_every_seed_once_and_keep_within_the_memory() {
        for (count, tiles) in [(1, 225), (5000, 225), (300, 9 * 201 * 201), (3, 1 << 28)] {
            assert!(batches(count, tiles).flatten().eq(0..count));
            let fits = |batch: Range<u64>| batch.count() <= (TILES_AT_ONCE / tiles).max(1);
            assert!(batches(count, tiles).all(fits));
        }
    }

    #[test]
    fn no_batch_but_the_first_is_longer_than_all_before_it() {
        let mut later = batches(u64::MAX, 225).skip(1).take(20);
        assert!(later.all(|batch| batch.end <= 2 * batch.start));
        assert!(
            batches(u64::MAX, 225).next().unwrap().end
                <= thread::available_parallelism().unwrap().get() as u64
        );
    }
}
