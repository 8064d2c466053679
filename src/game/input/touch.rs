//! Reads fingers: a tap walks, a swipe steers or pans the open map, and a pinch zooms.

use bevy::{input::touch::TouchPhase, prelude::*};

use super::{gate::Presses, pointer::MapClick};
use crate::{
    dungeon::Dir,
    game::{camera::CameraRig, keys::Action, level::FogMode},
};

/// A finger that has gone this many points has swiped.
const SWIPE: f32 = 22.0;

/// The fingers that came down on the dungeon.
#[derive(Default)]
pub(super) struct Hand {
    /// Each one's number and pixel.
    fingers: Vec<(u64, Vec2)>,
    /// Where the swipe is measured from.
    anchor: Vec2,
    gesture: Gesture,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Gesture {
    #[default]
    Tap,
    Steer(Dir),
    /// Panning or pinching, until the last finger lifts.
    Look,
}

impl Hand {
    fn turn_to(&mut self, gesture: Gesture, presses: &mut Presses) {
        if let Gesture::Steer(dir) = std::mem::replace(&mut self.gesture, gesture) {
            presses.steering.release(dir);
        }
    }
}

fn heading(swipe: Vec2) -> Action {
    match (swipe.x.abs() > swipe.y.abs(), swipe.x > 0.0, swipe.y > 0.0) {
        (true, true, _) => Action::East,
        (true, false, _) => Action::West,
        (false, _, true) => Action::South,
        (false, _, false) => Action::North,
    }
}

pub(super) fn read(
    mut touches: MessageReader<TouchInput>,
    (window, fog_mode): (Single<&Window>, Res<FogMode>),
    mut presses: Presses,
    mut rig: ResMut<CameraRig>,
    mut clicks: MessageWriter<MapClick>,
    mut hand: Local<Hand>,
) {
    for touch in touches.read() {
        presses.gate.touching = true;
        let to = touch.position * window.scale_factor();
        let finger = hand.fingers.iter().position(|finger| finger.0 == touch.id);
        match (touch.phase, finger) {
            (TouchPhase::Started, None) if rig.area.contains(to) && !presses.gate.covers(to) => {
                let is_first = hand.fingers.is_empty();
                hand.turn_to(
                    if is_first {
                        Gesture::Tap
                    } else {
                        Gesture::Look
                    },
                    &mut presses,
                );
                hand.fingers.push((touch.id, to));
                hand.anchor = to;
            }
            (TouchPhase::Moved, Some(finger)) => {
                let from = std::mem::replace(&mut hand.fingers[finger].1, to);
                let has_swiped = hand.anchor.distance(to) > SWIPE * window.scale_factor();
                let is_map_open = *fog_mode != FogMode::Fog;
                if let [first, second] = hand.fingers[..] {
                    let other = [second, first][finger].1;
                    let spread = to.distance(other).max(1.0) / from.distance(other).max(1.0);
                    rig.zoom(spread, other);
                } else if hand.gesture == Gesture::Look || is_map_open && has_swiped {
                    hand.turn_to(Gesture::Look, &mut presses);
                    if is_map_open {
                        rig.pan(to - from);
                    }
                } else if has_swiped {
                    let action = heading(to - std::mem::replace(&mut hand.anchor, to));
                    let steer = action.dir().map(Gesture::Steer);
                    if let Some(steer) = steer.filter(|&steer| steer != hand.gesture) {
                        hand.turn_to(steer, &mut presses);
                        presses.press(action);
                    }
                }
            }
            (TouchPhase::Ended | TouchPhase::Canceled, Some(finger)) => {
                hand.fingers.remove(finger);
                if hand.gesture == Gesture::Tap && touch.phase == TouchPhase::Ended {
                    clicks.write(MapClick(rig.tile_at(to)));
                }
                hand.turn_to(Gesture::Look, &mut presses);
            }
            _ => {}
        }
    }
}
