//! What the player asks of the game. Each request is a type, whose module alone says what it does.

use std::sync::Arc;

use bevy::prelude::*;

pub trait Request: Send + Sync + 'static {
    fn apply(&self, world: &mut World);

    fn takeover(&self) -> Takeover {
        Takeover::None
    }
}

/// What a request does to a match in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takeover {
    None,
    /// It needs the screen. A run is saved for later, and any other match is ended.
    Leaves,
    /// It ends even a run.
    Abandons,
}

/// A request of any type, as a button or a question holds it.
#[derive(Message, Clone, Deref)]
pub struct AnyRequest(Arc<dyn Request>);

impl<R: Request> From<R> for AnyRequest {
    fn from(request: R) -> Self {
        Self(Arc::new(request))
    }
}

/// This frame's requests, in order.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Pending(Vec<AnyRequest>);

/// The systems that hold a request back until the player has said yes.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Confirm;

/// Where requests take effect: once, at the end of the frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Apply;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<AnyRequest>()
        .init_resource::<Pending>()
        .configure_sets(Last, (Confirm, Apply).chain())
        .add_systems(Last, (gather.before(Confirm), apply.in_set(Apply)));
}

pub(super) fn gather(mut pending: ResMut<Pending>, mut requests: MessageReader<AnyRequest>) {
    pending.extend(requests.read().cloned());
}

fn apply(world: &mut World) {
    for request in std::mem::take(&mut world.resource_mut::<Pending>().0) {
        request.apply(world);
    }
}
