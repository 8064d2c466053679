use std::process::ExitCode;

fn main() -> ExitCode {
    darkways::cli::run()
}
