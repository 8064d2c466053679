//! Reads a map file in the background, and hands it to the editor.

use std::path::PathBuf;

use bevy::prelude::*;

use super::editor::{Edit, RecipeEditor};
use crate::{
    export::{Map, MapError},
    game::{
        job::Job,
        notice::Notices,
        request::{AnyRequest, Request},
        source::OwnMap,
        states::Phase,
    },
};

#[derive(Resource, Default)]
pub struct MapOpener(Job<Result<OwnMap, MapError>>);

impl MapOpener {
    pub fn is_busy(&self) -> bool {
        self.0.is_busy()
    }
}

pub struct OpenMap(pub PathBuf);

impl Request for OpenMap {
    fn apply(&self, world: &mut World) {
        let (path, seed) = (
            self.0.clone(),
            world.resource::<RecipeEditor>().source().seed(),
        );
        world.resource_mut::<MapOpener>().0.replace(move || {
            let map = Map::open(&path)?;
            map.level(seed)?;
            Ok(OwnMap::new(&path, map, seed))
        });
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MapOpener>()
        .add_systems(Update, collect.in_set(Phase::Collect));
}

fn collect(
    mut opener: ResMut<MapOpener>,
    mut notices: ResMut<Notices>,
    mut requests: MessageWriter<AnyRequest>,
) {
    let opened = opener.0.poll().and_then(|opened| notices.check(opened));
    requests.write_batch(opened.map(|own| Edit::Open(own).into()));
}
