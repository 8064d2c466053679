//! What happens to a floor plan after the carving, and the knobs that every generator shares.

use super::{
    Knob, KnobValues, RecipeError, Site, Stage, Storey,
    site::Origin,
    stages::{self, STAGES},
};
use crate::{
    dice::{Dice, Seed},
    dungeon::{Level, Setting, Size},
};

const SETTING_NAMES: [&str; 2 + Setting::ALL.len()] = {
    let (mut names, mut at) = (["none"; 2 + Setting::ALL.len()], 0);
    names[ANY_SETTING as usize] = "any";
    while at < Setting::ALL.len() {
        names[2 + at] = Setting::ALL[at].key();
        at += 1;
    }
    names
};
const ANY_SETTING: i32 = 1;

/// How many times the stages are run on one plan before it is given up.
const ATTEMPTS: u32 = 4;

/// The shared knobs' values, and any stages of your own. It turns a floor plan into a place.
///
/// With every knob at its default it changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pipeline {
    shared: KnobValues,
    added: Vec<(&'static Stage, KnobValues)>,
}

impl Default for Pipeline {
    fn default() -> Self {
        Self {
            shared: KnobValues::defaults(Self::KNOBS),
            added: Vec::new(),
        }
    }
}

impl Pipeline {
    /// None, any, or one of the [`Setting`]s.
    pub const SETTING: Knob = Knob::choice(
        "setting",
        "Setting",
        "What kind of place it is: its materials, rooms, furniture and words",
        &SETTING_NAMES,
    );
    /// The width of corridors.
    pub const HALLS: Knob = Knob::number("halls", "Hall width", "The width of corridors, in tiles")
        .allows(1..=3)
        .starts_at(1);
    /// The share of doorways that get a door.
    pub const DOORS: Knob =
        Knob::percent("doors", "Doors", "Doorways that get a door").starts_at(70);
    /// How much water there is.
    pub const WATER: Knob = Knob::number(
        "water",
        "Lakes, chasms",
        "Water, lava or chasms, as suits the setting, with their bridges",
    )
    .allows(0..=100)
    .starts_at(35);
    /// How much furniture there is.
    pub const PROPS: Knob = Knob::number("props", "Furniture", "Furniture, growth and lights")
        .allows(0..=100)
        .starts_at(60);
    /// The most locked doors on a floor.
    pub const LOCKS: Knob = Knob::number(
        "locks",
        "Locks",
        "Locked doors, as many as the plan has true gates for",
    )
    .allows(0..=crate::dungeon::KeyKind::ALL.len() as i32)
    .starts_at(1);
    /// How many secrets there are.
    pub const SECRETS: Knob =
        Knob::number("secrets", "Secrets", "Hidden rooms and hidden short cuts")
            .allows(0..=100)
            .starts_at(35);
    /// How many floors there are.
    pub const FLOORS: Knob = Knob::number(
        "floors",
        "Floors",
        "Floors, each starting exactly where the one above ends",
    )
    .allows(1..=20)
    .starts_at(1);

    /// The knobs that every generator has after its own, and so does a map from a file.
    pub const KNOBS: &[Knob] = &[
        Self::SETTING,
        Self::HALLS,
        Self::DOORS,
        Self::WATER,
        Self::PROPS,
        Self::LOCKS,
        Self::SECRETS,
        Self::FLOORS,
    ];

    /// The shared knobs' values.
    pub fn values(&self) -> &KnobValues {
        &self.shared
    }

    /// Each knob with its value: the shared ones, then those of added stages.
    pub fn iter(&self) -> impl Iterator<Item = (&'static Knob, i32)> {
        let added = self.added.iter().flat_map(|(_, values)| values.iter());
        self.shared.iter().chain(added)
    }

    /// The same pipeline with one knob turned.
    pub fn with_knob(mut self, key: &str, value: i64) -> Result<Self, RecipeError> {
        let knob = Knob::find("a map", key, self.iter().map(|(knob, _)| knob))?;
        self.set(knob, knob.check(value)?);
        Ok(self)
    }

    /// The same pipeline in one setting.
    pub fn with_setting(mut self, setting: Setting) -> Self {
        self.shared.set(&Self::SETTING, Self::value_of(setting));
        self
    }

    /// The value of [`SETTING`](Self::SETTING) that names `setting`.
    pub(super) const fn value_of(setting: Setting) -> i32 {
        2 + setting as i32
    }

