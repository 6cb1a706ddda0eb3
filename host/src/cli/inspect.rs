//! `dollygrip inspect`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use serde_json::{Value, json};

use dollygrip_host_lib::files::fault::one_line;
use dollygrip_host_lib::files::level::{Bounds, Level, LoadOptions};

/// The table lists this many parts; `--json` lists them all.
const LISTED_PARTS: usize = 40;

#[derive(clap::Args)]
pub struct Args {
    /// An OBJ, glTF or GLB file
    level: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: LoadOptions,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<()> {
    let level = Level::load(&args.level, &args.options)?;
    if args.json { Ok(writeln!(out, "{}", as_json(&level))?) } else { print_table(&level, out) }
}

fn as_json(level: &Level) -> Value {
    let measure = |triangles: usize, bounds: Option<Bounds>| {
        let (min, max) = bounds.map(|b| (b.min.to_array(), b.max.to_array())).unzip();
        json!({ "triangles": triangles, "min": min, "max": max })
    };
    let parts = level.parts.iter().map(|part| {
        json!({ "name": part.name, "triangles": part.triangles.len(), "layer": part.layer.name(), "mover": part.mover })
    });
    let mut report = measure(level.in_file.triangles, level.in_file.bounds);
    report["degenerate"] = level.in_file.degenerate.into();
    report["loaded"] = measure(level.triangles().count(), level.bounds());
    report["parts"] = parts.collect();
    report
}

fn print_table(level: &Level, out: &mut dyn Write) -> Result<()> {
    let span = |bounds: Option<Bounds>| bounds.map_or(String::new(), |b| format!(", {:.3} to {:.3}", b.min, b.max));
    let file = &level.in_file;
    writeln!(out, "in the file  {} triangles ({} with no area){}", file.triangles, file.degenerate, span(file.bounds))?;
    writeln!(out, "as loaded    {} triangles{}", level.triangles().count(), span(level.bounds()))?;
    writeln!(out, "\ntriangles  layer      part")?;
    for part in level.parts.iter().take(LISTED_PARTS) {
        let mover = if part.mover { " (mover)" } else { "" };
        writeln!(out, "{:9}  {:9}  {}{mover}", part.triangles.len(), part.layer.name(), one_line(&part.name))?;
    }
    if level.parts.len() > LISTED_PARTS {
        writeln!(out, "and {} more parts, which --json lists", level.parts.len() - LISTED_PARTS)?;
    }
    Ok(())
}
