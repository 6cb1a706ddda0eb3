//! `dollygrip scenes`.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::scenes;
use dollygrip_host_lib::files::output::Output;
use dollygrip_host_lib::files::walk;
use dollygrip_host_lib::simulation::scene::Scene;

#[derive(clap::Args)]
pub struct Args {
    /// Write a scene's level.obj and walk.csv into a folder, and any rig files that it has
    #[arg(long, num_args = 2, value_names = ["NAME", "DIR"], action = clap::ArgAction::Set)]
    export: Vec<OsString>,
    /// Let --export replace files that differ from the scene's
    #[arg(long, requires = "export")]
    force: bool,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<()> {
    if let [name, folder] = &args.export[..] {
        return export(&scenes::named(&name.to_string_lossy())?, Path::new(folder), args.force, out);
    }
    let width = scenes::names().map(str::len).max().unwrap_or(0);
    scenes::names().try_for_each(|name| Ok(writeln!(out, "{name:width$}  {}", scenes::named(name)?.about)?))
}

/// No file is put in place until all have been written.
fn export(scene: &Scene, folder: &Path, force: bool, out: &mut dyn Write) -> Result<()> {
    let files = Vec::from_iter(files(scene)?.into_iter().map(|(name, bytes)| (folder.join(name), bytes)));
    let would_lose = |(path, new): &&(PathBuf, Vec<u8>)| {
        path.is_file() && !std::fs::read(path).is_ok_and(|old| old.is_empty() || old == *new)
    };
    let lost = Vec::from_iter(files.iter().filter(would_lose).map(|(path, _)| path.display().to_string()));
    ensure!(
        force || lost.is_empty(),
        "{}: already there, with other contents; export to another folder, or add --force to replace",
        lost.join(", ")
    );
    std::fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
    let mut outputs = Vec::new();
    for (path, bytes) in &files {
        let mut output = Output::create(path, &[])?;
        output.write_all(bytes)?;
        outputs.push(output);
    }
    outputs.into_iter().try_for_each(Output::commit)?;
    files.iter().try_for_each(|(path, _)| Ok(writeln!(out, "{}", path.display())?))
}

/// The name and the contents of each of a scene's files.
fn files(scene: &Scene) -> Result<Vec<(&str, Vec<u8>)>> {
    let mut level = Vec::new();
    scene.level.write_obj(&mut level)?;

    let mut source = scene.walk();
    let mut writer = walk::Writer::new(Vec::new(), &source.columns)?;
    source.rows.try_for_each(|row| anyhow::Ok(writer.write(&row?)?))?;

    let chunks = scene.chunks.iter().map(|(name, text)| (name.as_str(), text));
    let rigs = scene.rig.iter().map(|text| ("rig.toml", text)).chain(chunks);
    let rigs = rigs.map(|(name, text)| (name, text.clone().into_bytes()));
    Ok([("level.obj", level), ("walk.csv", writer.finish()?)].into_iter().chain(rigs).collect())
}
