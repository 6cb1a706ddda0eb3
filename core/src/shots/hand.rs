//! Telling a movement of the mouse from the tremor of a hand that rests on it.

use crate::half_life;
use crate::math::{Dt, HalfLife, Turn};
use crate::schema::state;

const MEMORY: HalfLife = half_life!(0.15);
/// Less than this is forgotten, so that a still mouse costs nothing.
const TRACE: Turn = crate::degrees!(0.001);

state! {
    /// The mouse's recent movement. Both sums fade with time, so they are the same at any tick rate.
    pub(crate) struct Hand {
        /// How far it has got, to the right and up.
        net: [Turn; 2],
        /// How far it has travelled, whichever way.
        path: Turn,
    }
}

impl Hand {
    pub fn update(&mut self, [right, up]: [Turn; 2], real_dt: Dt) {
        if self.path == Turn::ZERO && self.net == [Turn::ZERO; 2] && [right, up] == self.net {
            return;
        }
        if self.path > TRACE {
            let kept = MEMORY.left(real_dt);
            *self = Self { net: self.net.map(|net| net * kept), path: self.path * kept };
        } else {
            *self = Self::default();
        }
        let [net_right, net_up] = self.net;
        *self = Self { net: [net_right + right, net_up + up], path: self.path + right.abs() + up.abs() };
    }

    /// Whether it is getting somewhere. A slow tremor stays within `tremor`, and a fast one of any size mostly
    /// retraces its own path.
    pub fn is_moving(&self, tremor: Turn) -> bool {
        let [right, up] = self.net;
        right.abs() + up.abs() > tremor.max(self.path.half())
    }
}
