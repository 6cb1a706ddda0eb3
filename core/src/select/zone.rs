//! Volumes that submit cameras while the hero is inside.

use heapless::Vec;

use super::Cuboid;
use crate::input::{Command, SwitchZone};
use crate::lists::insert_sorted;
use crate::math::{Point, Ratio, Real};
use crate::rig::entries::{Camera, Modifier};
use crate::rig::{CameraHeader, Rig};
use crate::schema::{Label, List, Name, Ref, settings, state};
use crate::select::SelectContext;
use crate::shape::Shape;
use crate::view::Warnings;

settings! {
    /// A volume that submits cameras and modifiers while the hero's pivot is inside.
    pub struct Zone {
        /// What commands call it.
        name: Label = Label::NONE;
        /// Where it is.
        shape: Shape = Shape::Cuboid(Cuboid::new());
        /// The cameras that it submits.
        cameras: List<Ref<Camera>> = List::EMPTY;
        /// The modifiers that it switches on.
        modifiers: List<Ref<Modifier>> = List::EMPTY;
        /// How far outside the hero must go to leave. With too little, a hero on the edge flicks between cameras.
        hysteresis: Real = crate::real!(0.3), 0..=100 "m";
        /// Above 0, its cameras have a weight that rises from 0 at its sides to 1 this far in. They are then averaged
        /// with those of other such zones, and the next camera in line has what weight is left.
        fade: Real = Real::ZERO, 0..=10000 "m";
        /// Whether its cameras are averaged, rather than the first one winning.
        average: bool = false;
        /// Whether it starts switched on.
        on: bool = true;
    }
}

/// The zones that the hero is in, in the rig's order.
pub(super) type Occupied = Vec<Name, 12>;

state! {
    /// Which zones are on, and which the hero is in.
    pub(crate) struct Zones {
        occupied: Occupied,
        /// Those that are not as the rig starts them.
        switched: Vec<Name, 64>,
    }
}

/// The code that tests the hero against zones.
#[derive(Clone, Copy)]
pub(crate) struct ZoneCode {
    pub(super) update: fn(&mut Zones, &mut SelectContext<'_>) -> Occupied,
    faded_weight: fn(&Zone, &Rig<'_>, Point) -> Ratio,
}

impl ZoneCode {
    pub const NEW: Self = Self { update: Zones::update, faded_weight: Zone::faded_weight };
}

impl Zone {
    /// The weight of its cameras with the hero's pivot at `point`, in the rig's coordinates.
    pub(crate) fn weight(&self, rig: &Rig<'_>, point: Point) -> Ratio {
        let code = rig.features().zones.filter(|_| self.fade != Real::ZERO);
        code.map_or(Ratio::ONE, |code| (code.faded_weight)(self, rig, point))
    }

    fn faded_weight(&self, rig: &Rig<'_>, point: Point) -> Ratio {
        self.shape.side(rig, point).depth.ramp(Real::ZERO, self.fade).smooth()
    }

    /// The highest priority of its cameras. A zone with none is the least important.
    fn importance(&self, rig: &Rig<'_>) -> Option<i32> {
        rig.items(self.cameras).filter_map(|camera| CameraHeader::of(camera.name(), rig)).map(|it| it.priority).max()
    }
}

impl Zones {
    /// Gives the zones that the hero was in before.
    fn update(&mut self, context: &mut SelectContext<'_>) -> Occupied {
        let rig = context.rig;
        for command in context.input.commands {
            if let Command::SwitchZone(switch) = command {
                self.switch(switch, context);
            }
        }
        let before = core::mem::take(&mut self.occupied);
        if rig.contents().zone.is_empty() {
            return before;
        }
        let hero = context.frame.to_rig(context.hero.pivot);
        for zone in rig.items(rig.contents().zone) {
            let name = zone.name.name();
            let margin = if before.contains(&name) { zone.hysteresis } else { Real::ZERO };
            if zone.shape.edge(rig, hero).depth >= -margin && zone.on != self.switched.contains(&name) {
                self.occupy(&zone, context);
            }
        }
        before
    }

    /// A full list loses the least important zone, and of equals the last in the rig.
    fn occupy(&mut self, zone: &Zone, context: &mut SelectContext<'_>) {
        let rig = context.rig;
        if self.occupied.is_full() {
            *context.warnings |= Warnings::LIST_FULL;
            let ranked = self.current(rig).map(|other| (other.importance(rig), other.name.name()));
            let least = ranked.reduce(|least, other| if other.0 <= least.0 { other } else { least });
            if let Some((_, least)) = least.filter(|(importance, _)| *importance < zone.importance(rig)) {
                self.occupied.retain(|name| *name != least);
            }
        }
        let _ = self.occupied.push(zone.name.name());
    }

    fn switch(&mut self, switch: &SwitchZone, context: &mut SelectContext<'_>) {
        let name = switch.zone.name();
        let Some(zone) = context.rig.find::<Zone>(name) else {
            *context.warnings |= Warnings::UNKNOWN_NAME;
            return;
        };
        self.switched.retain(|other| *other != name);
        if zone.on != switch.on {
            context.warnings.raise_unless(insert_sorted(&mut self.switched, name, |name| *name), Warnings::LIST_FULL);
        }
    }

    pub fn leave_all(&mut self) {
        self.occupied.clear();
    }

    /// The names of the zones that the hero is in.
    pub fn occupied(&self) -> &[Name] {
        &self.occupied
    }

    /// The settings of the zones that the hero is in.
    pub fn current(&self, rig: &Rig<'_>) -> impl Iterator<Item = Zone> {
        self.occupied.iter().filter_map(|name| rig.find(*name))
    }
}
