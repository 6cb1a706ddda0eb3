//! `dollygrip bake`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use same_file::Handle;

use super::counted;
use crate::fault::{self, one_line};
use crate::level::{Level, LoadOptions};
use crate::paths::has_extension;
use crate::{output, rigs, world};

#[derive(clap::Args)]
pub struct Args {
    /// A rig file, or an OBJ, glTF or GLB level
    input: PathBuf,
    /// Where to write it: NAME.dgr for a rig, NAME.dgl for a level, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten, next_help_heading = "Level options")]
    options: LoadOptions,
}

struct Baked {
    bytes: Vec<u8>,
    /// What is in it.
    summary: String,
    /// Every file that it was made from.
    inputs: Vec<PathBuf>,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<()> {
    let is_rig = has_extension(&args.input, &["toml", "dgr"])
        || !(has_extension(&args.input, &["obj", "gltf", "glb"]) || has_extension(&args.output, &["dgl"]));
    let (what, right, wrong) = if is_rig { ("rig", "dgr", "dgl") } else { ("level", "dgl", "dgr") };
    let (input, output) = (args.input.display(), args.output.display());
    ensure!(!has_extension(&args.output, &[wrong]), "{output}: {input} is a {what}, which bakes to .{right}");
    let baked = if is_rig { rig(args) } else { level(args) }?;
    output::write(&args.output, &baked.inputs, |file| Ok(file.write_all(&baked.bytes)?))?;
    let report = one_line(&format!("{output}: {} bytes, {}", baked.bytes.len(), baked.summary));
    // The report must not trail the bytes down a pipe.
    let out = if is_a_file_of_its_own(&args.output) { out } else { &mut io::stderr() };
    Ok(writeln!(out, "{report}")?)
}

fn rig(args: &Args) -> Result<Baked> {
    let path = &args.input;
    let (rig, mut inputs) = rigs::load(path, &args.options)?;
    let (name, usual) = (path.display(), LoadOptions::default());
    ensure!(args.options == usual || !inputs.is_empty(), "{name}: this is a rig, which takes no level options");
    let placing = LoadOptions { scale: args.options.scale, z_up: args.options.z_up, ..usual };
    ensure!(args.options == placing, "{name}: of the level options, a rig takes only --scale and --z-up");
    let contents = *rig.fixed().contents();
    let summary = format!("{}, {}", counted(contents.camera.len(), "camera"), counted(contents.zone.len(), "zone"));
    inputs.push(path.clone());
    Ok(Baked { bytes: rig.bytes().into(), summary, inputs })
}

fn level(args: &Args) -> Result<Baked> {
    ensure!(args.options.mover.is_empty(), "--mover: a baked level is rigid; --exclude the part and bake it apart");
    let level = Level::load(&args.input, &args.options)?;
    let mesh = world::bake(&level).map_err(|error| fault::in_file(args.input.display(), error))?;
    let summary = counted(mesh.mesh().triangle_count(), "triangle");
    Ok(Baked { bytes: mesh.bytes().into(), summary, inputs: level.files })
}

fn is_a_file_of_its_own(path: &Path) -> bool {
    path != Path::new("-") && path.is_file() && Handle::from_path(path).ok() != Handle::stdout().ok()
}
