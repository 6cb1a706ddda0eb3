//! Lists the folders of `scenes/` for the program to embed, so that adding a folder adds a scene.

use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=scenes");
    let mut folders = fs::read_dir("scenes")?.map(|entry| entry.map(|e| e.path())).collect::<Result<Vec<_>, _>>()?;
    folders.retain(|folder| folder.join("scene.toml").is_file());
    folders.sort();
    let mut list = String::new();
    for folder in folders {
        let name = folder.file_name().and_then(|name| name.to_str()).ok_or("a scene's name is not UTF-8")?;
        let text = |file: &str| {
            format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {:?}))", format!("/scenes/{name}/{file}"))
        };
        let rig = if folder.join("rig.toml").is_file() { format!("Some({})", text("rig.toml")) } else { "None".into() };
        let files = fs::read_dir(&folder)?.map(|entry| entry.map(|e| e.file_name().to_string_lossy().into_owned()));
        let mut chunks = files.collect::<Result<Vec<_>, _>>()?;
        chunks.retain(|file| file.ends_with(".toml") && !["scene.toml", "rig.toml"].contains(&file.as_str()));
        chunks.sort();
        let chunks = String::from_iter(chunks.iter().map(|file| format!("({file:?}, {}),", text(file))));
        writeln!(list, "Folder {{ name: {name:?}, scene: {}, rig: {rig}, chunks: &[{chunks}] }},", text("scene.toml"))?;
    }
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("scenes.rs"), format!("&[{list}]"))?)
}
