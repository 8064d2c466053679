//! Reads the mouse: a click walks, a drag pans and the wheel zooms.

use bevy::{input::mouse::MouseScrollUnit, prelude::*, window::WindowEvent};

use super::gate::Gate;
use crate::{dungeon::Pos, game::camera::CameraRig};

/// A press that moves less than this many points is a click.
const CLICK_SLOP: f32 = 6.0;
const ZOOM_PER_NOTCH: f32 = 1.25;
const PIXELS_PER_NOTCH: f32 = 50.0;

/// This tile was clicked.
#[derive(Message)]
pub struct MapClick(pub Pos);

#[derive(Default)]
pub(super) struct Pointer {
    at: Vec2,
    grip: Option<Grip>,
}

#[derive(Clone, Copy)]
enum Grip {
    Pressed(Vec2),
    Dragging,
}

/// Takes the window's events in order, since a move, a press and a release can share a frame.
pub(super) fn read(
    mut events: MessageReader<WindowEvent>,
    window: Single<&Window>,
    gate: Res<Gate>,
    mut rig: ResMut<CameraRig>,
    mut clicks: MessageWriter<MapClick>,
    mut pointer: Local<Pointer>,
) {
    for event in events.read() {
        let over_dungeon = rig.area.contains(pointer.at) && !gate.covers(pointer.at);
        match event {
            WindowEvent::CursorMoved(moved) => {
                let to = moved.position * window.scale_factor();
                let from = match pointer.grip {
                    Some(Grip::Dragging) => Some(pointer.at),
                    Some(Grip::Pressed(at))
                        if at.distance(to) > CLICK_SLOP * window.scale_factor() =>
                    {
                        Some(at)
                    }
                    _ => None,
                };
                if let Some(from) = from {
                    rig.pan(to - from);
                    pointer.grip = Some(Grip::Dragging);
                }
                pointer.at = to;
            }
            WindowEvent::MouseButtonInput(button) if button.state.is_pressed() => {
                pointer.grip = over_dungeon.then_some(Grip::Pressed(pointer.at));
            }
            WindowEvent::MouseButtonInput(button) => {
                if let (Some(Grip::Pressed(at)), MouseButton::Left) =
                    (pointer.grip.take(), button.button)
                {
                    clicks.write(MapClick(rig.tile_at(at)));
                }
            }
            WindowEvent::MouseWheel(wheel) if over_dungeon => {
                let notches = match wheel.unit {
                    MouseScrollUnit::Line => wheel.y,
                    MouseScrollUnit::Pixel => wheel.y / PIXELS_PER_NOTCH,
                };
                rig.zoom(ZOOM_PER_NOTCH.powf(notches), pointer.at);
            }
            WindowEvent::WindowFocused(focus) if !focus.focused => pointer.grip = None,
            _ => {}
        }
    }
}
