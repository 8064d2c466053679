//! The manual's commands work as written, and its links lead somewhere.
//!
//! Each page gets an empty folder, where the `darkways` lines of its `sh` blocks run in order.
//! A block opened as `text NAME` is saved there first, and so is any file of the project that a
//! line names.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(Path::new(ROOT).join("docs")).unwrap();
    let mut pages: Vec<_> = docs.map(|entry| entry.unwrap().path()).collect();
    pages.retain(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.push(Path::new(ROOT).join("README.md"));
    pages.push(Path::new(ROOT).join("tests/fixtures/manual-0.1.0.md"));
    pages
}

/// Each fenced block's label and text.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.split_once('\n'))
}

fn bash(folder: &Path, script: &str) -> String {
    let program = Path::new(env!("CARGO_BIN_EXE_darkways"));
    let path = env::var_os("PATH").unwrap_or_default();
    let path = program
        .parent()
        .map(Path::to_owned)
        .into_iter()
        .chain(env::split_paths(&path));
    let output = Command::new("bash")
        .args(["-e", "-o", "pipefail", "-c", script])
        .current_dir(folder)
        .env_clear()
        .env("PATH", env::join_paths(path).unwrap())
        .env("HOME", folder)
        .output()
        .unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{script}\n{complaint}");
    String::from_utf8_lossy(&output.stdout).into_owned()
}

fn try_line(folder: &Path, line: &str) {
    let words: Vec<_> = line.split_whitespace().collect();
    if words
        .get(1)
        .is_none_or(|&word| word == "play" || word == "#")
    {
        // It would open the window, so it is only parsed.
        let words = bash(folder, &format!("printf '%s\\n' {line}"));
        let parsed = darkways::cli::command().try_get_matches_from(words.lines());
        return parsed.map_or_else(
            |error| assert!(!error.use_stderr(), "{line}\n{error}"),
            drop,
        );
    }
    for word in words
        .into_iter()
        .filter(|word| !word.starts_with(['/', '.']))
    {
        let (original, copy) = (Path::new(ROOT).join(word), folder.join(word));
        if original.is_file() {
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::copy(original, copy).unwrap();
        }
    }
    bash(folder, line);
}

#[test]
fn every_command_in_the_manual_works() {
    let mut tried = 0;
    for path in pages() {
        println!("{}", path.display());
        let (page, folder) = (
            fs::read_to_string(path).unwrap(),
            tempfile::tempdir().unwrap(),
        );
        for (label, text) in blocks(&page) {
            if let Some(name) = label.strip_prefix("text ") {
                fs::write(folder.path().join(name), text).unwrap();
            } else if label == "sh" {
                for line in text.replace("\\\n", " ").lines() {
                    if line.split_whitespace().next() == Some("darkways") {
                        try_line(folder.path(), line);
                        tried += 1;
                    }
                }
            }
        }
    }
    assert!(tried >= 10, "only {tried} commands were found");
}

/// The name by which a link points at a heading.
fn anchor(heading: &str) -> String {
    let words = heading.trim().to_lowercase().replace(' ', "-");
    words.replace(|c: char| !c.is_alphanumeric() && c != '-', "")
}

#[test]
fn every_link_to_a_page_or_a_heading_leads_there() {
    for path in pages() {
        let page = fs::read_to_string(&path).unwrap();
        let links = page
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| link.contains(".md") && !link.contains("://")) {
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let target = fs::read_to_string(path.with_file_name(file)).unwrap_or_default();
            let mut headings = target.lines().filter(|line| line.starts_with('#'));
            assert!(
                headings.any(|line| wanted.is_empty() || anchor(line.trim_start_matches('#')) == wanted),
                "{}: {link}",
                path.display()
            );
        }
    }
}
