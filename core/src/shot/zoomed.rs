//! How far a shot is zoomed in.

use crate::math::Ratio;
use crate::schema::state;

state! {
    /// The shares that a zoom takes off. Both are 0 with no zoom.
    #[derive(Copy)]
    pub(crate) struct Zoomed {
        /// Off the frame's height, and so off shakes and kicks.
        pub frame: Ratio,
        /// Off the turns of the stick and the mouse.
        pub look: Ratio,
    }
}

impl Zoomed {
    /// With `share` of another camera's added, as in a blend.
    pub fn plus(self, other: Self, share: Ratio) -> Self {
        Self { frame: self.frame + other.frame * share, look: self.look + other.look * share }
    }
}
