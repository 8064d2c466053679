//! Timing in CPU milliseconds, which other programs on the machine disturb least.

use std::hint::black_box;

use cpu_time::ThreadTime;

/// Every contestant gets at least this many rounds, and the median round counts.
const LEAST_ROUNDS: usize = 5;
const MOST_ROUNDS: usize = 41;
/// Rounds go on until they have taken this long.
const BUDGET_MS: f64 = 300.0;
/// Reading the clock is a system call, so quick jobs are repeated to fill this much.
const BATCH_MS: f64 = 1.0;

/// Does a job from a seed, and says how many milliseconds it took.
pub type Contestant<'a> = &'a mut dyn FnMut(u64) -> f64;

/// The contestant that times `job` in this thread, dropping its result included.
pub fn timed<T>(mut job: impl FnMut(u64) -> T) -> impl FnMut(u64) -> f64 {
    let mut repeats = 1;
    move |seed| {
        let started = ThreadTime::now();
        for nth in 0..repeats {
            black_box(job(black_box(seed.wrapping_add(nth << 32))));
        }
        let each = started.elapsed().as_secs_f64() * 1e3 / repeats as f64;
        repeats = (BATCH_MS / each).clamp(1.0, 1e4) as u64;
        each
    }
}

/// Runs the contestants in turns on the seeds from `seed` up, and gives each one's median time.
pub fn race<const N: usize>(seed: u64, mut contestants: [Contestant; N]) -> [f64; N] {
    let mut times = [const { Vec::new() }; N];
    let mut spent = 0.0;
    for round in 0..MOST_ROUNDS {
        if round >= LEAST_ROUNDS && spent > BUDGET_MS {
            break;
        }
        for (contestant, times) in contestants.iter_mut().zip(&mut times) {
            let time = contestant(seed.wrapping_add(round as u64));
            spent += time;
            times.push(time);
        }
    }
    times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    })
}
