//! One explorer's walk through the dark, or several side by side in the light.

use std::{
    io::{self, Write},
    time::Duration,
};

use super::{
    film::{Caption, Film, LAST_PAUSE, WRITING},
    stage::{Figure, IN_VIEW, REMEMBERED, Stage},
};
use crate::{
    art::{Glaze, Pose, Sprite, TILE},
    dungeon::{Dir, Level, Pos, Rect},
    explore::{Knowledge, Sight},
    export::{Floor, floor::one_line, key::counted},
    rules::{Run, Ticks},
};

/// Each frame's time, in hundredths of a second.
const DELAY: u16 = 10;
/// A longer run is sped up to fit.
const MOST_FRAMES: u64 = 160;

/// Someone's walk through a level, to draw or to animate.
#[derive(Clone, Debug)]
pub struct Runner {
    /// For the caption.
    pub name: String,
    /// Every tile that was stood on, the first included.
    pub path: Vec<Pos>,
    /// For each step, the time from the end of the step before to the end of this one.
    pub times: Vec<Ticks>,
    /// How far it saw.
    pub sight: Sight,
}

impl Runner {
    /// The walk of a run that [`solve`](crate::solve) made with this `sight`.
    pub fn new(name: impl Into<String>, run: &Run, sight: Sight) -> Self {
        Self {
            name: name.into(),
            path: run.trail.positions().collect(),
            times: run.times.clone(),
            sight,
        }
    }

    fn millis(&self) -> u64 {
        self.times.iter().map(|time| time.millis()).sum()
    }
}

/// How far a runner has come.
struct Actor<'a> {
    runner: &'a Runner,
    glaze: Glaze,
    steps: usize,
    /// When its last step ended.
    arrived: u64,
    figure: Figure,
}

impl Actor<'_> {
    fn pos(&self) -> Pos {
        self.runner.path[self.steps]
    }

    /// The next tile, and when it gets there.
    fn next(&self) -> Option<(Pos, u64)> {
        let time = self.runner.times.get(self.steps)?.millis();
        Some((*self.runner.path.get(self.steps + 1)?, self.arrived + time))
    }

    fn pose(&mut self, level: &Level, now: u64, [scale, side]: [i32; 2], frame: u64) {
        let (here, stride) = (self.pos(), Ticks::STEP.millis());
        let (next, due) = self.next().unwrap_or((here, u64::MAX));
        let done = stride.saturating_sub(due - now) as i32;
        let pose = match (done, self.next()) {
            (1.., _) => Pose::Walk,
            (_, None) if here == level.flame => Pose::Happy,
            _ => Pose::Idle,
        };
        let (glaze, facing) = (self.glaze, here.dir_to(next).unwrap_or(Dir::South));
        let elapsed = Duration::from_millis(frame * u64::from(DELAY) * 10);
        let at = |from: i32, to: i32| {
            from * scale + (to - from) * scale * done / stride as i32 - (side - scale) / 2
        };
        let block = Rect::new(at(here.x, next.x), at(here.y, next.y), side, side);
        self.figure = (
            block,
            Sprite::Pot {
                glaze,
                facing,
                pose,
            }
            .frame_at(elapsed),
        );
    }
}

pub fn write(out: &mut impl Write, floor: &Floor) -> io::Result<()> {
    let (mut level, scale) = (floor.level.clone().into_owned(), floor.scale as i32);
    let size = level.size();
    let is_sound =
        |it: &Runner| !it.path.is_empty() && it.path.iter().all(|&pos| size.rect().contains(pos));
    if !floor.runners.iter().all(is_sound) {
        return Err(io::Error::new(
            io::ErrorKind::InvalidInput,
            "a run is not of this level",
        ));
    }
    let cast = floor
        .runners
        .iter()
        .zip(Glaze::FOR_SEATS.into_iter().cycle());
    let mut actors = Vec::from_iter(cast.map(|(runner, glaze)| Actor {
        runner,
        glaze,
        steps: 0,
        arrived: 0,
        figure: Default::default(),
    }));
    let mut fog = (actors.len() == 1).then(|| Knowledge::new(size));
    // In the dark a pot is found by its light, and in a crowd by its size.
    let pot_side = scale.max(if fog.is_some() { TILE } else { 2 * TILE } as i32);
    let mut stage = Stage::new(&level, scale, fog.is_some());
    let inks = Vec::from_iter(
        actors
            .iter()
            .map(|actor| actor.glaze.colour())
            .chain([WRITING]),
    );
    let mut film = Film::new(out, floor, stage.census(), &inks)?;

    let length = floor.runners.iter().map(Runner::millis).max().unwrap_or(0);
    let real_time = u64::from(DELAY) * 10;
    let speed = length.div_ceil(MOST_FRAMES * real_time).max(1);
    let (frames, mut view) = (length.div_ceil(speed * real_time), Rect::default());
    for frame in 0..=frames {
        let now = (frame * speed * real_time).min(length);
        for actor in &mut actors {
            loop {
                let pos = actor.pos();
                stage.tread(pos, actor.glaze);
                if let Some(fog) = &mut fog {
                    if fog.look(&floor.level, pos, actor.runner.sight) {
                        fog.revealed()
                            .iter()
                            .for_each(|&seen| stage.set_light(seen, REMEMBERED));
                    }
                    if let Some(taken) = level.locks.iter_mut().find(|lock| lock.key_at == pos) {
                        taken.key_at = Pos::new(-1, -1);
                        stage.paint_row(&level, pos.y);
                    }
                }
                match actor.next() {
                    Some((_, due)) if due <= now => {
                        (actor.steps, actor.arrived) = (actor.steps + 1, due)
                    }
                    _ => break,
                }
            }
            stage.touch_figure(actor.figure);
            actor.pose(&level, now, [scale, pot_side], frame);
            stage.touch_figure(actor.figure);
        }
        if let Some(fog) = &fog {
            let around = Rect::around(actors[0].pos(), actors[0].runner.sight.radius());
            for pos in [std::mem::replace(&mut view, around), around]
                .into_iter()
                .flat_map(Rect::positions)
            {
                if fog.tile(pos).is_some() {
                    stage.set_light(
                        pos,
                        if fog.in_view(pos) {
                            IN_VIEW
                        } else {
                            REMEMBERED
                        },
                    );
                }
            }
        }
        stage.show(
            &mut film,
            &Vec::from_iter(actors.iter().map(|actor| actor.figure)),
        );
        film.set_caption(caption(&actors, &level, now, speed));
        film.shoot(if frame == frames { LAST_PAUSE } else { DELAY })?;
    }
    film.finish()
}

/// The clock, and each name with its result once it has one.
fn caption(actors: &[Actor], level: &Level, now: u64, speed: u64) -> Caption {
    let mut clock = format!("{}:{:02}", now / 60_000, now / 1000 % 60);
    if speed > 1 {
        clock += &format!(" (at {speed}× speed)");
    }
    let names = actors.iter().map(|actor| {
        let (name, steps) = (one_line(&actor.runner.name), counted(actor.steps, "step"));
        let text = match actor.next() {
            Some(_) => name,
            None if actor.pos() != level.flame => format!("{name} gave up after {steps}"),
            None => format!("{name}: {steps}, {:.1} s", actor.arrived as f64 / 1000.0),
        };
        (text, actor.glaze.colour())
    });
    names.chain([(clock, WRITING)]).collect()
}
