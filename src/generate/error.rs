//! Why a recipe was refused.

use crate::dungeon::Size;

/// Why a recipe cannot be written down or built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its fields hold")]
pub enum RecipeError {
    #[error("there is no generator called '{name}'; {hint}")]
    UnknownGenerator { name: String, hint: String },
    #[error("{generator} has no knob called '{key}'; {hint}")]
    UnknownKnob {
        generator: &'static str,
        key: String,
        hint: String,
    },
    #[error("{key} runs from {min} to {max}, so it cannot be {value}")]
    KnobOutOfRange {
        key: &'static str,
        value: i64,
        min: i32,
        max: i32,
    },
    #[error("{generator} needs a size from {min} to {max}x{max}, not {size}", max = Size::MAX_SIDE)]
    SizeOutOfRange {
        generator: &'static str,
        size: Size,
        min: Size,
    },
    #[error("these knobs leave no dungeon: {advice}")]
    NoDungeon { advice: String },
    #[error("halls that wide would stretch this map to {size}, and the limit is {max}x{max}", max = Size::MAX_SIDE)]
    TooWide { size: Size },
    #[error(transparent)]
    BadPlan(#[from] crate::dungeon::BadLevel),
    #[error(
        "that is not a share code; one looks like dw1_cave_81x51_7_rock50_ followed by four letters or digits"
    )]
    NotACode,
    #[error(
        "the share code is mistyped or cut short: its last four characters do not match the rest"
    )]
    DamagedCode,
    #[error("the share code comes from a newer Darkways (code version {version}); please upgrade")]
    NewerCode { version: u32 },
}

/// Lists the known names, and suggests one if `typed` is a slip of the finger from it, or a part of it.
pub(crate) fn nearest<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> String {
    let typed: String = typed.to_lowercase().chars().take(64).collect();
    let known: Vec<_> = known.collect();
    let length = typed.chars().count();
    let slips = |name: &str| strsim::damerau_levenshtein(&typed, &name.to_lowercase());
    let is_near = |name: &&&str| {
        let name = name.to_lowercase();
        let is_part = length >= 3 && (name.contains(&typed) || typed.starts_with(&name));
        is_part || slips(&name) <= length.div_ceil(4)
    };
    let all = known.join(", ");
    match known.iter().filter(is_near).min_by_key(|name| slips(name)) {
        Some(best) => format!("did you mean '{best}'? The choices are {all}"),
        None => format!("the choices are {all}"),
    }
}
