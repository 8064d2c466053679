//! Which part of the dungeon is on screen, and how big. It works in tiles and physical pixels.

use bevy::prelude::*;

use super::request::Request;
use crate::dungeon::{Pos, Rect as Tiles};

const CLOSEST: f32 = 192.0;
/// From this many pixels a tile up, tiles are drawn in their art and take whole pixels.
pub const DETAILED: f32 = 6.0;
/// The window shows about this many columns and rows while walking, or more of one.
const WALKING_TILES: Vec2 = Vec2::new(15.0, 18.0);

/// What the camera is trying to show.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Aim {
    /// Pot, at the walking zoom.
    #[default]
    Follow,
    /// The whole map.
    Fit,
    /// Wherever the player has dragged and zoomed to.
    Free(Shot),
}

/// A place to look at and a zoom.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub centre: Vec2,
    /// Pixels a tile.
    pub scale: f32,
}

/// What there is to look at this frame.
pub struct Subject {
    pub pot: Vec2,
    pub map: Tiles,
    /// What [`Aim::Fit`] shows: the map, or the part that has been seen.
    pub whole: Tiles,
}

/// The game's camera, apart from the engine's.
#[derive(Resource, Debug)]
pub struct CameraRig {
    pub aim: Aim,
    /// The part of the window that panels leave free.
    pub area: Rect,
    /// What the HUD keeps clear above and below a fitted map.
    pub hud_margin: f32,
    /// How far a scoreboard reaches into the top-left corner of the area.
    pub scoreboard: Vec2,
    /// How far a jolt has thrown the picture, in tiles.
    pub shake: Vec2,
    shot: Shot,
    walking_scale: Option<f32>,
    cut: bool,
}

impl Default for CameraRig {
    fn default() -> Self {
        Self {
            aim: Aim::Follow,
            area: Rect::new(0.0, 0.0, 1280.0, 720.0),
            hud_margin: 0.0,
            scoreboard: Vec2::ZERO,
            shake: Vec2::ZERO,
            shot: Shot {
                centre: Vec2::ZERO,
                scale: 32.0,
            },
            walking_scale: None,
            cut: true,
        }
    }
}

impl CameraRig {
    /// Makes the next move a jump, not a glide.
    pub fn cut(&mut self) {
        self.cut = true;
    }

    /// Pixels a tile. Whole numbers keep tiles from shimmering or parting as the view moves.
    pub fn scale(&self) -> f32 {
        if self.shot.scale >= DETAILED {
            self.shot.scale.round()
        } else {
            self.shot.scale
        }
    }

    /// The pixel at the map's top-left corner.
    pub fn origin(&self) -> Vec2 {
        (self.area.center() + (self.shake - self.shot.centre) * self.scale()).round()
    }

    pub fn to_pixels(&self, tiles: Vec2) -> Vec2 {
        self.origin() + tiles * self.scale()
    }

    pub fn to_tiles(&self, pixels: Vec2) -> Vec2 {
        (pixels - self.origin()) / self.scale()
    }

    pub fn tile_at(&self, pixels: Vec2) -> Pos {
        self.to_tiles(pixels).floor().as_ivec2().to_array().into()
    }

    /// The tiles that show, whether or not they are on the map.
    pub fn visible(&self) -> Tiles {
        Tiles::spanning(self.tile_at(self.area.min), self.tile_at(self.area.max))
    }

    /// Goes back to Pot after a drag, keeping the zoom.
    pub fn return_to_pot(&mut self) {
        if let Aim::Free(shot) = self.aim {
            self.walking_scale = Some(shot.scale).filter(|&scale| scale >= DETAILED);
            self.aim = Aim::Follow;
        }
    }

    pub fn reset_zoom(&mut self) {
        self.walking_scale = None;
    }

    pub fn pan(&mut self, pixels: Vec2) {
        self.shot.centre -= pixels / self.scale();
        self.aim = Aim::Free(self.shot);
    }

    /// Zooms about Pot while following it, and otherwise about `pivot`.
    pub fn zoom(&mut self, factor: f32, pivot: Vec2) {
        let from = match self.aim {
            Aim::Follow => {
                self.walking_scale = Some(self.walking_scale() * factor);
                return;
            }
            Aim::Fit => self.shot,
            Aim::Free(shot) => shot,
        };
        let scale = (from.scale * factor).clamp(f32::EPSILON, CLOSEST);
        let arm = pivot - self.area.center();
        self.aim = Aim::Free(Shot {
            centre: from.centre + arm / from.scale - arm / scale,
            scale,
        });
    }

