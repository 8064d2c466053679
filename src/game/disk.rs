//! All reading and writing of the player's files, one task at a time and never on the frame's thread.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    path::Path,
    sync::Arc,
    time::Duration,
};

use bevy::prelude::*;

use super::{job::Job, notice::Notices, states::Phase};
use crate::store::{Memory, Store, StoreError};

/// The longest that a change waits to be written.
pub const LONGEST_WAIT: Duration = Duration::from_secs(2);
/// How long a chore that failed is left before it is tried again.
const RETRY_AFTER: Duration = Duration::from_secs(5);

type Then = Box<dyn FnOnce(&mut World) + Send + Sync>;
type Task = Box<dyn FnOnce(&Store) -> Then + Send + Sync>;
type Write = Arc<dyn Fn(&Store) -> Result<(), StoreError> + Send + Sync>;

/// Something that changes too often to be written every time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Chore {
    Settings,
    Run,
}

#[derive(Clone)]
struct Waiting {
    write: Write,
    time_left: Duration,
}

/// The player's files. Dropping it finishes all its work: on macOS, Cmd+Q gives no other warning.
#[derive(Resource)]
pub struct Disk {
    store: Store,
    lasts: bool,
    running: Job<Then>,
    queue: VecDeque<Task>,
    chores: BTreeMap<Chore, Waiting>,
    /// Goes up whenever a chore is put off or dropped, so that an older one is not tried again.
    editions: BTreeMap<Chore, u64>,
    /// The chores that the player has been told are failing.
    failing: BTreeSet<Chore>,
}

impl Disk {
    /// With no store, things are kept only until the game closes.
    pub fn new(store: Option<Store>) -> Self {
        Self {
            lasts: store.is_some(),
            store: store.unwrap_or_else(|| Store::on(Arc::new(Memory::default()), Path::new(""))),
            running: default(),
            queue: default(),
            chores: default(),
            editions: default(),
            failing: default(),
        }
    }

    /// The store, for work before the first frame and for work that needs no turn.
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Whether what is written outlasts the game.
    pub fn lasts(&self) -> bool {
        self.lasts
    }

    pub fn is_busy(&self) -> bool {
        self.running.is_busy()
    }

    /// Does `work` after all earlier tasks, and hands its result to `then` in a later frame.
    pub fn run<T: Send + Sync + 'static>(
        &mut self,
        work: impl FnOnce(&Store) -> T + Send + Sync + 'static,
        then: impl FnOnce(T, &mut World) + Send + Sync + 'static,
    ) {
        self.queue.push_back(Box::new(|store| {
            let result = work(store);
            Box::new(|world| then(result, world))
        }));
        self.start_next();
    }

    /// Writes within [`LONGEST_WAIT`], in place of the same chore's earlier write, and tries again
    /// until that works.
    pub fn put_off(
        &mut self,
        chore: Chore,
        write: impl Fn(&Store) -> Result<(), StoreError> + Send + Sync + 'static,
    ) {
        let time_left = (self.chores.get(&chore)).map_or(LONGEST_WAIT, |earlier| earlier.time_left);
        self.call_off(chore);
        let write = Arc::new(write);
        self.chores.insert(chore, Waiting { write, time_left });
    }

    /// Forgets a chore that a task is about to do instead.
    pub fn call_off(&mut self, chore: Chore) {
        self.chores.remove(&chore);
        *self.editions.entry(chore).or_default() += 1;
    }

    /// What writes every chore that is put off, at once.
    pub fn last_writes(&self) -> impl Fn() + use<> {
        let (store, chores) = (self.store.clone(), self.chores.clone());
        move || {
            for waiting in chores.values() {
                // The player was warned, and there is no window left to do it again in.
                (waiting.write)(&store).ok();
            }
        }
    }

    fn start_next(&mut self) {
        if !self.running.is_busy()
            && let Some(task) = self.queue.pop_front()
        {
            let store = self.store.clone();
            self.running.request(move || task(&store));
        }
    }

    fn start_due_chore(&mut self, gone_by: Duration) {
        for waiting in self.chores.values_mut() {
            waiting.time_left = waiting.time_left.saturating_sub(gone_by);
        }
        if self.is_busy() {
            return;
        }
        let is_due = |_: &Chore, waiting: &mut Waiting| waiting.time_left.is_zero();
        let Some((chore, Waiting { write, .. })) = self.chores.extract_if(.., is_due).next() else {
            return;
        };
        let retry = Waiting {
            write: write.clone(),
            time_left: RETRY_AFTER,
        };
        let edition = self.editions[&chore];
        self.run(
            move |store| write(store),
            move |written, world| {
                let mut disk = world.resource_mut::<Self>();
                let Err(trouble) = written else {
                    disk.failing.remove(&chore);
                    return;
                };
                if disk.editions[&chore] == edition {
                    disk.chores.insert(chore, retry);
                }
                if disk.failing.insert(chore) {
                    world
                        .resource_mut::<Notices>()
                        .warn(chore.complaint(&trouble));
                }
            },
        );
    }
}

impl Chore {
    fn complaint(self, trouble: &StoreError) -> String {
        match self {
            Self::Settings => format!("Your settings are not saved: {trouble}"),
            Self::Run => format!("This run is not saved: {trouble}"),
        }
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        self.running.wait();
        for task in self.queue.drain(..) {
            drop(task(&self.store));
        }
        self.last_writes()();
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, collect.in_set(Phase::Collect));
}

fn collect(mut commands: Commands, mut disk: ResMut<Disk>, time: Res<Time<Real>>) {
    match disk.running.poll() {
        Some(then) => commands.queue(then),
        None => disk.start_due_chore(time.delta()),
    }
    disk.start_next();
}
