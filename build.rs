//! Links the game at a fixed address on Linux. Otherwise every start, even of a command that opens
//! no window, first relocates the engine's 375,000 pointers, which takes longer than most dungeons.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is_glibc = env::var("TARGET").is_ok_and(|target| target.ends_with("-linux-gnu"));
    let is_static =
        env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|features| features.contains("crt-static"));
    if is_glibc && !is_static && env::var_os("CARGO_FEATURE_GUI").is_some() {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
