//! What an export will look like, and what there is to say of it.

use bevy::prelude::*;

use super::{
    export_order::{ExportOrder, Gather, Materials},
    make_room::needs_room,
};
use crate::{
    art::Picture,
    export::{Export, Format, Options, Report, Runner, Style},
    game::{job::Job, states::Phase},
};

/// A map with more tiles a side than this would be only a blur.
const PICTURE_SIDE: u32 = 520;

#[derive(Resource, Default)]
pub struct Preview {
    /// The order to show, in each frame that the export form is open.
    pub wanted: Option<ExportOrder>,
    /// A new picture for the form to take, or word that there is none.
    pub delivery: Option<Option<Picture>>,
    /// What the files will be, or why there can be none.
    pub report: Option<Result<Report, String>>,
    drawn: Option<Materials>,
    drawing: Job<(Option<Picture>, Result<Report, String>)>,
}

impl Preview {
    pub fn is_busy(&self) -> bool {
        self.drawing.is_busy()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Preview>().add_systems(
        Update,
        (let_go.run_if(needs_room), draw)
            .chain()
            .in_set(Phase::Respond),
    );
}

/// What has been drawn holds its level, and so would keep it from making room.
fn let_go(mut preview: ResMut<Preview>) {
    preview.wanted = None;
}

fn draw(mut preview: ResMut<Preview>, gather: Gather) {
    if let Some((picture, report)) = preview.drawing.poll() {
        (preview.delivery, preview.report) = (Some(picture), Some(report));
    }
    let wanted = (preview.wanted.take().map(|order| gather.materials(order)))
        .filter(|materials| !materials.current.is_stripped());
    if wanted == preview.drawn {
        return;
    }
    preview.drawn = wanted.clone();
    if let Some(materials) = wanted {
        let size = materials.current.level.size();
        preview.drawing.over(size).request(move || {
            let scale = PICTURE_SIDE / size.width.max(size.height) as u32;
            // Walking a map that is too large to show could take minutes, for nothing.
            let runners = if scale > 0 {
                materials.runners()
            } else {
                Vec::new()
            };
            let report = match materials.order.walk.is_some() && runners.is_empty() {
                true => Ok(Report::default()),
                false => materials.with_export(&runners, |export| export.report()),
            };
            (picture(&materials, &runners, scale), report)
        });
    }
}

/// A small PNG that looks like the format, if it has a look.
fn picture(materials: &Materials, runners: &[Runner], scale: u32) -> Option<Picture> {
    let ExportOrder {
        format, options, ..
    } = materials.order;
    let style = match format {
        Format::Text | Format::Json | Format::Markdown => return None,
        _ if options.is_printed(format) => Style::Print,
        _ => Style::Art,
    };
    let options = Options {
        style,
        scale: Some(scale),
        ..options
    };
    let mut file = Vec::new();
    let export = Export::of_runs(
        &materials.current.level,
        None,
        runners,
        Format::Png,
        options,
    );
    export.ok()?.write(&mut file).ok()?;
    Some(Picture::decode(&file))
}
