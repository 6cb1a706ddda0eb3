//! The plots of a page.

use dollygrip::Name;
use maud::{Markup, html};

use super::html::key;
use super::journal::{PlotBin, Run};
use super::page::{RIG_COLOURS, numbered};
use super::plot::{Clock, Plot};
use crate::files::fault::one_line;
use crate::scoring::rates::WINDOW_S;
use crate::scoring::{CROWDED_M, POP_M_S, WHIP_DEG_S};

const CAMERA_COLOURS: [&str; 10] =
    ["#7fa8e0", "#f2b177", "#86c79b", "#c4a2e3", "#e89a9a", "#7ccbd1", "#d9cb74", "#b5a08c", "#e6a6cd", "#9aa5b4"];

pub fn charts(runs: &[Run], clock: Clock) -> Markup {
    let chart = |title: &str, unit: &str, limit: f64, trouble: &str, value: fn(&PlotBin) -> f64| {
        let most = runs.iter().flat_map(|run| &run.bins).map(value).fold(limit * 1.15, f64::max);
        // One huge spike must not flatten the rest. Distance has no such spikes.
        let plot = Plot::new(clock, if unit == "m" { most } else { most.min(limit * 2.5) }, 130.0);
        let content = html! {
            @for (number, _, finding) in numbered(runs) {
                @let name = format!("{number}: {}", finding.trouble.name());
                (plot.spell(finding.start_s, finding.duration_s, finding.trouble.colour(), &format!("i{number}"), &name))
            }
            @for (run, colour) in runs.iter().zip(RIG_COLOURS) {
                (plot.line(colour, run.bins.iter().map(|bin| (bin.t, value(bin)))))
            }
            (plot.limit(limit, trouble))
        };
        html! { h3 { (title) " " small { (unit) } } (plot.finish(title, content)) }
    };
    html! {
        (chart("Distance from eye to chest", "m", CROWDED_M, "crowded below", |bin| bin.distance))
        (chart("Acceleration of the eye", "m/s²", POP_M_S / WINDOW_S, "pop above", |bin| bin.acceleration))
        (chart("Turn rate", "°/s", WHIP_DEG_S, "whip above", |bin| bin.turn_rate))
        @for run in runs { (weights(run, clock, runs.len() > 1)) }
    }
}

/// Each camera's share of the view, stacked.
fn weights(run: &Run, clock: Clock, named: bool) -> Markup {
    let mut cameras: Vec<Name> = Vec::new();
    for (name, share) in run.bins.iter().flat_map(|bin| &bin.shares) {
        if *share > 0.0 && !cameras.contains(name) {
            cameras.push(*name);
        }
    }
    let plot = Plot::new(clock, 1.0, 60.0);
    let under = |bin: &PlotBin, count: usize| -> f64 {
        bin.shares.iter().filter(|(name, _)| cameras[..count].contains(name)).map(|(_, share)| share).sum()
    };
    let coloured = || cameras.iter().map(|name| one_line(run.camera(*name))).zip(CAMERA_COLOURS.into_iter().cycle());
    let bands = html! {
        @for (n, (name, colour)) in coloured().enumerate() {
            @let values: Vec<_> = run.bins.iter().map(|bin| (bin.t, under(bin, n), under(bin, n + 1))).collect();
            (plot.band(colour, &name, &values))
        }
    };
    html! {
        h3 { "Blend weights" @if named { " of " (one_line(&run.name)) } }
        (plot.finish("Blend weights", bands))
        p.legend.axis { @for (name, colour) in coloured() { (key(colour, &name)) } }
    }
}
