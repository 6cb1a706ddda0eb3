//! Plots against time, as SVG. They share their time axis, so that they can be read down the page.

use glam::DVec2;
use maud::{Markup, html};

use super::html::{round_step, short};
use super::map::path;

const WIDTH: f64 = 1100.0;
/// The room for the value axis's numbers, and for the last number of the time axis.
const LEFT: f64 = 44.0;
const RIGHT: f64 = 22.0;
const TOP: f64 = 8.0;
const BOTTOM: f64 = 22.0;

/// The times that a page's plots span.
#[derive(Clone, Copy)]
pub struct Clock {
    start: f64,
    length: f64,
}

/// A frame for values from 0 to `most`.
pub struct Plot {
    clock: Clock,
    most: f64,
    step: f64,
    height: f64,
}

impl Clock {
    pub fn new(start: f64, end: f64) -> Self {
        Self { start, length: (end - start).max(0.1) }
    }

    /// Round times, about a dozen.
    pub fn marks(self) -> impl Iterator<Item = f64> {
        let step = round_step(self.length / 14.0);
        let times = (0..=14).map(move |n| short(((self.start / step).ceil() + f64::from(n)) * step));
        times.take_while(move |t| *t <= self.start + self.length)
    }

    fn x(self, t: f64) -> f64 {
        short(LEFT + (t - self.start) / self.length * (WIDTH - LEFT - RIGHT))
    }
}

impl Plot {
    /// With room for values up to `most`.
    pub fn new(clock: Clock, most: f64, height: f64) -> Self {
        let step = round_step(most / (height / 30.0));
        Self { clock, most: (most / step).ceil().max(1.0) * step, step, height }
    }

    fn point(&self, t: f64, value: f64) -> DVec2 {
        DVec2::new(self.clock.x(t), short(TOP + self.height * (1.0 - (value / self.most).min(1.0))))
    }

    pub fn line(&self, colour: &str, values: impl Iterator<Item = (f64, f64)>) -> Markup {
        html! { path.series stroke=(colour) d=(path(values.map(|(t, value)| (self.point(t, value), true)))) {} }
    }

    /// The area between a low and a high value at each time.
    pub fn band(&self, colour: &str, name: &str, values: &[(f64, f64, f64)]) -> Markup {
        let highs = values.iter().map(|&(t, _, high)| self.point(t, high));
        let mut outline: Vec<DVec2> = highs.chain(values.iter().rev().map(|&(t, low, _)| self.point(t, low))).collect();
        // Weights hold for most of a run, and a level stretch needs only its ends.
        let level: Vec<bool> = outline.windows(3).map(|three| three.iter().all(|p| p.y == three[1].y)).collect();
        let turn = values.len().saturating_sub(1)..=values.len();
        let mut needed = (0..).map(|n: usize| turn.contains(&n) || level.get(n.wrapping_sub(1)) != Some(&true));
        outline.retain(|_| needed.next() == Some(true));
        html! { path fill=(colour) d=(path(outline.into_iter().map(|point| (point, true)))) { title { (name) } } }
    }

    /// A dashed line at the value beyond which there is trouble.
    pub fn limit(&self, value: f64, name: &str) -> Markup {
        let y = self.point(0.0, value).y;
        html! {
            g.limit {
                line x1=(LEFT) x2=(WIDTH - RIGHT) y1=(y) y2=(y) {}
                text x=(LEFT + 4.0) y=(y - 4.0) { (name) }
            }
        }
    }

    /// A spell, marked from top to bottom, that links to `#id`.
    pub fn spell(&self, start: f64, duration: f64, colour: &str, id: &str, title: &str) -> Markup {
        let x = self.clock.x(start);
        let width = short(self.clock.x(start + duration) - x).max(3.0);
        html! {
            a href={ "#" (id) } {
                rect.spell x=(x) y=(TOP) width=(width) height=(self.height) fill=(colour) { title { (title) } }
            }
        }
    }

    /// The axes under `content`.
    pub fn finish(&self, title: &str, content: Markup) -> Markup {
        let (foot, lines) = (TOP + self.height, (self.most / self.step).round() as u32);
        html! {
            svg.plot viewBox={ "0 0 " (WIDTH) " " (foot + BOTTOM) } role="img" aria-label=(title) {
                @for value in (0..=lines).map(|line| f64::from(line) * self.step) {
                    @let y = self.point(0.0, value).y;
                    line.grid x1=(LEFT) x2=(WIDTH - RIGHT) y1=(y) y2=(y) {}
                    text x=(LEFT - 8.0) y=(y + 4.0) text-anchor="end" { (short(value)) }
                }
                @for t in self.clock.marks() {
                    line.grid x1=(self.clock.x(t)) x2=(self.clock.x(t)) y1=(TOP) y2=(foot + 4.0) {}
                    text x=(self.clock.x(t)) y=(foot + 17.0) text-anchor="middle" { (t) " s" }
                }
                (content)
            }
        }
    }
}
