//! The shape of `src/game`: imports run one way, and what a browser does differently has one home.

use std::{collections::BTreeSet, fs, path::Path};

/// A module names only those in earlier rows, and earlier ones in its own.
const LAYERS: [&[&str]; 6] = [
    &[
        "platform",
        "states",
        "request",
        "job",
        "notice",
        "keys",
        "disk",
        "settings",
        "dialog",
        "file_dialog",
    ],
    &["camera", "explorer", "source", "level"],
    &["input", "tick"],
    &["modes", "workshop", "shortcuts", "opening"],
    &["view", "ui", "sound"],
    &["window", "power", "benchmark"],
];

type Module = Vec<String>;

/// Each file below `folder`, with its text.
fn sources(folder: &Path, module: &Module) -> Vec<(Module, String)> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            let mut inner = module.clone();
            inner.extend(
                Some(path.file_stem().unwrap().display().to_string()).filter(|name| name != "mod"),
            );
            match path.extension() {
                None => sources(&path, &inner),
                Some(ending) if ending == "rs" => vec![(inner, fs::read_to_string(path).unwrap())],
                Some(_) => vec![],
            }
        })
        .collect()
}

fn game() -> Vec<(Module, String)> {
    sources(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src/game"),
        &vec!["game".into()],
    )
}

/// Every path that starts with `crate` or `super`, in a `use` or not, from the crate's root.
fn paths(module: &Module, text: &str) -> Vec<Module> {
    let code = text.split("#[cfg(test)]").next().unwrap();
    let code = String::from_iter(
        code.lines()
            .filter(|line| !line.trim().starts_with("//"))
            .flat_map(|line| [line, " "]),
    );
    let starts = code
        .match_indices("crate::")
        .chain(code.match_indices("super::"));
    let mut found = Vec::new();
    for (start, _) in starts.filter(|&(start, _)| !code[..start].ends_with(':')) {
        let (mut groups, mut path) = (Vec::<Module>::new(), module.clone());
        for piece in code[start..].split_inclusive(|c: char| !c.is_alphanumeric() && c != '_') {
            let (word, end) = piece.split_at(piece.len() - 1);
            match word {
                "crate" => path.clear(),
                "super" => drop(path.pop()),
                "" | "self" => {}
                _ => path.push(word.into()),
            }
            if !word.is_empty() && end != ":" {
                found.push(path.clone());
            }
            match end {
                ":" => continue,
                "{" if word.is_empty() => groups.push(path.clone()),
                "}" => drop(groups.pop()),
                _ => {}
            }
            let Some(group) = groups.last() else { break };
            path = group.clone();
        }
    }
    found
}

/// Each pair of sister modules of which the first names the second.
fn imports() -> BTreeSet<(String, String)> {
    let (game, mut edges) = (game(), BTreeSet::new());
    for (module, text) in &game {
        for path in paths(module, text).iter().filter(|path| path[0] == "game") {
            let shared = module.iter().zip(path).take_while(|(a, b)| a == b).count();
            if shared < module.len().min(path.len()) {
                let [from, to] = [module, path].map(|path| path[..=shared].join("::"));
                assert!(
                    game.iter().any(|(other, _)| *other == path[..=shared]),
                    "{from} takes {to} from its parent, which needs it in turn"
                );
                edges.insert((from, to));
            }
        }
    }
    edges
}

#[test]
fn a_lower_module_never_names_a_higher_one() {
    let height = |name: &str| {
        LAYERS
            .concat()
            .iter()
            .position(|known| format!("game::{known}") == name)
    };
    let imports = imports();
    assert!(imports.contains(&("game::tick".into(), "game::input".into())));
    for (from, to) in imports
        .iter()
        .filter(|(from, _)| from.matches("::").count() == 1)
    {
        assert!(
            height(to).is_some() && height(to) < height(from),
            "{from} names {to}: see LAYERS"
        );
    }
}

#[test]
fn no_modules_form_a_circle() {
    let mut left = imports();
    while let Some(leaf) = left
        .iter()
        .find(|edge| left.iter().all(|next| next.0 != edge.1))
        .cloned()
    {
        left.remove(&leaf);
    }
    assert!(left.is_empty(), "these lead into a circle: {left:#?}");
}

#[test]
fn threads_and_the_clock_each_have_one_seam() {
    for (module, text) in game()
        .into_iter()
        .filter(|(module, _)| module.get(1).is_some_and(|top| top != "benchmark"))
    {
        let name = module.join("::");
        let spawns = ["TaskPool::get", "block_on", "thread::spawn"]
            .iter()
            .any(|call| text.contains(call));
        assert!(!spawns || name == "game::job", "{name} should use a Job");
        assert!(
            !text.contains("Instant") || text.contains("use web_time::Instant;"),
            "{name} should use web_time"
        );
    }
}
