//! Recoil: a turn of the view and of the aim, which recovers by itself.

use crate::degrees;
use crate::input::Recoil;
use crate::math::{Dt, HalfLife, Seconds, Turn, YawPitch};
use crate::schema::state;

/// However long the burst, the aim climbs no further.
const MOST: Turn = degrees!(45);
/// Too small to see: what is left is dropped, so that the view comes to rest.
const UNSEEN: Turn = degrees!(0.0005);

state! {
    /// What is shown is `thrown` less `coming`: both decay exactly, at any tick rate.
    pub(super) struct RecoilState {
        thrown: YawPitch,
        coming: YawPitch,
        wait: Seconds,
        rise: HalfLife,
        recovery: HalfLife,
    }
}

impl RecoilState {
    pub fn is_still(&self) -> bool {
        self.thrown.is_zero() && self.coming.is_zero()
    }

    pub fn add(&mut self, recoil: &Recoil) {
        for ((thrown, coming), turn) in
            self.thrown.each_mut().zip(self.coming.each_mut()).zip([recoil.yaw, recoil.pitch])
        {
            let total = (*thrown + turn).limited(MOST);
            (*thrown, *coming) = (total, *coming + (total - *thrown));
        }
        (self.wait, self.rise, self.recovery) = (recoil.hold, recoil.rise, recoil.recovery);
    }

    pub fn step(&mut self, dt: Dt) -> YawPitch {
        if self.is_still() {
            return self.thrown;
        }
        if dt > Dt::ZERO {
            let recovering = (dt.seconds() - self.wait).max(Seconds::ZERO).to_dt();
            self.wait = (self.wait - dt).max(Seconds::ZERO);
            let decay =
                |pair: YawPitch, left| pair.map(|turn| if turn.abs() > UNSEEN { turn * left } else { Turn::ZERO });
            // What is still coming recovers too, or a slow rise would swing the view the wrong way.
            let kept = if recovering > Dt::ZERO { self.recovery.left(recovering) } else { crate::math::Ratio::ONE };
            (self.thrown, self.coming) = (decay(self.thrown, kept), decay(self.coming, self.rise.left(dt) * kept));
        }
        self.thrown - self.coming
    }
}
