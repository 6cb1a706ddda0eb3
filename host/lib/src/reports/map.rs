//! A plan of the level with paths and pins over it, as SVG.

use std::fmt::Write;

use anyhow::Result;
use dollygrip::{OpenSpace, Rig};
use glam::{DVec2, DVec3};
use maud::{Markup, html};

use super::html::{data_url, key, round_step, short};
use crate::files::fault::one_line;
use crate::files::level::Level;
use crate::layout::{Placed, layout};
use crate::reports::picture::Plan;
use crate::simulation::ASPECT;

const WIDTH: usize = 1100;
/// The colour of each table of the rig that is drawn.
const TABLES: [(&str, &str); 3] = [("zone", "#0f8a8a"), ("rail", "#a21caf"), ("camera", "#8a5a00")];
/// The size of a label's letters, in pixels.
const LETTER: DVec2 = DVec2::new(6.3, 14.0);

/// A map that is being drawn on.
pub struct Map {
    plan: Plan,
    /// Where labels have been put, so that the next keeps off them.
    taken: Vec<DVec2>,
}

/// What some rigs place, each thing once and with its colour.
fn placed<'a>(rigs: impl IntoIterator<Item = &'a Rig>) -> Vec<(Placed, &'static str)> {
    let mut all = Vec::new();
    for thing in rigs.into_iter().flat_map(|rig| layout(rig, None, ASPECT, &OpenSpace)) {
        let coloured = TABLES.iter().find(|(table, _)| *table == thing.table).map(|(_, colour)| (thing, *colour));
        all.extend(coloured.filter(|thing| !all.contains(thing)));
    }
    all
}

/// The legend of what [`Map::rigs`] draws.
pub fn rig_keys<'a>(rigs: impl IntoIterator<Item = &'a Rig>) -> Markup {
    let all = placed(rigs);
    html! { @for (table, colour) in TABLES { @if all.iter().any(|(it, _)| it.table == table) { (key(colour, table)) } } }
}

/// A path's `d`, through points that each say whether a line leads to them. Those under a pixel apart are dropped.
pub fn path(points: impl IntoIterator<Item = (DVec2, bool)>) -> String {
    let (mut text, mut last) = (String::new(), None::<DVec2>);
    for (point, joined) in points {
        let joined = last.filter(|_| joined);
        if joined.is_none_or(|last| last.distance(point) >= 1.0) {
            let _ = write!(text, "{}{:.1} {:.1}", if joined.is_some() { 'L' } else { 'M' }, point.x, point.y);
            last = Some(point);
        }
    }
    text
}

impl Map {
    /// Of the level round the places where these feet and eyes were.
    pub fn new(level: &Level, feet: &[DVec3], eyes: &[DVec3]) -> Self {
        Self { plan: Plan::draw(level, feet, eyes, WIDTH), taken: Vec::new() }
    }

    /// A line of a class through points that each say whether a line leads to them.
    pub fn line(&self, class: &str, colour: &str, points: impl Iterator<Item = (DVec3, bool)>) -> Markup {
        let points = points.map(|(point, joined)| (self.plan.pixel(point), joined));
        html! { path class=(class) stroke=(colour) d=(path(points)) {} }
    }

