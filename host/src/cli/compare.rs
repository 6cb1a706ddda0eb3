//! `dollygrip compare`.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, ensure};
use serde_json::json;

use super::inputs::{self, Inputs};
use super::run::Summary;
use dollygrip_host_lib::files::fault::one_line;
use dollygrip_host_lib::files::output::Output;
use dollygrip_host_lib::files::rigs;
use dollygrip_host_lib::reports::{self, Journal, Run};
use dollygrip_host_lib::scoring::{Scorer, Tree};
use dollygrip_host_lib::simulation::{self, Settings};

#[derive(clap::Args)]
pub struct Args {
    /// Two rig files, baked rigs or presets; or one, to set beside the rig that `run` would use
    #[arg(value_name = "RIG", num_args = 1..=2, required = true)]
    rigs: Vec<PathBuf>,
    #[command(flatten)]
    inputs: inputs::Args,
    #[command(flatten)]
    settings: Settings,
    /// Write a page with both rigs' figures, paths, plots and pictures
    #[arg(long, value_name = "OUT.html")]
    report: Option<PathBuf>,
    /// Print a JSON array, with an object for each rig
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<()> {
    ensure!(args.rigs.len() == 1 || !args.inputs.has_rig(), "that makes three rigs; leave out --rig");
    let loaded = args.rigs.iter().map(|path| rigs::load(path, &args.inputs.options)).collect::<Result<Vec<_>>>()?;
    let levels = Vec::from_iter(loaded.iter().filter_map(|(_, imported)| rigs::level(imported)));
    let Inputs { level, walk, rig, mut files } = args.inputs.load_beside(&levels)?;
    let walks = [walk, args.inputs.walk_again(&level, &rig)?];
    let mut rigs = Vec::from_iter((args.rigs.len() == 1).then(|| (args.inputs.rig_name(), rig)));
    for (path, (rig, imported)) in args.rigs.iter().zip(loaded) {
        rigs.push((path.display().to_string(), rig));
        files.extend(imported.into_iter().chain([path.clone()]));
    }
    let page = args.report.as_ref().map(|path| Output::create(path, &files)).transpose()?;

    let (tree, mut runs) = (Arc::new(Tree::new(&level.still_triangles())), Vec::new());
    for ((name, rig), walk) in rigs.iter().zip(walks) {
        let mut journal = Journal::new(Scorer::sharing(tree.clone()));
        let tally = simulation::run(&level, walk, rig, &args.settings, &mut journal);
        let tally = tally.map_err(|error| error.context(format!("with {name}")))?;
        let mut run = journal.finish(name, tally);
        let file = args.rigs.iter().find(|path| path.display().to_string() == *name);
        run.play_command = args.inputs.play_command(&level, file.map(PathBuf::as_path), &args.settings)?;
        runs.push(run);
    }
    if let Some(mut page) = page {
        let title = format!("{} and {}", runs[0].name, runs[1].name);
        page.write_all(reports::page(&title, &args.inputs.facts(&level, &args.settings), &level, &runs)?.as_bytes())?;
        page.commit()?;
    }
    if !args.json {
        return table(&runs[0], &runs[1], out);
    }
    let entry = |run: Run| {
        let mut entry = serde_json::to_value(Summary { figures: run.findings.figures, tally: run.tally })?;
        entry["rig"] = json!(run.name);
        Ok(entry)
    };
    Ok(writeln!(out, "{}", json!(runs.into_iter().map(entry).collect::<Result<Vec<_>>>()?))?)
}

fn table(a: &Run, b: &Run, out: &mut dyn Write) -> Result<()> {
    writeln!(out, "A: {}\nB: {}\n", one_line(&a.name), one_line(&b.name))?;
    writeln!(out, "{:18}{:>10}{:>10}{:>10}", "", "A", "B", "B - A")?;
    for (a, b) in a.findings.figures.rows().into_iter().zip(b.findings.figures.rows()) {
        let Some((from, to)) = a.value.zip(b.value) else { continue };
        let change = if from == to { String::new() } else { format!("{:+.*}", a.decimals, to - from) };
        writeln!(out, "{:18}{:>10}{:>10}{change:>10}  {}", a.name, a.text(), b.text(), a.meaning)?;
    }
    Ok(write!(out, "\nA: {}B: {}", a.tally, b.tally)?)
}
