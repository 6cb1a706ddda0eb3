//! `dollygrip check`.

mod constraints;
mod floors;

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use dollygrip::core::math::Ratio;
use dollygrip::core::shots;
use dollygrip::{Camera, Name, Rig, View, Warnings};

use super::counted;
use crate::scenes;
use dollygrip_host_lib::files::fault::{one_line, quoted};
use dollygrip_host_lib::files::level::LoadOptions;
use dollygrip_host_lib::files::rigs;
use dollygrip_host_lib::files::walk::Walk;
use dollygrip_host_lib::simulation::scene::Scene;
use dollygrip_host_lib::simulation::{self, Cues, Settings, Watcher};

#[derive(clap::Args)]
pub struct Args {
    /// A rig file, a baked rig or the name of a preset
    #[arg(value_name = "RIG")]
    rig: PathBuf,
    /// List the fragile blends along this walk
    #[arg(long, value_name = "CSV")]
    walk: Option<PathBuf>,
    /// An OBJ, glTF or GLB file, for the walk and for what fixed cameras see [default: the scene's, the rig's, or open space]
    #[arg(long, value_name = "FILE")]
    level: Option<PathBuf>,
    /// List the fragile blends in a built-in scene. --level and --walk replace its parts
    #[arg(long, value_name = "NAME")]
    scene: Option<String>,
    #[command(flatten)]
    options: LoadOptions,
    #[command(flatten)]
    settings: Settings,
}

/// A run of ticks that each warned of a fragile blend.
struct FragileBlend {
    from: f64,
    to: f64,
    cameras: Vec<Name>,
}

#[derive(Default)]
struct FragileBlendFinder {
    blends: Vec<FragileBlend>,
    /// Whether the last tick warned.
    open: bool,
}

impl Watcher for FragileBlendFinder {
    fn tick(&mut self, t: f64, _: &Cues, view: &View, camera: &mut Camera) -> Result<()> {
        let fragile = view.warnings().has(Warnings::FRAGILE_BLEND);
        if fragile && !self.open {
            self.blends.push(FragileBlend { from: t, to: t, cameras: Vec::new() });
        }
        self.open = fragile;
        let Some(blend) = self.blends.last_mut().filter(|_| fragile) else { return Ok(()) };
        blend.to = t;
        // A camera that has just come in has no share yet.
        for (name, share) in camera.director().shares() {
            if (share > Ratio::ZERO || name == view.camera()) && !blend.cameras.contains(&name) {
                blend.cameras.push(name);
            }
        }
        Ok(())
    }
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<()> {
    let (rig, imported) = rigs::load(&args.rig, &args.options)?;
    let scene = args.scene.as_deref().map(scenes::named).transpose()?;
    let walk = args.walk.as_deref().map(Walk::open).transpose()?.or_else(|| scene.as_ref().map(Scene::walk));
    let named = rigs::level(&imported).filter(|_| scene.is_none());
    let level = args.options.load(args.level.as_deref().or(named))?;
    let level = level.or(scene.map(|scene| scene.level));

    writeln!(out, "{} is valid: {}", one_line(&args.rig.display().to_string()), summary(&rig))?;
    let mut warnings = constraints::warnings(&rig.fixed());
    if let Some(level) = &level {
        warnings.extend(floors::warnings(&rig.fixed(), level, &args.settings)?);
    }
    warnings.iter().try_for_each(|warning| writeln!(out, "warning: {}", one_line(warning)))?;

    let Some(walk) = walk else { return Ok(()) };
    let mut fragile = FragileBlendFinder::default();
    let tally = simulation::run(&level.unwrap_or_default(), walk, &rig, &args.settings, &mut fragile)?;
    for FragileBlend { from, to, cameras } in &fragile.blends {
        let text = |name| rig.fixed().text_of::<shots::Camera>(name).map(|text| one_line(&quoted(text)));
        let names = Vec::from_iter(cameras.iter().map(|name| text(*name).unwrap_or("collapsed blends".into())));
        writeln!(out, "fragile blend from {from:.2} to {to:.2} s: {}", names.join(", "))?;
    }
    Ok(writeln!(out, "{} in {} ticks", counted(fragile.blends.len(), "fragile blend"), tally.ticks)?)
}

fn summary(rig: &Rig) -> String {
    let contents = *rig.fixed().contents();
    let tables = [
        (contents.camera.len(), "camera"),
        (contents.zone.len(), "zone"),
        (contents.blend.len(), "blend rule"),
        (contents.modifier.len(), "modifier"),
        (contents.rail.len(), "rail"),
        (contents.sequence.len(), "sequence"),
        (contents.shake.len(), "shake"),
        (contents.field.len(), "field"),
        (contents.room.len(), "room"),
    ];
    let parts = tables.iter().filter(|(count, _)| *count > 0).map(|(count, noun)| counted(*count, noun));
    format!("{}; {} bytes baked", Vec::from_iter(parts).join(", "), rig.bytes().len())
}
