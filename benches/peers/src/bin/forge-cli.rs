//! `forge-cli JOB SIDE SEED`: a process that carves with terrain-forge and prints the map.

#[path = "../forge.rs"]
mod forge;

use std::{
    error::Error,
    io::{self, BufWriter, Write},
};

use forge::Job;

fn main() -> Result<(), Box<dyn Error>> {
    const USAGE: &str = "usage: forge-cli maze|cave|bsp SIDE SEED";
    let [_, job, side, seed] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err(USAGE.into());
    };
    let job = Job::ALL.into_iter().find(|known| known.name() == job);
    let side = side.parse()?;
    let grid = job.ok_or(USAGE)?.carve(side, side, seed.parse()?);
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut line = Vec::new();
    for y in 0..side {
        line.clear();
        line.extend((0..side).map(|x| if grid[(x, y)].is_floor() { b'.' } else { b'#' }));
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(out.flush()?)
}