    /// The zones, rails and cameras of some rigs, with their names.
    pub fn rigs<'a>(&mut self, rigs: impl IntoIterator<Item = &'a Rig>) -> Markup {
        html! { @for (thing, colour) in placed(rigs) {
            @let ends = thing.lines.iter().flat_map(|[from, to]| [(*from, false), (*to, true)]);
            @let (at, text) = (self.plan.pixel(thing.at).round(), one_line(&thing.label()));
            g.placed {
                (self.line("outline", colour, ends))
                @let middle = self.room_for(at, text.chars().count());
                text x=(middle.x) y=(middle.y + 4.0) fill=(colour) { (text) }
            }
        } }
    }

    /// Takes the nearest free line above or below a point for a label of so many letters, and gives its middle.
    fn room_for(&mut self, at: DVec2, letters: usize) -> DVec2 {
        let along = move |middle: DVec2| {
            (0..=letters).map(move |letter| middle + DVec2::X * LETTER.x * (letter as f64 - letters as f64 / 2.0))
        };
        let mut lines = [-1.0, 1.0, -2.0, 2.0, -3.0, 3.0].into_iter().map(|line| at + DVec2::Y * LETTER.y * line);
        let middle = lines.find(|middle| along(*middle).all(|it| self.is_free(it, LETTER.y - 1.0))).unwrap_or(at);
        self.taken.extend(along(middle));
        middle
    }

    /// Lines at round values of x and z, numbered along the top and the left.
    fn grid(&self) -> Markup {
        let (step, size) =
            (round_step(90.0 / self.plan.scale), DVec2::new(WIDTH as f64, self.plan.picture.height as f64));
        let origin = self.plan.pixel(DVec3::ZERO);
        let marks = |axis: usize| {
            let [first, last] = [40.0, size[axis] - 40.0].map(|pixel| (pixel - origin[axis]) / self.plan.scale / step);
            (first.ceil() as i64..=last.floor() as i64).map(move |count| {
                (short(count as f64 * step), (origin[axis] + count as f64 * step * self.plan.scale).round())
            })
        };
        html! { g.coordinates {
            @for (value, x) in marks(0) { path d={ "M" (x) " 0V" (size.y) } {} text x=(x + 3.0) y="13" { "x " (value) } }
            @for (value, y) in marks(1) { path d={ "M0 " (y) "H" (size.x) } {} text x="4" y=(y - 3.0) { "z " (value) } }
        } }
    }

    /// A spot of colour.
    pub fn dot(&self, point: DVec3, colour: &str, title: &str) -> Markup {
        let at = self.plan.pixel(point).round();
        html! { circle.dot cx=(at.x) cy=(at.y) r="5" fill=(colour) { title { (title) } } }
    }

    /// A numbered link to `#id`, set off from its point so that it hides neither that nor another pin.
    pub fn pin(&mut self, point: DVec3, number: usize, colour: &str, id: &str) -> Markup {
        let at = self.plan.pixel(point).round();
        let size = DVec2::new(WIDTH as f64, self.plan.picture.height as f64);
        let around =
            (0..32).map(|n| at + DVec2::from_angle(f64::from(n) * 0.8 - 0.8) * (26.0 + f64::from(n / 8) * 24.0));
        let mut inside = around.map(DVec2::round).filter(|head| head.min(size - *head).min_element() > 12.0);
        let Some(head) = inside.find(|head| self.is_free(*head, 25.0)) else { return html! {} };
        self.taken.push(head);
        html! {
            a.pin href={ "#" (id) } {
                path stroke=(colour) d=(path([(at, false), (head, true)])) {}
                circle cx=(head.x) cy=(head.y) r="11" fill=(colour) {}
                text x=(head.x) y=(head.y + 4.0) { (number) }
            }
        }
    }

    /// A point with a few words by it, if there is room for them.
    pub fn label(&mut self, point: DVec3, text: &str) -> Markup {
        let at = self.plan.pixel(point).round();
        let middle = at + DVec2::new(20.0, -10.0);
        if !self.is_free(middle, 32.0) {
            return html! {};
        }
        self.taken.push(middle);
        html! { g.label { circle cx=(at.x) cy=(at.y) r="3.5" {} text x=(at.x + 6.0) y=(at.y - 6.0) { (text) } } }
    }

    fn is_free(&self, place: DVec2, room: f64) -> bool {
        self.taken.iter().all(|other| other.distance(place) > room)
    }

    /// The plan under `overlay`, with a scale and the axes.
    pub fn finish(self, overlay: Markup) -> Result<Markup> {
        let (height, metres) = (self.plan.picture.height, round_step(60.0 / self.plan.scale));
        Ok(html! {
            svg.map viewBox={ "0 0 " (WIDTH) " " (height) } role="img" aria-label="The level from above" {
                image href=(data_url(&self.plan.picture)?) width=(WIDTH) height=(height) {}
                (self.grid())
                (overlay)
                g.label {
                    path.rule d=(format!("M20 {}v6h{:.0}v-6", height - 24, metres * self.plan.scale)) {}
                    text x="26" y=(height - 25) { (short(metres)) " m" }
                    text x=(WIDTH - 16) y=(height - 18) text-anchor="end" { "+x →   +z ↓" }
                }
            }
        })
    }
}