    /// Moves `share` of the way to what it aims at.
    pub fn approach(&mut self, subject: &Subject, share: f32) {
        let target = self.target(subject);
        let zoom_left = target.scale / self.shot.scale;
        if std::mem::take(&mut self.cut) {
            self.shot = target;
        } else if zoom_left.ln().abs() > 0.01 {
            // Moving in step with the width of the view keeps one point still, as a real zoom does.
            let scale = self.shot.scale * zoom_left.powf(share);
            let moved = (self.shot.scale / scale - 1.0) / (1.0 / zoom_left - 1.0);
            self.shot = Shot {
                centre: self.shot.centre.lerp(target.centre, moved),
                scale,
            };
        } else {
            let most_lag = self.area.size().min_element() / target.scale / 3.0;
            let lag = (self.shot.centre - target.centre) * (1.0 - share);
            self.shot = Shot {
                centre: target.centre + lag.clamp_length_max(most_lag),
                ..target
            };
        }
    }

    fn target(&mut self, subject: &Subject) -> Shot {
        let map = extent(subject.map);
        let allowed = |scale: f32, fit: Shot| scale.clamp(fit.scale.min(16.0), CLOSEST);
        let fit = self.fitting(subject.map);
        match &mut self.aim {
            Aim::Fit => self.fitting(subject.whole),
            Aim::Free(shot) => {
                if shot.scale < allowed(0.0, fit) {
                    shot.centre = fit.centre;
                }
                shot.scale = allowed(shot.scale, fit);
                shot.centre = shot.centre.clamp(Vec2::ZERO, map);
                *shot
            }
            Aim::Follow => {
                self.walking_scale = self.walking_scale.map(|scale| allowed(scale, fit));
                let scale = self.walking_scale();
                // Only a view that has been zoomed out holds still on a map that fits it.
                let fits = (map * scale).cmple(self.area.size())
                    & BVec2::splat(self.walking_scale.is_some());
                Shot {
                    centre: Vec2::select(fits, map / 2.0, subject.pot),
                    scale,
                }
            }
        }
    }

    fn walking_scale(&self) -> f32 {
        let half_sprites = ((self.area.size() / WALKING_TILES).min_element() / 8.0).round();
        self.walking_scale.unwrap_or(8.0 * half_sprites.max(2.0))
    }

    fn fitting(&self, tiles: Tiles) -> Shot {
        let margin = Vec2::new(0.125, 1.0) * self.hud_margin;
        let fit = |inset: Vec2| {
            let room = (self.area.size() - 2.0 * margin - inset).max(Vec2::splat(32.0));
            let scale = (room / extent(tiles)).min_element().min(CLOSEST / 3.0);
            let scale = if scale >= DETAILED {
                scale.floor()
            } else {
                scale
            };
            // It moves off the middle only as far as it must.
            let slack = (self.area.size() - extent(tiles) * scale) / 2.0 - margin;
            let shift = (inset - slack).clamp(Vec2::ZERO, inset);
            Shot {
                centre: corner(tiles.corner()) + extent(tiles) / 2.0 - shift / scale,
                scale,
            }
        };
        let reach = (self.scoreboard - margin).max(Vec2::ZERO);
        let (beside, below) = (fit(reach.with_y(0.0)), fit(reach.with_x(0.0)));
        if beside.scale >= below.scale {
            beside
        } else {
            below
        }
    }
}

/// Zooms by this factor about the middle of the view.
pub struct Zoom(pub f32);

impl Request for Zoom {
    fn apply(&self, world: &mut World) {
        let mut rig = world.resource_mut::<CameraRig>();
        let centre = rig.area.center();
        rig.zoom(self.0, centre);
    }
}

/// The top-left corner of a tile.
pub fn corner(pos: Pos) -> Vec2 {
    Vec2::new(pos.x as f32, pos.y as f32)
}

/// The middle of a tile.
pub fn middle(pos: Pos) -> Vec2 {
    corner(pos) + 0.5
}

/// The width and height of a block of tiles.
pub fn extent(tiles: Tiles) -> Vec2 {
    Vec2::new(tiles.width as f32, tiles.height as f32)
}

/// The engine's place for a point on the map: one unit a tile, with y growing upward.
pub fn to_world(tiles: Vec2, depth: f32) -> Vec3 {
    Vec3::new(tiles.x, -tiles.y, depth)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::Size;

    #[test]
    fn a_fitted_map_keeps_clear_of_the_scoreboard() {
        for (width, height) in [(81, 51), (80, 21), (21, 80), (41, 41), (1025, 513)] {
            let map = Size::new(width, height).rect();
            let mut rig = CameraRig {
                aim: Aim::Fit,
                hud_margin: 46.0,
                scoreboard: Vec2::new(260.0, 150.0),
                ..default()
            };
            rig.approach(
                &Subject {
                    pot: Vec2::ZERO,
                    map,
                    whole: map,
                },
                1.0,
            );
            let shown = Rect::from_corners(rig.origin(), rig.to_pixels(extent(map)));
            let scoreboard = Rect::from_corners(Vec2::ZERO, rig.scoreboard);
            assert!(shown.intersect(scoreboard).is_empty(), "{shown:?}");
            assert_eq!(shown.intersect(rig.area), shown);
            assert!(
                (shown.size() / rig.area.size()).max_element() > 0.7,
                "{shown:?}"
            );
        }
    }
}
