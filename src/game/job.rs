//! Work that is too slow for a frame.

use bevy::tasks::{AsyncComputeTaskPool, Task, block_on, futures::check_ready};

type Work<T> = Box<dyn FnOnce() -> T + Send + Sync>;

/// Runs one piece of work at a time in the background. Of the requests that arrive meanwhile
/// only the newest is kept, so a dragged slider never builds up a queue.
pub struct Job<T> {
    running: Option<Task<T>>,
    waiting: Option<Work<T>>,
    abandoned: bool,
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self {
            running: None,
            waiting: None,
            abandoned: false,
        }
    }
}

impl<T: Send + 'static> Job<T> {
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
        self.running.take().map(block_on);
    }

    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }

    /// The result of the work that has just finished.
    pub fn poll(&mut self) -> Option<T> {
        let result = check_ready(self.running.as_mut()?)?;
        self.running = None;
        self.start_waiting();
        (!std::mem::take(&mut self.abandoned)).then_some(result)
    }

    fn start_waiting(&mut self) {
        if self.running.is_none()
            && let Some(work) = self.waiting.take()
        {
            self.running = Some(AsyncComputeTaskPool::get().spawn(async move { work() }));
        }
    }
}
