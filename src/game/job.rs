//! Work that is too slow for a frame.

use crate::dungeon::Size;

type Work<T> = Box<dyn FnOnce() -> T + Send + Sync>;

/// Whether work on a map of this size takes long, and much memory.
pub fn is_large(size: Size) -> bool {
    size.area() > 1_500_000
}

/// Runs one piece of work at a time in the background. Of the requests that arrive meanwhile
/// only the newest is kept, so a dragged slider never builds up a queue.
pub struct Job<T> {
    running: Option<Running<T>>,
    waiting: Option<Work<T>>,
    abandoned: bool,
    is_large: bool,
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self {
            running: None,
            waiting: None,
            abandoned: false,
            is_large: false,
        }
    }
}

impl<T: Send + 'static> Job<T> {
    /// Says how big a map the next work is on.
    pub fn over(&mut self, size: Size) -> &mut Self {
        self.is_large = is_large(size);
        self
    }

    pub fn request(&mut self, work: impl FnOnce() -> T + Send + Sync + 'static) {
        self.waiting = Some(Box::new(work));
        self.start_waiting();
    }

    /// Throws away whatever has been requested so far.
    pub fn abandon(&mut self) {
        self.waiting = None;
        self.abandoned = self.running.is_some();
    }

    /// Requests work whose result is the only one still wanted.
    pub fn replace(&mut self, work: impl FnOnce() -> T + Send + Sync + 'static) {
        self.abandon();
        self.request(work);
    }

    /// Drops what has not begun, and blocks until what has is done.
    pub fn wait(&mut self) {
        (self.waiting, self.abandoned) = (None, false);
        self.running.take().map(Running::finish);
    }

    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }

    /// The result of the work that has just finished.
    pub fn poll(&mut self) -> Option<T> {
        let result = self.running.take_if(Running::is_due)?.finish();
        self.start_waiting();
        (!std::mem::take(&mut self.abandoned)).then_some(result)
    }

    fn start_waiting(&mut self) {
        if self.running.is_none() {
            self.running = (self.waiting.take()).map(|work| Running::start(work, self.is_large));
        }
    }
}

#[cfg(not(target_family = "wasm"))]
struct Running<T>(bevy::tasks::Task<T>);

#[cfg(not(target_family = "wasm"))]
impl<T: Send + 'static> Running<T> {
    fn start(work: Work<T>, is_large: bool) -> Self {
        use bevy::tasks::{AsyncComputeTaskPool, TaskPool, TaskPoolBuilder};

        /// Large work takes turns on one thread, so that only one piece holds its memory at a time.
        static IN_TURN: std::sync::LazyLock<TaskPool> =
            std::sync::LazyLock::new(|| TaskPoolBuilder::new().num_threads(1).build());

        let pool: &TaskPool = match is_large {
            true => &IN_TURN,
            false => AsyncComputeTaskPool::get(),
        };
        Self(pool.spawn(async move { work() }))
    }

    fn is_due(&mut self) -> bool {
        self.0.is_finished()
    }

    fn finish(self) -> T {
        bevy::tasks::block_on(self.0)
    }
}

/// A page has one thread, so the work is done when its result is asked for.
#[cfg(target_family = "wasm")]
struct Running<T> {
    work: Work<T>,
    /// Large work first lets a few frames say that it is coming.
    frames_to_wait: u8,
}

#[cfg(target_family = "wasm")]
impl<T> Running<T> {
    fn start(work: Work<T>, is_large: bool) -> Self {
        let frames_to_wait = if is_large { 3 } else { 0 };
        Self {
            work,
            frames_to_wait,
        }
    }

    fn is_due(&mut self) -> bool {
        let is_due = self.frames_to_wait == 0;
        self.frames_to_wait = self.frames_to_wait.saturating_sub(1);
        is_due
    }

    fn finish(self) -> T {
        (self.work)()
    }
}
