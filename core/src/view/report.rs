//! What the stages have to tell the game.

use heapless::Vec;

use super::Warnings;
use crate::math::{Ratio, Turn};
use crate::schema::{Name, choice, state};

state! {
    /// What one tick has to tell the game, besides the pose.
    #[non_exhaustive]
    pub struct Report {
        /// What had to be dropped or worked round.
        pub warnings: Warnings,
        pub(crate) events: Vec<Event, 6>,
        pub(crate) occluders: Vec<Occluder, 4>,
        /// From a combat camera: how far to turn the fighters to the left in this tick, to line them up with the shot.
        pub line_up: Turn,
        /// A doorway that lies between the eye and the hero, so that the game can hold the door.
        pub doorway: Option<Name>,
    }

    /// Something that happened. A tick that is run again gives the same numbers, so repeats can be dropped.
    #[derive(Copy)]
    #[non_exhaustive]
    pub struct Event {
        /// What.
        pub what: Happening,
        /// To which camera.
        pub camera: Name,
        /// In which tick.
        pub tick: u32,
        /// How many events came before it.
        pub sequence: u32,
    }

    /// Something to fade out.
    #[derive(Copy)]
    #[non_exhaustive]
    pub struct Occluder {
        /// The id of its surface.
        pub id: u32,
        /// 0 is solid, 1 is gone.
        pub fade: Ratio,
    }
}

choice! {
    /// What an event is about.
    pub enum Happening {
        /// The camera has become the live one.
        Activated = "activated",
        /// The view has jumped.
        Cut = "cut",
        /// The blend to the camera is over.
        BlendEnded = "blend_ended",
        /// The camera has played to its end.
        Finished = "finished",
    }
}

impl Report {
    /// What happened, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Characters and thin objects that block the view of the hero.
    pub fn occluders(&self) -> &[Occluder] {
        &self.occluders
    }

    /// Empties it for a new tick.
    pub(crate) fn clear(&mut self) {
        let Self { warnings, events, occluders, line_up, doorway } = self;
        (*warnings, *line_up, *doorway) = (Warnings::NONE, Turn::ZERO, None);
        events.clear();
        occluders.clear();
    }

    /// The director numbers events at the end of the tick.
    pub(crate) fn announce(&mut self, what: Happening, camera: Name) {
        if self.events.push(Event { what, camera, ..Event::default() }).is_err() {
            self.warnings |= Warnings::LIST_FULL;
        }
    }
}
