//! The Darkways command line, built without the window.

use std::process::ExitCode;

use darkways::cli::{self, Next};

fn main() -> ExitCode {
    match cli::run() {
        Next::Exit(code) => code,
        Next::Play(_) => {
            eprintln!("darkways-cli has no window");
            ExitCode::FAILURE
        }
    }
}
