//! Makes the manual's pictures of cameras at work: the README's comparison with a spring arm, and a strip for each recipe.
//!
//! `cargo run -p dollygrip-host --example pictures` remakes them all in `docs/pictures`. Names after `--` choose among them.

mod arm;
mod canvas;
mod comparison;
mod film;
mod footage;
mod map;
mod palette;
mod storyboard;
mod strip;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use dollygrip_host_lib::files::output;

const COMPARISON: &str = "spring-arm";

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// Scenes and pages are read as it runs, so that trying an edit takes no build.
fn read(path: &str) -> Result<String> {
    std::fs::read_to_string(in_repository(path)).with_context(|| path.to_owned())
}

fn save(name: &str, bytes: &[u8]) -> Result<()> {
    let path = format!("docs/pictures/{name}");
    println!("{path}: {} bytes", bytes.len());
    output::write(&in_repository(&path), &[], |file| Ok(file.write_all(bytes)?))
}

fn main() -> Result<()> {
    let storyboards = storyboard::parse(&read("host/examples/pictures/storyboards.toml")?)?;
    let chosen: Vec<String> = std::env::args().skip(1).collect();
    for name in &chosen {
        ensure!(name == COMPARISON || storyboards.contains_key(name), "no picture is named {name}");
    }
    let is_chosen = |name: &str| chosen.is_empty() || chosen.iter().any(|it| it == name);

    if is_chosen(COMPARISON) {
        save(&format!("{COMPARISON}.gif"), &comparison::film(&read("host/examples/pictures/comparison.toml")?)?)?;
    }
    for (name, storyboard) in storyboards.iter().filter(|(name, _)| is_chosen(name)) {
        let file = format!("{name}.png");
        let draw = || strip::draw(storyboard, &storyboard.scene(&file, &read(&storyboard.page)?)?);
        save(&file, &palette::reduced(draw().with_context(|| name.clone())?).png()?)?;
    }
    Ok(())
}
