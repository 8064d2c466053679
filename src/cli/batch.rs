//! `--count`: one job for each of many seeds, on all cores, in order and in bounded memory.

use rayon::prelude::*;

use super::source::Source;
use crate::dice::Seed;

/// The most tiles whose levels are in memory at once.
const TILES_AT_ONCE: usize = 1 << 25;
/// Enough small levels to keep every core busy, yet few enough that output starts at once.
const LEVELS_AT_ONCE: usize = 512;

/// Parses a `--count`.
pub fn count(text: &str) -> Result<u64, String> {
    let count = text.trim().parse().ok().filter(|&count| count > 0);
    count.ok_or_else(|| format!("a count is a whole number from 1 to {}", u64::MAX))
}

/// The results of `job` for the first `count` seeds of `source`, in order.
///
/// Work is done a batch ahead of the iterator, so dropping it stops the work.
pub fn in_order<T: Send>(
    source: &Source,
    count: u64,
    job: impl Fn(Seed) -> T + Sync,
) -> impl Iterator<Item = T> {
    let at_once = (TILES_AT_ONCE / source.size().area()).clamp(1, LEVELS_AT_ONCE);
    let first = source.first_seed();
    (0..count).step_by(at_once).flat_map(move |done| {
        let job = |nth: usize| job(first.plus(done + nth as u64));
        match (count - done).min(at_once as u64) as usize {
            // Starting the thread pool costs more than a small level does.
            1 => vec![job(0)],
            batch => (0..batch).into_par_iter().map(job).collect(),
        }
    })
}
