//! One tick's input, in fixed point.

use dollygrip::Name;
use dollygrip::core::Input;
use dollygrip::core::input::Platform;
use dollygrip::core::math::{Dt, Point, Ratio, Real, Rigid, Turn, Vec2};
use dollygrip::core::subjects::Target;

use super::numbers::*;
use crate::input::{DG_MOST_TARGETS, gather};
use crate::memory::{self, versioned};
use crate::rig::dg_name;
use crate::status::*;

/// An unturned sphere that cameras may frame or follow.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct dg_fixed_target {
    /// `sizeof(dg_fixed_target)`.
    pub size: u32,
    /// Tells it from the others, from tick to tick.
    pub name: dg_name,
    /// Where it is.
    pub position: dg_fixed_point,
    /// Its radius, up to 1000 m, with 16 fraction bits.
    pub radius: i32,
    /// How much it counts, up to 1000, with 16 fraction bits. At 0 it is never framed.
    pub weight: i32,
    /// Where not everything fits in the frame, higher tiers win: 0 to 255. The hero's is usually 100.
    pub tier: i32,
    /// Zero.
    pub reserved: u32,
}

/// What the game reports in one tick. Zero is the default of every field but `size`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct dg_fixed_input {
    /// `sizeof(dg_fixed_input)`.
    pub size: u32,
    /// Not 0 while the hero is off the ground.
    pub airborne: u32,
    /// Where the hero stands.
    pub feet: dg_fixed_point,
    /// The way that they face, or zero if that is not known.
    pub facing: dg_fixed_vec3,
    /// Which way is up, or zero for the platform's or the world's.
    pub up: dg_fixed_vec3,
    /// The look stick, from `-DG_FIXED_UNIT` to `DG_FIXED_UNIT`. It is a rate.
    pub stick: dg_fixed_vec2,
    /// Mouse movement since the last tick. A whole turn is 2^32.
    pub mouse: dg_fixed_vec2,
    /// The movement stick, in the same range as `stick`, which the view hands back as a direction.
    pub movement: dg_fixed_vec2,
    /// The view's width over its height, 0.1 to 10, with 16 fraction bits, or 0 for 16:9.
    pub aspect: i32,
    /// The lift, train or turntable that the camera should ride with, or 0.
    pub platform: dg_name,
    /// Where `platform` is.
    pub platform_position: dg_fixed_point,
    /// How it is turned.
    pub platform_rotation: dg_fixed_quat,
    /// From the feet to the pivot, up to 100 m, with 16 fraction bits, or 0 for the rig's.
    pub pivot_height: i32,
    /// The length that the player wants of the boom, up to 1000 m, with 16 fraction bits, or 0 for the rig's.
    pub boom_length: i32,
    /// The player state, by which cameras are filtered.
    pub state: dg_name,
    /// Who the hero is. When it changes, the camera cuts or flies to the new one.
    pub hero: dg_name,
    /// Enemies and other named things. One that is no longer listed is gone.
    pub targets: *const dg_fixed_target,
    /// How many targets there are.
    pub target_count: usize,
}

versioned!(dg_fixed_target.reserved: u32, dg_fixed_input.target_count: usize);

/// A number from `least` bits to `most` whole units.
fn real(name: &str, bits: i32, least: i32, most: i32) -> Result<Real> {
    within(name, bits, least..=most * DG_FIXED_ONE).map(Real::from_bits)
}

/// The same, or nothing for zero.
fn unless_zero(name: &str, bits: i32, least: i32, most: i32) -> Result<Option<Real>> {
    (bits != 0).then(|| real(name, bits, least, most)).transpose()
}

fn deflection(name: &str, stick: dg_fixed_vec2) -> Result<Vec2> {
    let part = |bits| within(name, bits, -DG_FIXED_UNIT..=DG_FIXED_UNIT).map(Ratio::from_bits);
    Ok(Vec2::new(part(stick.x)?, part(stick.y)?))
}

impl dg_fixed_target {
    fn converted(self) -> Result<Target> {
        memory::unused("a target", self.reserved)?;
        Ok(Target::new()
            .name(Name(self.name))
            .position(Point::from(self.position))
            .radius(real("a target's radius", self.radius, 0, 1000)?)
            .weight(real("a target's weight", self.weight, 0, 1000)?)
            .tier(within("a target's tier", self.tier, 0..=255)? as u32))
    }
}

/// Checks the caller's input, and lends it to `tick`.
pub(super) unsafe fn with_fixed_input<T>(
    dt: i32,
    input: *const dg_fixed_input,
    tick: impl FnOnce(&Input<'_>) -> Result<T>,
) -> Result<T> {
    let given = unsafe { memory::read("input", input) }?;
    let mut targets = heapless::Vec::<_, DG_MOST_TARGETS>::new();
    let listed = (given.targets, given.target_count);
    unsafe { gather(&mut targets, ["a target", "targets"], listed, dg_fixed_target::converted) }?;

    let mut input = Input::new(Dt::from_bits(within("dt", dt, 0..=i32::MAX)?), given.feet.into());
    input.targets = &targets;
    let (hero, controls) = (&mut input.reading.hero, &mut input.reading.controls);
    (hero.facing, hero.airborne) = (given.facing.dir(), given.airborne != 0);
    (hero.state, hero.id) = (Name(given.state), Name(given.hero));
    hero.pivot_height = unless_zero("pivot_height", given.pivot_height, 0, 100)?;
    controls.stick = deflection("stick", given.stick)?;
    controls.movement = deflection("movement", given.movement)?;
    controls.mouse = [given.mouse.x, given.mouse.y].map(|bits| Turn::from_bits(bits.into()));
    controls.boom_length = unless_zero("boom_length", given.boom_length, 0, 1000)?;
    input.reading.aspect = unless_zero("aspect", given.aspect, DG_FIXED_ONE / 10, 10)?;
    input.reading.up = given.up.dir();
    input.reading.platform = (given.platform != 0).then(|| {
        let pose = Rigid { position: given.platform_position.into(), rotation: given.platform_rotation.into() };
        Platform::new(Name(given.platform), pose)
    });
    tick(&input)
}