    /// The same pipeline in whichever setting the seed picks.
    pub fn with_any_setting(mut self) -> Self {
        self.shared.set(&Self::SETTING, ANY_SETTING);
        self
    }

    /// The same pipeline with a stage of your own, which needs no setting. It runs on the widened
    /// plan, so that water, locks and furniture all make way for it.
    pub fn with_stage(mut self, stage: &'static Stage) -> Self {
        self.added.push((stage, KnobValues::defaults(stage.knobs)));
        self
    }

    /// The stages that were added.
    pub(super) fn added_stages(&self) -> impl Iterator<Item = &'static Stage> {
        self.added.iter().map(|&(stage, _)| stage)
    }

    /// Whether `setting` is anything but `none`.
    pub fn has_setting(&self) -> bool {
        self.shared.is_on(&Self::SETTING)
    }

    /// The setting that a dungeon of this seed gets.
    pub fn setting(&self, seed: Seed) -> Option<Setting> {
        match self.shared.get(&Self::SETTING) {
            0 => None,
            ANY_SETTING => Dice::new(seed, "setting").pick(&Setting::ALL),
            named => Some(Setting::ALL[named as usize - 2]),
        }
    }

    /// Whether `knob` is a shared one that does nothing, for want of a setting.
    pub fn ignores(&self, knob: &Knob) -> bool {
        !self.has_setting() && Self::KNOBS[2..].contains(knob)
    }

    /// Whether it leaves a plan as it is.
    pub fn is_idle(&self) -> bool {
        !self.has_setting() && self.halls() == 1 && self.added.is_empty()
    }

    /// How many floors a dungeon gets.
    pub fn floor_count(&self) -> u32 {
        if self.has_setting() {
            self.shared.get(&Self::FLOORS) as u32
        } else {
            1
        }
    }

    pub(super) fn set(&mut self, knob: &Knob, value: i32) {
        self.shared.set(knob, value);
        for (_, values) in &mut self.added {
            values.set(knob, value);
        }
    }

    pub(super) fn halls(&self) -> i32 {
        self.shared.get(&Self::HALLS)
    }

    /// The size that a map from a file grows to: wide halls stretch it.
    pub fn size_of(&self, plan: Size) -> Size {
        stages::widen::stretched(plan, self.halls())
    }

    /// Makes a place of a plan that was not generated. Its start, its Flame and its doors stay.
    pub fn apply(&self, plan: &Level, seed: Seed) -> Result<Level, RecipeError> {
        self.apply_floor(plan, seed, Storey::TOP)
    }

    /// One floor of such a place. Those below the top have the same plan, furnished afresh.
    pub fn apply_floor(
        &self,
        plan: &Level,
        seed: Seed,
        storey: Storey,
    ) -> Result<Level, RecipeError> {
        if self.is_idle() {
            return Ok(plan.clone());
        }
        let size = self.size_of(plan.size());
        if size.width.max(size.height) > Size::MAX_SIDE {
            return Err(RecipeError::TooWide { size });
        }
        plan.check()?;
        storey.check(size)?;
        let site = || Site::new(plan.clone(), None, Origin::Drawn, self, seed, storey, size);
        let finished = self.finish(site).map(|site| site.level);
        finished.ok_or_else(|| RecipeError::NoDungeon {
            advice: format!("the map has too little floor; lower '{}'", Self::FLOORS.key),
        })
    }

    /// Runs the stages until the result keeps the promise. It gives none for a hopeless plan.
    /// `plan` makes the same plan afresh for each attempt, as a spare copy would double the memory.
    pub(super) fn finish(&self, mut plan: impl FnMut() -> Site) -> Option<Site> {
        for attempt in 0..ATTEMPTS {
            let mut site = plan();
            site.attempt = attempt;
            let mut dice = site.dice("markers");
            let promise = stages::markers::place(&mut site, &mut dice)?;
            stages::widen::widen(&mut site);
            let added = self.added.iter().map(|(stage, values)| (*stage, values));
            let built_in = STAGES.iter().filter(|_| self.has_setting());
            for (stage, values) in added.chain(built_in.map(|stage| (stage, &self.shared))) {
                let mut dice = site.dice(stage.name);
                (stage.run)(&mut site, values, &mut dice);
            }
            stages::areas::keep_earlier_place(&mut site);
            let is_last_chance = attempt + 1 == ATTEMPTS && site.origin == Origin::Drawn;
            if promise.is_kept(&mut site, is_last_chance) {
                if let Some(place) = &mut site.level.place {
                    place.layout.shrink();
                }
                return Some(site);
            }
        }
        None
    }
}
