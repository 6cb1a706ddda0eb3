//! What a camera is doing, as lines and labels.

use bevy_ecs::prelude::*;
use dollygrip::debug::{Mark, Topic};

/// Makes the [`DollyCamera`](crate::DollyCamera) on the same entity record what each tick asked and decided. That
/// does not change the view. With the feature `gizmos`, the plugin draws the record.
#[derive(Component, Clone, Debug)]
pub struct DebugLines {
    /// What to record. By default all but the poses, which surround the eye and are best seen from another camera.
    pub topics: Vec<Topic>,
    marks: Vec<Mark>,
}

impl Default for DebugLines {
    fn default() -> Self {
        Self::of(Topic::ALL.iter().copied().filter(|topic| *topic != Topic::Poses))
    }
}

impl DebugLines {
    /// For these topics alone.
    pub fn of(topics: impl IntoIterator<Item = Topic>) -> Self {
        Self { topics: topics.into_iter().collect(), marks: Vec::new() }
    }

    /// The lines and labels of the last tick.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// Drops the last tick's marks, and gives a function that takes the next one's.
    pub(crate) fn refill(&mut self) -> impl FnMut(Mark) {
        self.marks.clear();
        |mark| {
            if self.topics.contains(&mark.topic) {
                self.marks.push(mark);
            }
        }
    }
}
