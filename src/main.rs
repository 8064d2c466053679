use std::process::ExitCode;

#[cfg(feature = "gui")]
use darkways::game::run as play;

#[cfg(target_family = "wasm")]
fn main() -> ExitCode {
    play(darkways::game::launch_from_link())
}

#[cfg(not(target_family = "wasm"))]
fn main() -> ExitCode {
    use darkways::cli::{self, Next};

    #[cfg(all(target_os = "linux", target_env = "gnu", feature = "gui"))]
    darkways::startup::allocator::restart_for_the_window();
    match cli::run() {
        Next::Exit(code) => code,
        // The benchmark's tables need the console.
        #[cfg(all(windows, feature = "gui"))]
        Next::Play(launch) if !launch.benchmark && darkways::startup::console::hand_over() => {
            ExitCode::SUCCESS
        }
        Next::Play(launch) => play(*launch),
    }
}

#[cfg(not(feature = "gui"))]
fn play(_: darkways::launch::Launch) -> ExitCode {
    eprintln!(
        "darkways: this build has no window, because it was made without the `gui` feature.\n\
         Build it with default features to play; `darkways --help` lists what works without one."
    );
    ExitCode::FAILURE
}
