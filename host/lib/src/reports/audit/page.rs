//! An audit's page: a map of trouble, and the worst places.

use anyhow::Result;
use maud::{Markup, html};

use super::{Audit, Outcome, Place, file_stem, places};
use crate::reports::html::{badge, coordinates, diagnosis, document, key, photo_pairs};
use crate::reports::map::{Map, rig_keys};

const WALKED: &str = "#2563eb";
/// The most findings that the map shows: the worst.
const DOTS: usize = 3000;
/// Points of a trail that are further apart than this were not walked between.
const JUMP_M: f64 = 2.5;

/// The page. It shows as many of the worst places as there are `commands`. Each pair runs one again, and opens it in
/// the playground.
pub fn page(
    title: &str,
    facts: &[(&str, String)],
    audit: &Audit,
    outcome: &Outcome,
    commands: &[[String; 2]],
) -> Result<String> {
    let shown = &outcome.places[..commands.len().min(outcome.places.len())];
    let pairs = photo_pairs(audit.level, shown.iter().map(|place| &place.worst))?;
    let body = html! {
        p.verdict {
            @if outcome.places.is_empty() { span.badge.clean { "No trouble found" } }
            @for (trouble, count) in &outcome.counts { (badge(*trouble, Some(*count))) }
        }
        section {
            h2 { "Where" }
            p.legend {
                (key("#a9c1f7", "walks"))
                @for trouble in outcome.counts.keys() { (key(trouble.colour(), trouble.name())) }
                (rig_keys([audit.rig]))
                span.note { "A dot is where the hero stood. Higher floors are darker, and hide those below." }
            }
            (map(audit, outcome, shown)?)
        }
        @if !shown.is_empty() { section {
            h2 { "The worst places " small { (shown.len()) " of " (outcome.places.len()) } }
            p.note { "Each shows the view just before its worst trouble, and then the trouble. \
                      Stripes are a hero who is out of sight." }
            div.cards { @for (index, (place, pair)) in shown.iter().zip(pairs).enumerate() {
                (card(index, place, pair, &commands[index]))
            } }
        } }
    };
    Ok(document("audit", title, facts, body))
}

fn map(audit: &Audit, outcome: &Outcome, shown: &[Place]) -> Result<Markup> {
    let mut map = Map::new(audit.level, &audit.floor.points().collect::<Vec<_>>(), &[]);
    let mut findings: Vec<_> = outcome.walks.iter().flat_map(|walk| &walk.findings.list).collect();
    findings.sort_by(|a, b| places::weight(b).total_cmp(&places::weight(a)));
    let overlay = html! {
        @for walk in outcome.walks.iter().filter(|walk| !walk.trail.is_empty()) {
            @let steps = walk.trail.iter().zip(walk.trail[..1].iter().chain(&walk.trail));
            (map.line("walked", WALKED, steps.map(|(feet, last)| (*feet, feet.distance(*last) < JUMP_M))))
        }
        (map.rigs([audit.rig]))
        @for finding in findings.iter().take(DOTS).rev() {
            @let (feet, trouble) = (places::feet(finding), finding.trouble);
            (map.dot(feet, trouble.colour(), &format!("{} at {}", trouble.name(), coordinates(feet))))
        }
        @for (index, place) in shown.iter().enumerate() {
            (map.pin(place.position, index + 1, place.worst.trouble.colour(), &file_stem(index)))
        }
        (map.label(audit.floor.start(), "start"))
    };
    map.finish(overlay)
}

fn card(index: usize, place: &Place, pair: Markup, [run, play]: &[String; 2]) -> Markup {
    let (stem, worst) = (file_stem(index), &place.worst);
    html! {
        article id=(stem) {
            h3 {
                span.number { (index + 1) } (coordinates(place.position))
                @for (trouble, count) in &place.counts { (badge(*trouble, Some(*count))) }
            }
            (pair)
            p.note {
                (format!("The worst ({}) is at {:.2} s of ", worst.trouble.name(), worst.start_s))
                a href={ (stem) ".csv" } { "the walk" } " (" a href={ (stem) ".dgp" } { "recording" } ")."
            }
            (diagnosis(worst, Some(play)))
            pre { (run) }
        }
    }
}
