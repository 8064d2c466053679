//! The real program on a virtual screen of its own, with real keys, a real mouse and screenshots.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
    thread::sleep,
    time::{Duration, Instant},
};

use tempfile::TempDir;

pub const WIDTH: usize = 1280;
pub const HEIGHT: usize = 720;
/// Only a guard against waiting for ever.
const PATIENCE: Duration = Duration::from_secs(90);
/// Longer than a frame takes on a busy machine.
const SLOWEST_FRAME: Duration = Duration::from_secs(1);

/// Software rendering takes every core, so the windows take turns.
static TURN: Mutex<()> = Mutex::new(());

pub struct Desktop {
    game: Child,
    screen: Child,
    display: String,
    window: String,
    pub home: TempDir,
    _turn: MutexGuard<'static, ()>,
}

/// Left, top, width and height.
pub type Area = [usize; 4];

#[derive(PartialEq)]
pub struct Shot(Vec<u8>);

impl Shot {
    pub fn pixels(&self, [left, top, width, height]: Area) -> impl Iterator<Item = &[u8; 3]> {
        let rows = self.0.as_chunks().0.chunks(WIDTH).skip(top).take(height);
        rows.flat_map(move |row| &row[left..left + width])
    }

    /// A point just inside the topmost patch of a colour, which is how widgets are found.
    pub fn find(&self, colour: [u8; 3], area: Area) -> Option<(usize, usize)> {
        let pixels: Vec<_> = self.pixels(area).collect();
        let is_like = |pixel: &&[u8; 3]| {
            pixel
                .iter()
                .zip(colour)
                .all(|(part, wanted)| part.abs_diff(wanted) <= 2)
        };
        let first = pixels.windows(12).position(|run| run.iter().all(is_like))?;
        Some((area[0] + first % area[2] + 6, area[1] + first / area[2] + 2))
    }

    /// The share of an area that is not black.
    pub fn lit(&self, area: Area) -> f32 {
        let lit = self
            .pixels(area)
            .filter(|pixel| pixel.iter().any(|&part| part > 12));
        lit.count() as f32 / (area[2] * area[3]) as f32
    }

    /// The share of an area that differs plainly from another shot.
    pub fn unlike(&self, other: &Self, area: Area) -> f32 {
        let pairs = self.pixels(area).zip(other.pixels(area));
        let unlike = pairs.filter(|(a, b)| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 40));
        unlike.count() as f32 / (area[2] * area[3]) as f32
    }
}

pub fn darkways(home: &TempDir) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_darkways"));
    command
        .current_dir(home)
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("DISPLAY");
    for folder in [
        "HOME",
        "XDG_CONFIG_HOME",
        "XDG_DATA_HOME",
        "XDG_RUNTIME_DIR",
    ] {
        command.env(folder, home.path());
    }
    command
}

/// A virtual screen, and its name.
pub fn start_screen() -> (Child, String) {
    let size = format!("{WIDTH}x{HEIGHT}x24");
    let mut xvfb = Command::new("Xvfb");
    xvfb.args([
        "-displayfd",
        "1",
        "-noreset",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        &size,
    ]);
    let mut screen = xvfb
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .expect("scripts/test installs Xvfb");
    let mut number = String::new();
    BufReader::new(screen.stdout.as_mut().unwrap())
        .read_line(&mut number)
        .unwrap();
    (screen, format!(":{}", number.trim()))
}

impl Desktop {
    pub fn open(arguments: &str) -> Self {
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let (screen, display) = start_screen();
        let home = tempfile::tempdir().unwrap();
        let game = darkways(&home)
            .args(arguments.split(' '))
            .env("DISPLAY", &display)
            .spawn()
            .unwrap();
        let mut desktop = Self {
            game,
            screen,
            display,
            window: String::new(),
            home,
            _turn,
        };
        desktop.window = desktop.until("the window opens", |desktop| {
            Some(desktop.xdo("search --onlyvisible --name Darkways")).filter(|id| !id.is_empty())
        });
        desktop.xdo(&format!(
            "windowmove {0} 0 0 windowfocus --sync {0}",
            desktop.window
        ));
        desktop.see("the panel", |shot| shot.lit([0, 0, 300, HEIGHT]) > 0.99);
        desktop
    }

    pub fn xdo(&self, arguments: &str) -> String {
        let mut xdotool = Command::new("xdotool");
        let output = xdotool
            .args(arguments.split(' '))
            .env("DISPLAY", &self.display)
            .output()
            .unwrap();
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    /// Clicks as slowly as a person, so that a busy machine still draws frames in between.
    pub fn click(&self, (x, y): (usize, usize)) {
        self.xdo(&format!("mousemove {x} {y} sleep 0.3 click 1 sleep 0.6"));
    }

    #[track_caller]
    pub fn click_on(&mut self, colour: [u8; 3], area: Area) {
        let shot = self.see("a widget", |shot| shot.find(colour, area).is_some());
        self.click(shot.find(colour, area).unwrap());
    }

    pub fn resize(&self, width: usize, height: usize) {
        self.xdo(&format!(
            "windowsize {} {width} {height} sleep 0.5",
            self.window
        ));
    }

    pub fn megabytes(&self) -> u64 {
        let pages = std::fs::read_to_string(format!("/proc/{}/statm", self.game.id())).unwrap();
        pages.split(' ').nth(1).unwrap().parse::<u64>().unwrap() * 4096 / 1_000_000
    }

    pub fn title(&self) -> String {
        self.xdo(&format!("getwindowname {}", self.window))
    }

    #[track_caller]
    pub fn until<T>(&mut self, what: &str, mut found: impl FnMut(&Self) -> Option<T>) -> T {
        let deadline = Instant::now() + PATIENCE;
        loop {
            assert_eq!(
                self.game.try_wait().unwrap(),
                None,
                "the game ended before {what}"
            );
            if let Some(found) = found(self) {
                return found;
            }
            // The title holds the share code, with which a level that the game chose can be opened again.
            assert!(
                Instant::now() < deadline,
                "gave up waiting for {what} in {}",
                self.title()
            );
            sleep(Duration::from_millis(150));
        }
    }

    pub fn shot(&self) -> Shot {
        let mut import = Command::new("import");
        import
            .args(["-silent", "-window", "root", "-depth", "8", "rgb:-"])
            .env("DISPLAY", &self.display);
        Shot(import.output().unwrap().stdout)
    }

    /// The first screenshot of which `holds` is true.
    #[track_caller]
    pub fn see(&mut self, what: &str, holds: impl Fn(&Shot) -> bool) -> Shot {
        self.until(what, |desktop| Some(desktop.shot()).filter(&holds))
    }

    /// The same, once the camera has stopped gliding over `area`.
    #[track_caller]
    pub fn see_at_rest(&mut self, what: &str, area: Area, holds: impl Fn(&Shot) -> bool) -> Shot {
        self.until(what, |desktop| {
            let earlier = Some(desktop.shot()).filter(&holds)?;
            sleep(SLOWEST_FRAME);
            Some(desktop.shot()).filter(|later| holds(later) && later.unlike(&earlier, area) < 0.01)
        })
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        for child in [&mut self.game, &mut self.screen] {
            child.kill().and_then(|()| child.wait()).ok();
        }
    }
}
