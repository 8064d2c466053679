//! Natural lines: crossing open ground as someone at a keyboard does, in short runs that stay
//! close to the straight line.

use crate::dungeon::Pos;

/// The longest stretch of a way that is redrawn as one line.
const LONGEST_LINE: usize = 24;

/// Redraws a shortest way from `start` along natural lines. Its length and its end do not change.
pub(super) fn straighten(start: Pos, way: &mut [Pos], is_open: impl Fn(Pos) -> bool) {
    let (mut from, mut done) = (start, 0);
    while done < way.len() {
        let ahead = &mut way[done..];
        let direct = (1..)
            .zip(ahead.iter().take(LONGEST_LINE))
            .take_while(|&(steps, &pos)| from.manhattan(pos) == steps)
            .count();
        let steps = (2..=direct)
            .rev()
            .find(|&steps| line(from, ahead[steps - 1]).all(&is_open))
            .unwrap_or(1);
        let to = ahead[steps - 1];
        for (slot, pos) in ahead.iter_mut().zip(line(from, to)) {
            *slot = pos;
        }
        (from, done) = (to, done + steps);
    }
}

/// The steps from `from` to `to`, turning only when going on would stray too far from the line.
fn line(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let (wide, tall) = (dx.abs(), dy.abs());
    let slack = wide + tall;
    let (mut pos, mut across, mut drift) = (from, wide >= tall, 0);
    (0..wide + tall).map(move |_| {
        across = if across {
            pos.y == to.y || (pos.x != to.x && drift + tall <= slack)
        } else {
            pos.y == to.y || (pos.x != to.x && drift - wide < -slack)
        };
        if across {
            (pos.x, drift) = (pos.x + dx.signum(), drift + tall);
        } else {
            (pos.y, drift) = (pos.y + dy.signum(), drift - wide);
        }
        pos
    })
}
