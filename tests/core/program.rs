//! The built program, run as a user would run it.

use std::{
    fs,
    path::PathBuf,
    process::{Command, Output},
};

use serde_json::Value;
use tempfile::TempDir;

/// An empty folder to run `darkways` in. Command lines are split at spaces.
pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// The names in the folder, sorted.
    pub fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let mut names: Vec<_> = names.collect();
        names.sort();
        names
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_darkways"));
        command.args(line.split(' ')).current_dir(self.0.path());
        command
    }

    pub fn run(&self, line: &str) -> Output {
        self.command(line).output().unwrap()
    }

    /// The standard output of a command that must succeed.
    pub fn printed(&self, line: &str) -> String {
        let output = self.run(line);
        assert!(output.status.success(), "darkways {line}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// The same, as one JSON object a line.
    pub fn objects(&self, line: &str) -> Vec<Value> {
        let parse = |line| serde_json::from_str(line).unwrap();
        self.printed(line).lines().map(parse).collect()
    }

    /// Checks that a command is refused, prints no result, and gives `cause` as the reason.
    pub fn refuses(&self, line: &str, cause: &str) {
        let output = self.run(line);
        let message = String::from_utf8_lossy(&output.stderr);
        let is_refusal = matches!(output.status.code(), Some(1 | 2)) && output.stdout.is_empty();
        assert!(is_refusal, "darkways {line}: {output:?}");
        assert!(message.contains(cause), "darkways {line}: {message}");
    }
}
