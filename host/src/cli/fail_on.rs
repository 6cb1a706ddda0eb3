//! `--fail-on`: limits on a run's figures.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use dollygrip::Warnings;

use dollygrip_host_lib::files::fault::{one_line, quoted};
use dollygrip_host_lib::scoring::Figures;
use dollygrip_host_lib::simulation::Tally;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Exit with status 3 if a figure is beyond a limit, such as 'clipped_frames>0,median_distance_m<3'
    #[arg(long, value_name = "LIMITS", value_delimiter = ',')]
    fail_on: Vec<Limit>,
}

/// The error of a command that did its work, and whose figures broke limits or whose runs broke rules.
#[derive(Debug)]
pub struct LimitsBroken(pub(super) String);

impl fmt::Display for LimitsBroken {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for LimitsBroken {}

#[derive(Clone)]
struct Limit {
    figure: String,
    above: bool,
    bound: f64,
}

/// Everything that can have a limit, under its name in `run --json`.
fn figures(figures: &Figures, tally: &Tally) -> Vec<(String, Option<f64>)> {
    let costs = [
        ("sweeps_per_tick", tally.sweeps_per_tick),
        ("rays_per_tick", tally.rays_per_tick),
        ("most_queries", tally.most_queries.into()),
    ];
    let warnings = Warnings(u32::MAX).names().map(str::to_lowercase).map(|name| {
        let ticks = tally.warnings.get(&name).copied().unwrap_or(0);
        (format!("warnings.{name}"), Some(ticks as f64))
    });
    let scored = figures.rows().into_iter().map(|row| (row.name, row.value));
    let plain = scored.chain(costs.map(|(name, value)| (name, Some(value))));
    plain.map(|(name, value)| (name.into(), value)).chain(warnings).collect()
}

impl FromStr for Limit {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (figure, bound) = text
            .split_once(['<', '>'])
            .context("a limit is FIGURE>NUMBER or FIGURE<NUMBER, in quotes so that the shell leaves it alone")?;
        let (figure, bound) = (figure.trim().to_lowercase(), bound.trim());
        let shown = |text| one_line(&quoted(text));
        let known: Vec<String> = figures(&Figures::default(), &Tally::default()).into_iter().map(|row| row.0).collect();
        ensure!(known.contains(&figure), "no figure is named {}; try {}", shown(&figure), known.join(", "));
        match bound.parse::<f64>() {
            Ok(bound) if bound.is_finite() => Ok(Self { figure, above: text.contains('>'), bound }),
            _ => bail!("{} is not a finite number", shown(bound)),
        }
    }
}

impl Args {
    pub fn is_empty(&self) -> bool {
        self.fail_on.is_empty()
    }

    /// Holds runs to the limits, each with the words that name it. A limit is reported for the run that breaks it most,
    /// and one on a figure that no run has is broken too.
    pub fn check<'a>(&self, runs: impl IntoIterator<Item = (String, &'a Figures, &'a Tally)>) -> Result<()> {
        let runs: Vec<_> = runs.into_iter().map(|(name, scored, tally)| (name, figures(scored, tally))).collect();
        let broken = self.fail_on.iter().filter_map(|Limit { figure, above, bound }| {
            let (sign, side) = if *above { (1.0, "above") } else { (-1.0, "below") };
            let values =
                runs.iter().filter_map(|(run, rows)| Some((run, rows.iter().find(|row| row.0 == *figure)?.1?)));
            match values.max_by(|a, b| (sign * a.1).total_cmp(&(sign * b.1))) {
                Some((run, value)) => {
                    (sign * value > sign * bound).then(|| format!("{figure} is {value}{run}, {side} {bound}"))
                }
                None => Some(format!("{figure} was not measured")),
            }
        });
        let broken: Vec<String> = broken.collect();
        if broken.is_empty() { Ok(()) } else { Err(LimitsBroken(format!("--fail-on: {}", broken.join("; "))).into()) }
    }
}
