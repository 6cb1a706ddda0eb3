//! The page of one run, or of two side by side.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use maud::{Markup, html};

use super::charts::charts;
use super::html::{badge, coordinates, diagnosis, document, key, photo_pairs, photos};
use super::map::{Map, rig_keys};
use super::plot::Clock;
use super::{Finding, Run};
use crate::files::fault::one_line;
use crate::files::level::Level;
use crate::scoring::Trouble;

pub(super) const RIG_COLOURS: [&str; 2] = ["#2563eb", "#0d9f6e"];
/// An eye further than this from the hero may leave the map, which would otherwise shrink the walk to a dot.
const FAR_EYE_M: f64 = 50.0;
const HERO_COLOUR: &str = "#f2762e";
/// Pictures in a rig's strip.
const STRIP: usize = 6;

/// The page for one or two runs along one walk. `facts` say what was run.
pub fn page(title: &str, facts: &[(&str, String)], level: &Level, runs: &[Run]) -> Result<String> {
    let first = runs.first().context("a report needs a run")?;
    let clock = Clock::new(first.steps.first().map_or(0.0, |step| step.t), first.end);
    let body = html! {
        section { @for run in runs { (verdict(run, runs.len() > 1)) } }
        section { h2 { "Figures" } (figures(runs)) }
        section {
            h2 { "Paths" }
            p.legend {
                (key(HERO_COLOUR, "hero"))
                @for (run, colour) in runs.iter().zip(RIG_COLOURS) { (key(colour, &format!("eye of {}", run.name))) }
                (rig_keys(runs.iter().filter_map(|run| run.rig.as_ref())))
                span.note { "Walls are cut at chest height. Higher floors are darker." }
            }
            (paths(level, runs, clock)?)
        }
        section { h2 { "Along the walk" } @for (run, colour) in runs.iter().zip(RIG_COLOURS) {
            @if runs.len() > 1 { p.legend { (key(colour, &run.name)) } }
            (strip(level, run)?)
        } }
        section {
            h2 { "Over time" }
            p.legend {
                @if runs.len() > 1 { @for (run, colour) in runs.iter().zip(RIG_COLOURS) { (key(colour, &run.name)) } }
                @if numbered(runs).next().is_some() { span.note { "Shaded bars are incidents. Click one to see it." } }
                @if first.findings.figures.aim_error_deg.is_some() {
                    span.note { "Turns of the mouse are plotted, but are not pops or whips." }
                }
            }
            (charts(runs, clock))
        }
        @if numbered(runs).next().is_some() { section { h2 { "Incidents" } (incidents(level, runs)?) } }
    };
    Ok(document(if runs.len() > 1 { "comparison" } else { "report" }, title, facts, body))
}

/// Every finding of every run, in order of time, with its number and its run's index.
pub(super) fn numbered(runs: &[Run]) -> impl Iterator<Item = (usize, usize, &Finding)> {
    let all = runs.iter().enumerate().flat_map(|(index, run)| run.findings.list.iter().map(move |one| (index, one)));
    let mut all: Vec<_> = all.collect();
    all.sort_by(|a, b| a.1.start_s.total_cmp(&b.1.start_s));
    (1..).zip(all).map(|(number, (run, finding))| (number, run, finding))
}

fn verdict(run: &Run, named: bool) -> Markup {
    let mut counts = BTreeMap::<Trouble, usize>::new();
    run.findings.list.iter().for_each(|finding| *counts.entry(finding.trouble).or_default() += 1);
    html! {
        p.verdict {
            @if named { b { (one_line(&run.name)) } }
            @if counts.is_empty() { span.badge.clean { "No incidents" } }
            @for (trouble, count) in counts { (badge(trouble, Some(count))) }
            @if run.findings.unlisted > 0 {
                span.note { "and " (run.findings.unlisted) " more: a page shows the first 50 of each kind" }
            }
        }
    }
}

