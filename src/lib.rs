//! Dungeon generators, line of sight and a believable explorer, with or without the game.
//!
//! With `default-features = false` there is no Bevy in the build.
//!
//! ```
//! use darkways::{dice::Seed, explore::*, generate::*, solve};
//!
//! let recipe = Recipe::new(Generator::named("cave")?).with_seed(Seed(7));
//! let level = recipe.with_knob("rock", 42)?.build()?;
//!
//! let mut fog = Knowledge::new(level.size());
//! fog.look(&level, level.start, Sight::default());
//! assert!(fog.in_view(level.start));
//!
//! let run = solve(level.into(), BrainKind::Believable, Seed(1), Sight::default());
//! assert_eq!(run.defeat, None);
//! # Ok::<(), RecipeError>(())
//! ```
//!
//! To move an explorer by your own rules, ask an [`explore::Brain`] for one step at a time.

#[warn(missing_docs)]
pub mod dice;
#[warn(missing_docs)]
pub mod dungeon;
#[warn(missing_docs)]
pub mod explore;
#[warn(missing_docs)]
pub mod export;
#[warn(missing_docs)]
pub mod generate;

#[doc(inline)]
pub use rules::{Run, Ticks, Trail, solve};

// These are public only for the program and its tests, and may change in any release.
#[doc(hidden)]
pub mod art;
#[cfg(all(feature = "cli", target_family = "wasm"))]
#[doc(hidden)]
pub mod browser;
#[cfg(all(feature = "cli", not(target_family = "wasm")))]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod file;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod game;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod launch;
#[doc(hidden)]
pub mod rules;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod startup;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod survey;

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct ManualExamples;

#[cfg(doctest)]
#[doc = include_str!("../tests/fixtures/manual-0.1.0.md")]
struct ReleasedExamples;
