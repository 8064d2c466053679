//! Markdown tables of results against targets.

/// Starts a table.
pub fn heading(title: &str, columns: &[&str]) {
    println!("\n## {title}\n\n| {} |", columns.join(" | "));
    println!("|{}", "---|".repeat(columns.len()));
}

/// Starts a table for [`versus`].
pub fn versus_heading(title: &str, unit: &str) {
    let (ours, peer) = (format!("Darkways, {unit}"), format!("Peer, {unit}"));
    heading(title, &["Job", &ours, &peer, "Times as fast", "Target"]);
}

/// A row that sets our time beside a peer's.
pub fn versus(job: &str, [ours, theirs]: [f64; 2], target: f64) {
    let ratio = theirs / ours;
    let (ours, theirs, verdict) = (figure(ours), figure(theirs), verdict(ratio >= target));
    println!("| {job} | {ours} | {theirs} | {ratio:.2} | {target}{verdict} |");
}

/// What follows a target in its cell.
pub fn verdict(is_met: bool) -> &'static str {
    if is_met { "" } else { ", missed" }
}

/// A time to three significant figures.
pub fn figure(time: f64) -> String {
    let decimals = (2.0 - time.log10().floor()).clamp(0.0, 6.0) as usize;
    format!("{time:.decimals$}")
}
