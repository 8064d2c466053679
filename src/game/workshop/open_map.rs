//! Reads a map file in the background and hands it to the editor, or asks what its characters mean.

use bevy::prelude::*;

use super::editor::{Edit, RecipeEditor};
use crate::{
    export::{Legend, Map, MapError, Question},
    game::{
        file_dialog::InputFile,
        job::Job,
        notice::{Notices, sentence},
        request::{AnyRequest, Request},
        source::OwnMap,
        states::{Dialog, Phase},
    },
};

#[derive(Resource, Default)]
pub struct MapOpener(Job<(OpenMap, Result<OwnMap, MapError>)>);

impl MapOpener {
    pub fn is_busy(&self) -> bool {
        self.0.is_busy()
    }
}

/// The map that [`Dialog::Legend`] asks about. Its guesses are the answer so far.
#[derive(Resource)]
pub struct UnclearMap {
    pub file: InputFile,
    pub question: Question,
    /// Why the last answer did not open it.
    pub refusal: Option<String>,
}

#[derive(Clone)]
pub struct OpenMap(pub InputFile, pub Legend);

impl Request for OpenMap {
    fn apply(&self, world: &mut World) {
        let (request, seed) = (
            self.clone(),
            world.resource::<RecipeEditor>().source().seed(),
        );
        let open = move |Self(InputFile { path, bytes }, legend): &Self| {
            let map = match bytes {
                Some(bytes) => Map::from_bytes(path, bytes, legend),
                None => Map::open_with(path, legend),
            }?;
            map.level(seed)?;
            Ok(OwnMap::new(path, map, seed))
        };
        world.resource_mut::<MapOpener>().0.replace(move || {
            let opened = open(&request);
            (request, opened)
        });
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MapOpener>()
        .add_systems(Update, collect.in_set(Phase::Collect));
}

fn collect(
    mut commands: Commands,
    (mut opener, mut notices): (ResMut<MapOpener>, ResMut<Notices>),
    (dialog, unclear): (Res<State<Dialog>>, Option<ResMut<UnclearMap>>),
    mut requests: MessageWriter<AnyRequest>,
) {
    let Some((OpenMap(file, legend), opened)) = opener.0.poll() else {
        return;
    };
    match (opened, unclear.filter(|_| !legend.is_empty())) {
        (Ok(own), _) => {
            own.remark_to(&mut notices);
            if matches!(**dialog, Dialog::Legend | Dialog::File | Dialog::Menu) {
                requests.write(Dialog::Closed.into());
            }
            requests.write(Edit::Open(own).into());
        }
        (Err(trouble), Some(mut unclear)) => {
            let cause = trouble.question().map(|question| &question.cause);
            unclear.refusal = Some(cause.map_or_else(|| sentence(&trouble), sentence));
        }
        (Err(trouble), None) => match trouble.question().cloned() {
            Some(question) => {
                let refusal = None;
                commands.insert_resource(UnclearMap {
                    file,
                    question,
                    refusal,
                });
                requests.write(Dialog::Legend.into());
            }
            None => notices.warn(trouble),
        },
    }
}
