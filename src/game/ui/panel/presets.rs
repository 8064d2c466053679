//! The menu of presets: the generator's, and the player's own.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, ComboBox, PopupCloseBehavior, Ui};

use crate::{
    game::{
        notice::Notices,
        request::AnyRequest,
        settings::{SavedPresets, SetPreset},
        ui::widgets::{is_entered, row, section},
    },
    generate::Recipe,
};

#[derive(SystemParam)]
pub struct OwnPresets<'w, 's> {
    commands: Commands<'w, 's>,
    pub notices: ResMut<'w, Notices>,
    saved: Res<'w, SavedPresets>,
    new_name: Local<'s, String>,
    /// The preset that one more click forgets.
    doomed: Local<'s, Option<String>>,
}

impl OwnPresets<'_, '_> {
    pub fn pick(&mut self, ui: &mut Ui, recipe: &mut Recipe) {
        let own = &self.saved;
        let presets = recipe
            .generator()
            .presets
            .iter()
            .map(|preset| (preset.name, recipe.clone().with_window_preset(preset)));
        let built_in: Vec<_> = std::iter::once(("Default", recipe.clone().with_suggested_knobs()))
            .chain(presets)
            .collect();
        let matches = |preset: &Recipe| {
            preset.generator() == recipe.generator() && preset.settings() == recipe.settings()
        };
        let mut all = own
            .iter()
            .chain(built_in.iter().map(|(name, preset)| (*name, preset)));
        let current = all
            .find(|(_, preset)| matches(preset))
            .map_or("Custom", |(name, _)| name)
            .to_owned();
        drop(all);
        row(ui, "Preset", "Settings worth trying, and your own", |ui| {
            let menu = ComboBox::from_id_salt("presets")
                .selected_text(&current)
                .width(ui.available_width())
                .truncate();
            menu.close_behavior(PopupCloseBehavior::CloseOnClickOutside)
                .show_ui(ui, |ui| {
                    ui.set_max_width(220.0);
                    for (name, preset) in built_in {
                        if ui.selectable_label(name == current, name).clicked() {
                            *recipe = preset;
                            ui.close();
                        }
                    }
                    section(ui, "Your own");
                    self.list(ui, recipe);
                    self.offer_to_save(ui, recipe);
                });
        });
    }

    fn list(&mut self, ui: &mut Ui, recipe: &mut Recipe) {
        for (name, preset) in self.saved.clone().iter() {
            ui.horizontal(|ui| {
                if ui
                    .add_sized([150.0, 22.0], egui::Button::new(name).truncate())
                    .on_hover_text(preset.to_string())
                    .clicked()
                {
                    *recipe = preset.clone();
                    ui.close();
                }
                if self.doomed.as_deref() == Some(name) {
                    let sure = ui.button("Sure?");
                    if sure.clicked() {
                        self.change(SetPreset(name.into(), None));
                    }
                    self.doomed
                        .take_if(|_| sure.clicked() || sure.clicked_elsewhere());
                } else if ui.button("Forget").clicked() {
                    *self.doomed = Some(name.into());
                }
            });
        }
    }

    fn offer_to_save(&mut self, ui: &mut Ui, recipe: &Recipe) {
        ui.horizontal(|ui| {
            let field = ui.add(
                egui::TextEdit::singleline(&mut *self.new_name)
                    .hint_text("Name this recipe")
                    .char_limit(40)
                    .desired_width(140.0),
            );
            let name = self.new_name.trim().to_owned();
            let is_taken = self.saved.get(&name).is_some();
            let entered = !is_taken && is_entered(&field);
            let button = ui.add_enabled(
                !name.is_empty(),
                egui::Button::new(if is_taken { "Replace" } else { "Save" }),
            );
            if (button.clicked() || entered) && !name.is_empty() {
                self.change(SetPreset(name, Some(recipe.clone())));
                self.new_name.clear();
            }
        });
    }

    fn change(&mut self, change: SetPreset) {
        self.commands.write_message(AnyRequest::from(change));
    }
}
