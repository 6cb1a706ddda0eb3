//! `dollygrip bake`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use dollygrip::Rig;
use same_file::Handle;

use super::counted;
use dollygrip_host_lib::files::fault::{self, one_line};
use dollygrip_host_lib::files::level::{Level, LoadOptions};
use dollygrip_host_lib::files::output;
use dollygrip_host_lib::files::paths::has_extension;
use dollygrip_host_lib::files::rigs;
use dollygrip_host_lib::simulation::rooms::Layout;
use dollygrip_host_lib::simulation::world;

#[derive(clap::Args)]
pub struct Args {
    /// A rig file, the name of a preset, or an OBJ, glTF or GLB level
    input: PathBuf,
    /// Where to write it: NAME.dgr for a rig, NAME.dgl for a level, NAME.toml for a level's rooms, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Add to the rig the rooms and links of this level, through which flybys find their way
    #[arg(long, value_name = "LEVEL")]
    rooms: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Level options")]
    options: LoadOptions,
}

struct Baked {
    bytes: Vec<u8>,
    /// What is in it.
    summary: String,
    /// Every file that it was made from.
    inputs: Vec<PathBuf>,
    /// For a rig, the features that it needs.
    needs: Vec<&'static str>,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<()> {
    let is_rig = has_extension(&args.input, &["toml", "dgr"])
        || !(has_extension(&args.input, &["obj", "gltf", "glb"]) || has_extension(&args.output, &["dgl"]));
    let (what, right, wrong) = if is_rig { ("rig", "dgr", "dgl") } else { ("level", "dgl", "dgr") };
    let (input, output) = (args.input.display(), args.output.display());
    ensure!(!has_extension(&args.output, &[wrong]), "{output}: {input} is a {what}, which bakes to .{right}");
    ensure!(is_rig || args.rooms.is_none(), "--rooms adds to a rig, but {input} is a level");
    let as_text = has_extension(&args.output, &["toml"]);
    ensure!(
        !as_text || args.rooms.is_none(),
        "{output}: a rig bakes to .dgr; for the rooms as text, bake the level to .toml"
    );
    let baked = match &args.rooms {
        Some(level) => rig_with_rooms(args, level),
        None if is_rig => rig(args),
        None if as_text => rooms(args),
        None => level(args),
    }?;
    output::write(&args.output, &baked.inputs, |file| Ok(file.write_all(&baked.bytes)?))?;
    let report = one_line(&format!("{output}: {} bytes, {}", baked.bytes.len(), baked.summary));
    // The report must not trail the bytes down a pipe.
    let out = if is_a_file_of_its_own(&args.output) { out } else { &mut io::stderr() };
    writeln!(out, "{report}")?;
    if !baked.needs.is_empty() {
        writeln!(out, "{}", link_lines(&baked.needs))?;
    }
    Ok(())
}

/// The lines with which a program links only these features.
fn link_lines(needs: &[&str]) -> String {
    let methods = String::from_iter(needs.iter().map(|name| format!(".{name}()")));
    let calls = String::from_iter(needs.iter().map(|name| format!(" dg_link_{name}(&features);")));
    format!(
        "To link only what it needs, in Rust:\n  static FEATURES: Features = Features::NONE{methods};\nIn C:\n {calls}"
    )
}

fn rig(args: &Args) -> Result<Baked> {
    let path = &args.input;
    let (rig, mut inputs) = rigs::load(path, &args.options)?;
    let (name, usual) = (path.display(), LoadOptions::default());
    ensure!(args.options == usual || !inputs.is_empty(), "{name}: this is a rig, which takes no level options");
    let placing = LoadOptions { scale: args.options.scale, z_up: args.options.z_up, ..usual };
    ensure!(args.options == placing, "{name}: of the level options, a rig takes only --scale and --z-up");
    inputs.push(path.clone());
    Ok(Baked { bytes: rig.bytes().into(), summary: rig_summary(&rig), inputs, needs: rig.fixed().needs().collect() })
}

fn rig_with_rooms(args: &Args, level: &Path) -> Result<Baked> {
    let (rig, mut inputs) = rigs::load(&args.input, &args.options)?;
    let own = rig.fixed().contents().room.len();
    ensure!(
        own == 0,
        "--rooms: {} has {} already; take them out to derive new ones",
        args.input.display(),
        counted(own, "room")
    );
    let (layout, files) = derive(level, &args.options)?;
    inputs.extend(files.into_iter().chain([args.input.clone()]));
    let summary = format!("{}, {}", rig_summary(&rig), layout_summary(&layout));
    Ok(Baked { bytes: layout.added_to(&rig)?.bytes().into(), summary, inputs, needs: rig.fixed().needs().collect() })
}

fn rooms(args: &Args) -> Result<Baked> {
    let (layout, inputs) = derive(&args.input, &args.options)?;
    Ok(Baked { bytes: layout.to_string().into(), summary: layout_summary(&layout), inputs, needs: Vec::new() })
}

/// A level's rooms, and its files.
fn derive(path: &Path, options: &LoadOptions) -> Result<(Layout, Vec<PathBuf>)> {
    let level = Level::load(path, options)?;
    let layout = Layout::of(&level).map_err(|error| fault::in_file(path.display(), error))?;
    Ok((layout, level.files))
}

fn rig_summary(rig: &Rig) -> String {
    let contents = *rig.fixed().contents();
    format!("{}, {}", counted(contents.camera.len(), "camera"), counted(contents.zone.len(), "zone"))
}

fn layout_summary(layout: &Layout) -> String {
    format!("{}, {}", counted(layout.room_count(), "room"), counted(layout.link_count(), "link"))
}

fn level(args: &Args) -> Result<Baked> {
    ensure!(args.options.mover.is_empty(), "--mover: a baked level is rigid; --exclude the part and bake it apart");
    let level = Level::load(&args.input, &args.options)?;
    let mesh = world::bake(&level)?;
    let summary = counted(mesh.mesh().triangle_count(), "triangle");
    Ok(Baked { bytes: mesh.bytes().into(), summary, inputs: level.files, needs: Vec::new() })
}

fn is_a_file_of_its_own(path: &Path) -> bool {
    path != Path::new("-") && path.is_file() && Handle::from_path(path).ok() != Handle::stdout().ok()
}
