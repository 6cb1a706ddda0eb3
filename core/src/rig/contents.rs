//! The top level of a rig.

use crate::blend::BlendRule;
use crate::director::MovementSettings;
use crate::fields::{Doorway, Field, Flow};
use crate::guard::GuardSettings;
use crate::lens::Lens;
use crate::math::Real;
use crate::overlay::Shake;
use crate::probe::Budget;
use crate::rail::Rail;
use crate::route::Room;
use crate::schema::{Entry, List, Ref, settings};
use crate::select::{Sequence, Zone};
use crate::shots::LayerRule;
use crate::shots::{Camera, FadeSettings, Modifier};
use crate::subjects::{HeroSettings, TargetSettings};

settings! {
    /// The top level of a rig.
    pub struct Contents {
        /// The cameras. Until another is chosen, the first is shown.
        camera: List<Camera> = List::EMPTY;
        /// A camera that is always submitted, and is older than any other. Without one, a hero who leaves every zone
        /// keeps the last zone's cameras.
        default_camera: Option<Ref<Camera>> = None;
        /// Volumes that submit cameras and modifiers while the hero is inside.
        zone: List<Zone> = List::EMPTY;
        /// Blends for particular pairs of cameras.
        blend: List<BlendRule> = List::EMPTY;
        /// Changes that ease in on whichever camera is live.
        modifier: List<Modifier> = List::EMPTY;
        /// Splines for cameras to ride on, or be driven by.
        rail: List<Rail> = List::EMPTY;
        /// Timed sequences of shots.
        sequence: List<Sequence> = List::EMPTY;
        /// Shakes that the game can start.
        shake: List<Shake> = List::EMPTY;
        /// Attractors, repulsors and charges.
        field: List<Field> = List::EMPTY;
        /// Volumes, and the links between them, through which flybys find their way.
        room: List<Room> = List::EMPTY;
        /// How much the surfaces of some layers count in soft avoidance.
        layer: List<LayerRule> = List::EMPTY;
        /// How things that block the view are faded.
        fade: FadeSettings = FadeSettings::new();
        /// The hero's size and lag.
        hero: HeroSettings = HeroSettings::new();
        /// How the eye is kept clear and the hero in sight.
        guard: GuardSettings = GuardSettings::new();
        /// How the movement stick keeps its meaning.
        movement: MovementSettings = MovementSettings::new();
        /// How many soft queries the cameras may make.
        budget: Budget = Budget::new();
        /// How targets count in framing.
        targets: TargetSettings = TargetSettings::new();
        /// Openings that draw the eye through, and that the view reports.
        doorway: List<Doorway> = List::EMPTY;
        /// Arrows that bend the eye's path.
        flow: List<Flow> = List::EMPTY;
    }
    rules |it, _rig| {
        !it.camera.is_empty() => camera "must have at least one entry";
    }
}

impl Contents {
    /// Whether it has more to it than one camera that is always shown.
    pub(crate) fn needs_selection(&self) -> bool {
        self.camera.len() > 1 || self.default_camera.is_some() || !self.zone.is_empty() || !self.sequence.is_empty()
    }

    /// The radius of the sphere that the guard keeps clear round an eye with this lens.
    pub(crate) fn eye_radius(&self, lens: &Lens, aspect: Real) -> Real {
        self.radius_round(lens.corner(aspect))
    }

    /// The same, given the distance from the eye to the near plane's corners.
    pub(crate) fn radius_round(&self, corner: Real) -> Real {
        (corner + self.guard.skin).min(self.hero.clearance.max(self.guard.skin * 2))
    }
}

macro_rules! tables {
    ($($field:ident: $entry:ty,)*) => {$(
        impl Entry for $entry {
            const TABLE: &'static str = stringify!($field);

            fn table(contents: &Contents) -> List<Self> {
                contents.$field
            }
        }
    )*};
}

tables! {
    camera: Camera,
    zone: Zone,
    modifier: Modifier,
    rail: Rail,
    sequence: Sequence,
    shake: Shake,
    field: Field,
    doorway: Doorway,
    flow: Flow,
    room: Room,
}
