//! Decides which of the game and the interface gets each key and click.

use bevy::prelude::*;
use bevy_egui::{
    EguiInput, EguiPreUpdateSet, EguiPrimaryContextPass,
    egui::{self, Event, Key},
};

use super::{Part, skin::Skin};
use crate::{
    dungeon::Dir,
    game::{
        command::{Command, Dialog},
        input::{Choice, Gate},
        notice::Notices,
    },
};

/// A button of the interface was clicked.
#[derive(Message)]
pub struct Click;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Click>()
        .add_systems(
            PreUpdate,
            ration_keys
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(EguiPrimaryContextPass, claim.in_set(Part::Gate));
}

/// Only a text field or a card gets keys, so a focused slider never eats a move.
fn ration_keys(
    mut input: Single<&mut EguiInput>,
    gate: Res<Gate>,
    mut choices: MessageReader<Choice>,
    (mut commands, mut notices): (MessageWriter<Command>, ResMut<Notices>),
    mut modifiers: Local<egui::Modifiers>,
) {
    input.events.retain(|event| match event {
        // It comes on every frame, and would keep the game from sleeping.
        Event::ModifiersChanged(now) => std::mem::replace(&mut *modifiers, *now) != *now,
        _ if gate.typing => true,
        Event::Key {
            key: Key::Enter | Key::Tab,
            ..
        } => gate.choosing && gate.rebinding.is_none(),
        Event::Key { .. } | Event::Text(_) => false,
        Event::Paste(code) => {
            commands.write_batch(notices.check(code.parse()).map(Command::Build));
            false
        }
        _ => true,
    });
    for choice in choices.read() {
        let key = match choice {
            Choice::Move(Dir::North) => Key::ArrowUp,
            Choice::Move(Dir::East) => Key::ArrowRight,
            Choice::Move(Dir::South) => Key::ArrowDown,
            Choice::Move(Dir::West) => Key::ArrowLeft,
            Choice::Confirm => Key::Enter,
        };
        input.events.extend([true, false].map(|pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: default(),
        }));
    }
}

fn claim(
    skin: Res<Skin>,
    dialog: Option<Res<Dialog>>,
    mut gate: ResMut<Gate>,
    mut clicks: MessageWriter<Click>,
) {
    let ctx = &skin.ctx;
    gate.typing = ctx.text_edit_focused();
    gate.choosing = dialog.is_some();
    if dialog.as_deref() != Some(&Dialog::Controls) {
        gate.rebinding = None;
    }
    let areas = ctx.memory(|memory| memory.areas().visible_layer_ids());
    let areas = areas.iter().filter_map(|layer| {
        egui::AreaState::load(ctx, layer.id)
            .filter(|area| area.interactable && layer.order != egui::Order::Background)
    });
    let everything = (dialog.is_some() || ctx.any_popup_open()).then(|| ctx.viewport_rect());
    let covered = areas
        .map(|area| area.rect())
        .chain(everything)
        .map(|points| points * ctx.pixels_per_point());
    gate.covered = covered
        .map(|pixels| Rect::new(pixels.left(), pixels.top(), pixels.right(), pixels.bottom()))
        .collect();
    if ctx.output(|output| {
        output
            .events
            .iter()
            .any(|event| matches!(event, egui::output::OutputEvent::Clicked(_)))
    }) {
        clicks.write(Click);
    }
}
