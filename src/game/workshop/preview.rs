//! A small picture of what an export will look like.

use std::sync::{Arc, Weak};

use bevy::prelude::*;

use crate::{
    art::Picture,
    dungeon::Level,
    export::{Export, Format, Options},
    game::{job::Job, level::CurrentLevel, states::Phase},
};

/// A map with more tiles a side than this would be only a blur.
const PICTURE_SIDE: u32 = 520;

#[derive(Resource, Default)]
pub struct Preview {
    /// The look to show, while the export form is open on a format that has one.
    pub wanted: Option<Options>,
    /// A new picture for the form to take, or word that there is none.
    pub delivery: Option<Option<Picture>>,
    drawn: (Weak<Level>, Option<Options>),
    drawing: Job<Option<Picture>>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Preview>()
        .add_systems(Update, draw.in_set(Phase::Respond));
}

fn draw(mut preview: ResMut<Preview>, current: Res<CurrentLevel>) {
    if let Some(picture) = preview.drawing.poll() {
        preview.delivery = Some(picture);
    }
    let Some(look) = preview.wanted.take() else {
        return;
    };
    let (level, size) = (current.level.clone(), current.level.size());
    let options = Options {
        scale: Some(PICTURE_SIDE / size.width.max(size.height) as u32),
        ..look
    };
    if preview.drawn.1 != Some(options) || preview.drawn.0.as_ptr() != Arc::as_ptr(&level) {
        preview.drawn = (Arc::downgrade(&level), Some(options));
        preview.drawing.request(move || {
            let mut file = Vec::new();
            Export::new(&level, None, Format::Png, options)
                .ok()?
                .write(&mut file)
                .ok()?;
            Some(Picture::decode(&file))
        });
    }
}
