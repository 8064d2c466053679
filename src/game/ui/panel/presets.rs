//! The menu of presets: the generator's, and the player's own.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, ComboBox, PopupCloseBehavior, Ui};

use crate::{
    game::{
        notice::Notices,
        settings::Disk,
        ui::widgets::{is_entered, row, section},
    },
    generate::Recipe,
    store::Presets,
};

#[derive(SystemParam)]
pub struct OwnPresets<'w, 's> {
    disk: Res<'w, Disk>,
    pub notices: ResMut<'w, Notices>,
    saved: Local<'s, Option<Presets>>,
    new_name: Local<'s, String>,
    /// The preset that one more click forgets.
    doomed: Local<'s, Option<String>>,
}

impl OwnPresets<'_, '_> {
    pub fn pick(&mut self, ui: &mut Ui, recipe: &mut Recipe) {
        let own = self
            .saved
            .get_or_insert_with(|| self.disk.load(&mut self.notices));
        let presets = recipe
            .generator()
            .presets
            .iter()
            .map(|preset| (preset.name, recipe.clone().with_preset(preset)));
        let built_in: Vec<_> = std::iter::once(("Default", recipe.clone().with_defaults()))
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
        for (name, preset) in self.saved.clone().unwrap_or_default().iter() {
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
                        self.change(|presets| presets.remove(name));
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
            let is_taken = self
                .saved
                .as_ref()
                .is_some_and(|saved| saved.get(&name).is_some());
            let entered = !is_taken && is_entered(&field);
            let button = ui.add_enabled(
                !name.is_empty(),
                egui::Button::new(if is_taken { "Replace" } else { "Save" }),
            );
            if (button.clicked() || entered) && !name.is_empty() {
                self.change(|presets| presets.insert(&name, recipe.clone()));
                self.new_name.clear();
            }
        });
    }

    fn change(&mut self, change: impl FnOnce(&mut Presets)) {
        if let Some(changed) = self.disk.update(&mut self.notices, change) {
            *self.saved = Some(changed);
        }
    }
}
