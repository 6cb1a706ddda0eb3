//! `dollygrip scenes`.

use std::ffi::OsString;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};

use crate::scenes;
use dollygrip_host_lib::files::output::Output;
use dollygrip_host_lib::files::walk;
use dollygrip_host_lib::simulation::scene::Scene;

#[derive(clap::Args)]
pub struct Args {
    /// Write a scene's level.obj and walk.csv into a folder, and any rig files that it has
    #[arg(long, num_args = 2, value_names = ["NAME", "DIR"], action = clap::ArgAction::Set)]
    export: Vec<OsString>,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<()> {
    if let [name, folder] = &args.export[..] {
        return export(&scenes::named(&name.to_string_lossy())?, Path::new(folder), out);
    }
    let width = scenes::names().map(str::len).max().unwrap_or(0);
    scenes::names().try_for_each(|name| Ok(writeln!(out, "{name:width$}  {}", scenes::named(name)?.about)?))
}

/// No file is put in place until all have been written.
fn export(scene: &Scene, folder: &Path, out: &mut dyn Write) -> Result<()> {
    std::fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
    let create = |name: &str| Output::create(&folder.join(name), &[]);
    let mut level = create("level.obj")?;
    scene.level.write_obj(&mut level)?;

    let mut source = scene.walk();
    let mut writer = walk::Writer::new(create("walk.csv")?, &source.columns)?;
    source.rows.try_for_each(|row| anyhow::Ok(writer.write(&row?)?))?;

    let mut files = vec![("level.obj", level), ("walk.csv", writer.finish()?)];
    let chunks = scene.chunks.iter().map(|(name, text)| (name.as_str(), text));
    for (name, text) in scene.rig.iter().map(|text| ("rig.toml", text)).chain(chunks) {
        let mut rig = create(name)?;
        rig.write_all(text.as_bytes())?;
        files.push((name, rig));
    }
    let (names, files): (Vec<_>, Vec<_>) = files.into_iter().unzip();
    files.into_iter().try_for_each(Output::commit)?;
    names.into_iter().try_for_each(|name| Ok(writeln!(out, "{}", folder.join(name).display())?))
}
