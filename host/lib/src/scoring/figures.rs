//! A run's figures, as JSON and as a table.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Incident;

/// The table lists this many incidents.
const LISTED: usize = 10;

/// How a camera did, to three decimals. Read them together: a frozen camera never pops.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    /// Frames scored.
    pub frames: u64,
    /// Frames in which the solid from the eye to the near plane touches the level.
    pub clipped_frames: u64,
    /// Times that the eye crossed a surface with no cut.
    pub tunnels: u64,
    /// Frames in which the level hides hips, chest and head.
    pub hidden_pct: f64,
    /// The longest run of those frames.
    pub longest_hidden_s: f64,
    /// Frames in which hips, chest and head are all out of view.
    pub off_screen_pct: f64,
    /// Changes of the eye's velocity by over 4 m/s within 1/30 s, other than by the mouse.
    pub pops_per_min: f64,
    /// Cuts.
    pub cuts_per_min: f64,
    /// Spells of turning faster than 240°/s, other than by the mouse.
    pub whips_per_min: f64,
    /// The eye's acceleration, in m/s².
    pub accel_rms: f64,
    /// The turn rate that 95% of frames stay under.
    pub turn_p95_deg_s: f64,
    /// Frames with the eye within 1 m of the chest.
    pub crowded_pct: f64,
    /// From the eye to the chest.
    pub median_distance_m: f64,
    /// The smallest near plane.
    pub min_near_m: f64,
    /// The turn made, of the turn that the stick asked of the default rig. `None` if it asked for none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stick_obeyed_pct: Option<f64>,
    /// Frames with the eye inside a solid or a mover.
    pub inside_frames: u64,
    /// Changes of the eye's distance to the chest by over 0.4 m within 1/60 s.
    pub snaps_per_min: f64,
    /// The speed at which that distance changes, in m/s.
    pub boom_speed_rms: f64,
    /// Reversals of the eye's or the view's acceleration that come in quick runs.
    pub jitter_per_s: f64,
    /// The most that the view turns in 0.25 s, other than the mouse asks. `None` if the mouse never moved sideways.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aim_error_deg: Option<f64>,
    /// The first 50 of each kind, in order of time.
    pub incidents: Vec<Incident>,
    /// How many more there were.
    pub incidents_unlisted: u64,
}

/// One of the figures, as a row of a table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    /// As in JSON.
    pub name: &'static str,
    /// `None` if it was not measured.
    pub value: Option<f64>,
    /// How many to show.
    pub decimals: usize,
    /// In a few words.
    pub meaning: &'static str,
}

impl Figure {
    /// The value, or nothing.
    pub fn text(&self) -> String {
        self.value.map(|value| format!("{value:.*}", self.decimals)).unwrap_or_default()
    }
}

impl Figures {
    /// Every number, always in the same order.
    pub fn rows(&self) -> Vec<Figure> {
        let count = |count: u64| (Some(count as f64), 0);
        let real = |value: f64| (Some(value), 3);
        let rows = [
            ("frames", count(self.frames), "drawn and scored"),
            ("clipped_frames", count(self.clipped_frames), "the near plane cuts into the level"),
            ("tunnels", count(self.tunnels), "the eye crosses a surface with no cut"),
            ("inside_frames", count(self.inside_frames), "the eye is inside a solid or a mover"),
            ("pops_per_min", real(self.pops_per_min), "the eye's velocity jumps by over 4 m/s"),
            ("snaps_per_min", real(self.snaps_per_min), "the eye's distance jumps by over 0.4 m"),
            ("cuts_per_min", real(self.cuts_per_min), "the view cuts, asked to or not"),
            ("whips_per_min", real(self.whips_per_min), "the view turns faster than 240 deg/s"),
            ("jitter_per_s", real(self.jitter_per_s), "acceleration reverses again and again"),
            ("hidden_pct", real(self.hidden_pct), "the level hides hips, chest and head"),
            ("longest_hidden_s", real(self.longest_hidden_s), "the longest such spell"),
            ("off_screen_pct", real(self.off_screen_pct), "all three are out of frame"),
            ("accel_rms", real(self.accel_rms), "of the eye, in m/s^2"),
            ("boom_speed_rms", real(self.boom_speed_rms), "of the eye's distance, in m/s"),
            ("turn_p95_deg_s", real(self.turn_p95_deg_s), "95% of frames turn more slowly"),
            ("crowded_pct", real(self.crowded_pct), "the eye is within 1 m of the chest"),
            ("median_distance_m", real(self.median_distance_m), "from the eye to the chest"),
            ("min_near_m", real(self.min_near_m), "the smallest near plane"),
            ("stick_obeyed_pct", (self.stick_obeyed_pct, 3), "turn made, of the turn asked for"),
            ("aim_error_deg", (self.aim_error_deg, 3), "the worst turn that the mouse did not ask for"),
        ];
        rows.map(|(name, (value, decimals), meaning)| Figure { name, value, decimals, meaning }).into()
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for row in self.rows().iter().filter(|row| row.value.is_some()) {
            writeln!(f, "{:18}{:>9}  {}", row.name, row.text(), row.meaning)?;
        }
        if !self.incidents.is_empty() {
            writeln!(f, "\nincidents")?;
        }
        for Incident { kind, start_s, duration_s } in self.incidents.iter().take(LISTED) {
            writeln!(f, "{start_s:9.3} s  {} for {duration_s:.3} s", kind.name())?;
        }
        match self.incidents.len().saturating_sub(LISTED) as u64 + self.incidents_unlisted {
            0 => Ok(()),
            more => writeln!(f, "and {more} more"),
        }
    }
}
