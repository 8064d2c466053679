//! The rig with the whole interface drawn over it, in which widgets are found by their labels.

use bevy_egui::{EguiPrimaryContextPass, egui};
use darkways::game::ui::{self, Skin};
use egui_kittest::{
    Harness,
    kittest::{NodeT, Queryable},
};

use crate::rig::Rig;

pub struct Screen(pub Harness<'static, Rig>);

impl Screen {
    pub const SIZE: egui::Vec2 = egui::vec2(1280.0, 720.0);

    pub fn new(rig: Rig) -> Self {
        Self::sized(rig, Self::SIZE)
    }

    pub fn sized(mut rig: Rig, size: egui::Vec2) -> Self {
        let world = rig.app.world_mut();
        let mut window = world
            .query::<&mut bevy::window::Window>()
            .single_mut(world)
            .unwrap();
        window.resolution.set(size.x, size.y);
        ui::interface(&mut rig.app);
        let frame = |ui: &mut egui::Ui, rig: &mut Rig| {
            if !rig.has::<Skin>() {
                rig.app.insert_resource(Skin::new(ui.ctx()));
            }
            rig.app.world_mut().run_schedule(EguiPrimaryContextPass);
            rig.frames(1);
        };
        let mut screen = Self(
            Harness::builder()
                .with_size(size)
                .with_step_dt(0.02)
                .build_ui_state(frame, rig),
        );
        screen.settle();
        screen
    }

    pub fn rig(&mut self) -> &mut Rig {
        self.0.state_mut()
    }

    /// Lets the work in the background finish, and draws the result.
    pub fn settle(&mut self) {
        self.0.run_steps(2);
        self.rig().settle();
        self.0.run_steps(3);
    }

    /// Clicks the last button with this label, which is a dialog's if one is up.
    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.settle();
        let found = self
            .0
            .query_all_by_label(label)
            .rfind(|node| node.accesskit_node().role() != egui::accesskit::Role::Label);
        found
            .unwrap_or_else(|| panic!("no {label} among {:?}", self.labels()))
            .click();
        self.settle();
    }

    /// Picks from the drop-down list that now shows `chosen`.
    #[track_caller]
    pub fn pick(&mut self, chosen: &str, other: &str) {
        self.0.get_by_value(chosen).click();
        self.click(other);
    }

    /// All the words on screen.
    pub fn labels(&self) -> Vec<String> {
        let nodes = self
            .0
            .root()
            .children_recursive()
            .map(|node| node.accesskit_node());
        let mut labels = Vec::from_iter(nodes.filter_map(|node| node.label().or(node.value())));
        labels.dedup();
        labels
    }

    pub fn shows(&self, words: &str) -> bool {
        self.labels().iter().any(|label| label.contains(words))
    }

    #[track_caller]
    pub fn expect(&mut self, words: &[&str]) {
        self.settle();
        for words in words {
            assert!(self.shows(words), "no {words} among {:?}", self.labels());
        }
    }
}
