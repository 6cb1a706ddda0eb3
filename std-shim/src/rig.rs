//! A rig that owns its bytes.

use dollygrip_core::fields::{Doorway, Field, Flow};
use dollygrip_core::internal::Checked;
use dollygrip_core::rig::{Features, RigError, presets};
use dollygrip_core::select::{Sequence, Zone};
use dollygrip_core::shots::{Camera, Modifier};
use dollygrip_core::{Name, overlay::Shake, rail::Rail, route::Room};

#[derive(Clone, Debug)]
enum Bytes {
    Static(&'static [u8]),
    #[cfg(feature = "std")]
    Shared(std::sync::Arc<[u8]>),
}

/// Cameras, zones and blend rules. Clones share their bytes, so one rig serves any number of players.
#[derive(Clone, Debug)]
pub struct Rig {
    bytes: Bytes,
    checked: Checked,
    features: &'static Features,
}

#[allow(clippy::result_large_err)]
impl Rig {
    /// A 4 m boom that the player swings round. It drifts behind the run, turns toward room and shortens before walls.
    pub fn third_person() -> Self {
        Self::preset(presets::THIRD_PERSON)
    }

    /// A 2 m boom over the right shoulder, for aiming. It never turns by itself, and tucks in beside walls.
    pub fn shoulder() -> Self {
        Self::preset(presets::SHOULDER)
    }

    /// A camera that frames a fight: it backs away until the hero and the targets fit, and closes in as they die.
    pub fn arena() -> Self {
        Self::preset(presets::ARENA)
    }

    /// Full Spectrum Warrior's camera: 80° wide, looking round corners, and flying from one hero to the next.
    pub fn squad() -> Self {
        Self::preset(presets::SQUAD)
    }

    /// A boom behind a car, a boat or a plane. Give the input the vehicle's facing, and its up for loops and rolls.
    pub fn vehicle() -> Self {
        Self::preset(presets::VEHICLE)
    }

    /// An orthographic view down -Z of a game in the XY plane.
    pub fn side_scroller() -> Self {
        Self::preset(presets::SIDE_SCROLLER)
    }

    /// An orthographic view from above and a little to the south.
    pub fn top_down() -> Self {
        Self::preset(presets::TOP_DOWN)
    }

    /// One view that keeps every player in frame. Give it [`Input::group`](crate::Input::group).
    pub fn coop() -> Self {
        Self::preset(presets::COOP)
    }

    fn preset(bytes: &'static [u8]) -> Self {
        Self::from_static(bytes).expect("a test loads every preset")
    }

    /// From baked bytes that are part of the program. It needs no allocator.
    pub fn from_static(bytes: &'static [u8]) -> Result<Self, RigError> {
        dollygrip_core::Rig::load(bytes).map(Self::from_loaded)
    }

    /// From a rig that the core has loaded from static bytes. It keeps the [`Features`] that it was loaded with, so a
    /// program that makes its rigs only in this way links no others.
    pub fn from_loaded(rig: dollygrip_core::Rig<'static>) -> Self {
        Self { bytes: Bytes::Static(rig.bytes()), checked: *rig.checked(), features: rig.features() }
    }

    /// From a copy of baked bytes.
    #[cfg(feature = "std")]
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RigError> {
        dollygrip_core::Rig::load(bytes).map(Self::from)
    }

    /// Runs `build` once to learn how many bytes it needs, and again with those.
    #[cfg(feature = "std")]
    pub(crate) fn built(
        build: impl Fn(dollygrip_core::rig::RigBuilder<'_>) -> Result<dollygrip_core::Rig<'_>, RigError>,
    ) -> Result<Self, RigError> {
        let build_in = |room: &mut [u8]| build(dollygrip_core::rig::RigBuilder::new(room)).map(Self::from);
        match build_in(&mut []) {
            Err(RigError::NoRoom { needed }) => build_in(&mut vec![0; needed]),
            other => other,
        }
    }

    /// This rig with just these chunks, in place of any that it had. For one with no heap, see
    /// [`core::Rig::with_chunks`](dollygrip_core::Rig::with_chunks).
    #[cfg(feature = "std")]
    pub fn with_chunks(&self, chunks: &[crate::Chunk<'_>]) -> Result<Self, RigError> {
        let join_in = |room: &mut [u8]| self.fixed().with_chunks(chunks, room).map(Self::from);
        let joined = match join_in(&mut []) {
            Err(RigError::NoRoom { needed }) => join_in(&mut vec![0; needed]),
            other => other,
        };
        Ok(Self { features: self.features, ..joined? })
    }

    /// The baked bytes.
    pub fn bytes(&self) -> &[u8] {
        match &self.bytes {
            Bytes::Static(bytes) => bytes,
            #[cfg(feature = "std")]
            Bytes::Shared(bytes) => bytes,
        }
    }

    /// The text of a camera, a zone or any other entry, such as [`View::camera`](crate::View::camera).
    pub fn text_of(&self, name: Name) -> Option<&str> {
        let rig = self.fixed();
        macro_rules! in_any {
            ($($table:ty),*) => { None$(.or_else(|| rig.text_of::<$table>(name)))* };
        }
        in_any!(Camera, Zone, Modifier, Rail, Sequence, Shake, Field, Doorway, Flow, Room)
    }

    /// As the core takes it.
    pub fn fixed(&self) -> dollygrip_core::Rig<'_> {
        dollygrip_core::Rig::reopen(self.bytes(), &self.checked, self.features)
    }
}

#[cfg(feature = "std")]
impl From<dollygrip_core::Rig<'_>> for Rig {
    fn from(rig: dollygrip_core::Rig<'_>) -> Self {
        Self { bytes: Bytes::Shared(rig.bytes().into()), checked: *rig.checked(), features: &Features::ALL }
    }
}