fn figures(runs: &[Run]) -> Markup {
    let mut rows: Vec<(String, &str, Vec<String>)> = Vec::new();
    let scored: Vec<_> = runs.iter().map(|run| run.findings.figures.rows()).collect();
    for (index, row) in scored[0].iter().enumerate().filter(|(_, row)| row.value.is_some()) {
        rows.push((row.name.into(), row.meaning, scored.iter().map(|rows| rows[index].text()).collect()));
    }
    let each = |text: &dyn Fn(&Run) -> String| runs.iter().map(text).collect();
    rows.extend([
        ("sweeps_per_tick".into(), "on average", each(&|run| format!("{:.3}", run.tally.sweeps_per_tick))),
        ("rays_per_tick".into(), "on average", each(&|run| format!("{:.3}", run.tally.rays_per_tick))),
        ("most_queries".into(), "sweeps and rays in one tick", each(&|run| run.tally.most_queries.to_string())),
    ]);
    for name in runs.iter().flat_map(|run| run.tally.warnings.keys()).collect::<BTreeSet<_>>() {
        let ticks = each(&|run| run.tally.warnings.get(name).unwrap_or(&0).to_string());
        rows.push((format!("warnings.{name}"), "ticks that raised it", ticks));
    }
    html! {
        div.columns { @for half in rows.chunks(rows.len().div_ceil(2)) {
            table {
                @if runs.len() > 1 { tr { td {} @for (run, colour) in runs.iter().zip(RIG_COLOURS) {
                    th.value style={ "color:" (colour) } { (one_line(&run.name)) }
                } } }
                @for (name, meaning, values) in half {
                    tr {
                        th { code { (name) } " " small { (meaning) } }
                        @for value in values { td.value.same[values.len() > 1 && values[0] == values[1]] { (value) } }
                    }
                }
            }
        } }
    }
}

fn paths(level: &Level, runs: &[Run], clock: Clock) -> Result<Markup> {
    let steps = &runs[0].steps;
    let near = runs.iter().flat_map(|run| &run.steps).filter(|step| step.eye.distance(step.hero) < FAR_EYE_M);
    let (feet, eyes) = (Vec::from_iter(steps.iter().map(|step| step.hero)), Vec::from_iter(near.map(|step| step.eye)));
    let mut map = Map::new(level, &feet, &eyes);
    let overlay = html! {
        (map.rigs(runs.iter().filter_map(|run| run.rig.as_ref())))
        (map.line("hero", HERO_COLOUR, steps.iter().map(|step| (step.hero, true))))
        @for (run, colour) in runs.iter().zip(RIG_COLOURS) {
            @let before = run.steps.first().into_iter().chain(&run.steps);
            (map.line("eye", colour, run.steps.iter().zip(before).map(|(now, last)| (now.eye, now.cuts == last.cuts))))
        }
        @for t in clock.marks() {
            @if let Some(step) = steps.iter().find(|step| step.t >= t - 1e-6) { (map.label(step.hero, &format!("{t} s"))) }
        }
        @for (number, _, Finding { trouble, moments: [_, at], .. }) in numbered(runs) {
            (map.dot(at.sight.frame.hero, trouble.colour(), &format!("{number}: {}", trouble.name())))
            (map.pin(at.sight.frame.hero, number, trouble.colour(), &format!("i{number}")))
        }
    };
    map.finish(overlay)
}

fn strip(level: &Level, run: &Run) -> Result<Markup> {
    let count = STRIP.min(run.strip.len());
    let even = (0..count).map(|n| &run.strip[(2 * n + 1) * run.strip.len() / (2 * count)].sight);
    Ok(html! { div.strip { @for photo in photos(level, even)? { (photo) } } })
}

fn incidents(level: &Level, runs: &[Run]) -> Result<Markup> {
    let pairs = photo_pairs(level, numbered(runs).map(|(_, _, finding)| finding))?;
    Ok(html! {
        p.note { "Each shows the view just before, and then the trouble. Stripes are a hero who is out of sight." }
        div.cards { @for ((number, run, finding), pair) in numbered(runs).zip(pairs) {
            @let at = &finding.moments[1];
            article id={ "i" (number) } {
                h3 {
                    span.number { (number) } (badge(finding.trouble, None)) (format!("at {:.2} s", finding.start_s))
                    @if finding.trouble.lasts() { (format!(" for {:.2} s", finding.duration_s)) }
                    @if runs.len() > 1 { (key(RIG_COLOURS[run % 2], &runs[run].name)) }
                }
                (pair)
                p.note { "The hero is at " code { (coordinates(at.sight.frame.hero)) } "." }
                (diagnosis(finding, runs[run].play_command.as_deref()))
            }
        } }
    })
}
