//! Decides which of the game and the interface gets each key and click.

use bevy::prelude::*;
use bevy_egui::{
    EguiClipboard, EguiInput, EguiPreUpdateSet, EguiPrimaryContextPass,
    egui::{self, Event, Key},
};

use super::{layout::Layout, part::Part, skin::Skin};
use crate::{
    dungeon::Dir,
    game::{
        input::{Choice, Gate},
        keys::Action,
        modes::ToClipboard,
        platform::IN_A_PAGE,
        request::AnyRequest,
        shortcuts::OpenCode,
        states::Dialog,
    },
};

/// A button of the interface was clicked.
#[derive(Message)]
pub struct Click;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Click>()
        .add_systems(EguiPrimaryContextPass, (claim, copy).in_set(Part::Gate));
}

/// What stands between the real window and egui.
pub(super) fn feed_egui(app: &mut App) {
    let sift = (ration_keys, stretch_taps)
        .chain()
        .after(EguiPreUpdateSet::ProcessInput)
        .before(EguiPreUpdateSet::BeginPass);
    app.add_systems(PreUpdate, sift)
        .add_systems(EguiPrimaryContextPass, paste_a_code.in_set(Part::Gate));
}

/// Only a text field or a dialog gets keys, so a focused slider never eats a move.
fn ration_keys(
    mut input: Single<&mut EguiInput>,
    gate: Res<Gate>,
    mut choices: MessageReader<Choice>,
) {
    input.events.retain(|event| match event {
        _ if gate.typing => true,
        Event::Key {
            key: Key::Enter | Key::Tab,
            ..
        } => gate.choosing && gate.rebinding.is_none(),
        Event::Key {
            key: Key::Escape, ..
        } => gate.popup,
        Event::Key { .. } | Event::Text(_) => false,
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

/// A slider takes no notice of a press and a release in one frame, which is how touchpads tap.
fn stretch_taps(mut input: Single<&mut EguiInput>, mut held_over: Local<Vec<Event>>) {
    input.events.splice(0..0, held_over.drain(..));
    let is_press = |event: &Event| matches!(event, Event::PointerButton { pressed: true, .. });
    if let Some(press) = input.events.iter().position(is_press) {
        *held_over = input.events.split_off(press + 1);
    }
}

/// A page may read the clipboard only when the browser pastes, which egui hears of.
fn paste_a_code(
    (skin, gate): (Res<Skin>, Res<Gate>),
    mut actions: MessageReader<Action>,
    mut clipboard: ResMut<EguiClipboard>,
    mut requests: MessageWriter<AnyRequest>,
) {
    let is_paste = |event: &Event| matches!(event, Event::Paste(_));
    let pasted = match IN_A_PAGE {
        true => !gate.typing && skin.ctx.input(|input| input.events.iter().any(is_paste)),
        false => actions.read().filter(|&&it| it == Action::Paste).count() > 0,
    };
    if pasted {
        requests.write(OpenCode(clipboard.get_text().unwrap_or_default()).into());
    }
}

fn copy(skin: Res<Skin>, mut texts: MessageReader<ToClipboard>) {
    for ToClipboard(text) in texts.read() {
        skin.ctx.copy_text(text.clone());
    }
}

fn claim(
    (skin, layout): (Res<Skin>, Res<Layout>),
    dialog: Res<State<Dialog>>,
    mut gate: ResMut<Gate>,
    mut clicks: MessageWriter<Click>,
) {
    let ctx = &skin.ctx;
    // The first test alone also holds for a button that has inherited a text field's automatic id.
    gate.typing = ctx.text_edit_focused() && ctx.output(|output| output.ime.is_some());
    gate.popup = ctx.any_popup_open();
    gate.drawer = layout.drawer.is_some();
    gate.choosing = *dialog != Dialog::Closed;
    if *dialog != Dialog::Controls {
        gate.rebinding = None;
    }
    let areas = ctx.memory(|memory| memory.areas().visible_layer_ids());
    let areas = areas.iter().filter_map(|layer| {
        egui::AreaState::load(ctx, layer.id)
            .filter(|area| area.interactable && layer.order != egui::Order::Background)
    });
    let everything = (gate.choosing || gate.popup).then(|| ctx.viewport_rect());
    let covered = areas.map(|area| area.rect()).chain(everything);
    gate.covered = covered.map(|points| skin.pixels(points)).collect();
    if ctx.output(|output| {
        output
            .events
            .iter()
            .any(|event| matches!(event, egui::output::OutputEvent::Clicked(_)))
    }) {
        clicks.write(Click);
    }
}
