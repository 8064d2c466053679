//! A small map of what has been seen: all of a small dungeon, or the part of a big one round Pot.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Stroke, TextureHandle};

use crate::{
    art::{Overview, Picture, Scenery},
    dungeon::{Pos, Rect as Tiles, Size, Tile},
    explore::Knowledge,
    game::{
        explorer::{Explorer, Watched},
        keys::Action,
        level::{CurrentLevel, FogMode},
        modes::Celebration,
        ui::{
            context::UiContext,
            skin::{GOLD, INK, TEXT, colour, texture},
        },
    },
    rules::Body,
};

const MOST_TILES: Size = Size::new(90, 60);
/// A lower view has no room for it.
const LEAST_HEIGHT: f32 = 420.0;
const UNSEEN: [u8; 4] = [0, 0, 0, 255];

pub fn draw(
    mut cx: UiContext,
    (current, fog_mode, celebration): (Res<CurrentLevel>, Res<FogMode>, Option<Res<Celebration>>),
    pot: Single<(&Explorer, &Body, Ref<Knowledge>, Ref<Watched>)>,
    rivals: Query<(&Explorer, &Body), Without<Watched>>,
    mut picture: Local<Option<(Tiles, TextureHandle)>>,
) {
    let is_cramped = cx.layout.view.height() < LEAST_HEIGHT;
    if *fog_mode != FogMode::Fog || celebration.is_some() || is_cramped {
        return *picture = None;
    }
    let (explorer, body, fog, watched) = pot.into_inner();
    let shown = around(body.pos(), current.level.size());
    picture.take_if(|picture| picture.0 != shown || fog.is_changed() || watched.is_added());
    let (_, texture) = picture.get_or_insert_with(|| {
        let overview = Overview::of(Scenery::new(&current.level), current.theme);
        // A secret door that has not been found takes the colour of the wall beside it.
        let colour_of = |pos: Pos, known: Tile| {
            let tiles = &current.level.tiles;
            let like = std::iter::once(pos)
                .chain(pos.neighbours())
                .find(|&near| tiles.get(near) == Some(known));
            overview.colour(like.unwrap_or_default())
        };
        let rgba = shown
            .positions()
            .flat_map(|pos| fog.tile(pos).map_or(UNSEEN, |known| colour_of(pos, known)))
            .collect();
        (
            shown,
            texture(
                &cx.ctx(),
                &Picture {
                    width: shown.width as u32,
                    height: shown.height as u32,
                    rgba,
                },
            ),
        )
    });
    let scale = (MOST_TILES.width * 2 / shown.width)
        .min(MOST_TILES.height * 2 / shown.height)
        .min(4) as f32;
    let scale = if cx.layout.view.width() < 600.0 {
        scale / 2.0
    } else {
        scale
    };
    // A phone has no room for it beside the scoreboard.
    let (corner, inward) = match cx.layout.is_upright {
        true => (Align2::RIGHT_BOTTOM, 62.0),
        false => (Align2::RIGHT_TOP, 0.0),
    };
    cx.pin("minimap", corner, inward, |ui, cx| {
        let map = ui.add(
            egui::Image::new((texture.id(), texture.size_vec2() * scale)).sense(egui::Sense::CLICK),
        );
        let mark = |pos: Pos, fill, edge| {
            let at = map.rect.min
                + (egui::vec2((pos.x - shown.x) as f32, (pos.y - shown.y) as f32)
                    + egui::Vec2::splat(0.5))
                    * scale;
            ui.painter()
                .circle(map.rect.clamp(at), 3.0, fill, Stroke::new(1.0, edge));
        };
        if let Some(goal) = fog.goal() {
            mark(goal, GOLD, INK);
        }
        for lock in body
            .keys_lying(&current.level)
            .filter(|lock| fog.tile(lock.key_at).is_some())
        {
            mark(lock.key_at, colour(lock.key.colour()), INK);
        }
        for (rival, body) in rivals.iter().filter(|_| !cx.is_comparing()) {
            mark(body.pos(), colour(rival.glaze.colour()), TEXT);
        }
        mark(body.pos(), colour(explorer.glaze.colour()), TEXT);
        cx.on_click_press(map, Action::Map);
    });
}

fn around(pot: Pos, map: Size) -> Tiles {
    let (width, height) = (
        map.width.min(MOST_TILES.width),
        map.height.min(MOST_TILES.height),
    );
    Tiles::new(
        (pot.x - width / 2).clamp(0, map.width - width),
        (pot.y - height / 2).clamp(0, map.height - height),
        width,
        height,
    )
}
