//! A broken rule.

use std::fmt;

/// What the checker holds every tick to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// The view is one that a renderer can use, events are in order, and the queries keep to their bound.
    Bookkeeping,
    /// The submission list is the model's, in the same order.
    Submissions,
    /// The live camera is the first that the filters allow.
    Winner,
    /// Each timer starts with the right length and ease, keeps time, and goes only when it is covered or collapsed.
    Timers,
    /// Each timer's weight and each camera's share is what the clocks give.
    Weights,
    /// The blended shot is the blend of the cameras' shots. It goes on smoothly from a collapse, and lands exactly.
    Blend,
    /// With no guard and no overlay, the view is the blended shot.
    View,
    /// A held aim turns by exactly the mouse's movement.
    Aim,
    /// No solid surface comes within the near plane's distance of a guarded eye.
    Clearance,
}

impl Rule {
    /// Its name in reports.
    pub fn word(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// A tick that breaks a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// Which rule.
    pub rule: Rule,
    /// The director's count of ticks.
    pub tick: u32,
    /// What is wrong, in a sentence.
    pub message: String,
}

impl fmt::Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "in tick {}, {}", self.tick, self.message)
    }
}

impl std::error::Error for Finding {}

/// Returns a finding of this rule, with this message, unless the condition holds.
macro_rules! require {
    ($tick:expr, $rule:ident, $holds:expr, $($message:tt)*) => {
        let holds: bool = $holds;
        if !holds {
            let (rule, tick, message) = ($crate::check::Rule::$rule, $tick.view.tick, format!($($message)*));
            return Err($crate::check::Finding { rule, tick, message });
        }
    };
}

pub(super) use require;
