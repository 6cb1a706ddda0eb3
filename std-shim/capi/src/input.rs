//! One tick's input.

use dollygrip::{CameraPose, Error, Input, ModifierWeight, Name, Target};

use crate::memory::{self, Lent, Versioned, versioned};
use crate::rig::dg_name;
use crate::space::{dg_quat, dg_vec2, dg_vec3};
use crate::status::*;

/// One tick takes at least this many targets.
pub const DG_MOST_TARGETS: usize = 64;
/// One tick takes at least this many poses.
pub const DG_MOST_POSES: usize = 8;
/// One tick takes at least this many weights of modifiers.
pub const DG_MOST_MODIFIERS: usize = 8;
/// One tick takes at least this many commands.
pub const DG_MOST_COMMANDS: usize = 16;

/// An enemy, a joint or any other named thing that cameras may frame or follow. Start from `dg_target_init`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct dg_target {
    /// `sizeof(dg_target)`.
    pub size: u32,
    /// Tells it from the others, from tick to tick.
    pub name: dg_name,
    /// Where it is.
    pub position: dg_vec3,
    /// How it is turned. Its front is the space's `forward`, which a rig calls -Z.
    pub rotation: dg_quat,
    /// The radius of its sphere, or `DG_USUAL_RADIUS`.
    pub radius: f64,
    /// How much it counts, 0 to 1000. At 0 it is never framed, but things can still ride on it.
    pub weight: f64,
    /// For an animated joint: the sphere that is framed holds still while the joint is this near to its centre.
    pub inner: f64,
    /// And it is never further from the joint than this.
    pub outer: f64,
    /// Where not everything fits in the frame, higher tiers win: 0 to 255. The hero's is usually 100.
    pub tier: u32,
    /// Zero.
    pub reserved: u32,
}

/// As a target's radius: half a metre, in any space.
pub const DG_USUAL_RADIUS: f64 = -1.0;

/// Where the game wants a camera with the `supplied` behaviour.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct dg_camera_pose {
    /// `sizeof(dg_camera_pose)`.
    pub size: u32,
    /// Which camera.
    pub camera: dg_name,
    /// Its eye.
    pub position: dg_vec3,
    /// How it is turned.
    pub rotation: dg_quat,
    /// Its vertical field of view, 1 to 170, or 0 for the rig's.
    pub fov_y_degrees: f64,
}

/// How much of a modifier the game wants in one tick.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct dg_modifier_weight {
    /// `sizeof(dg_modifier_weight)`.
    pub size: u32,
    /// Which modifier.
    pub modifier: dg_name,
    /// 0 to 1. A change is eased over the modifier's `time`.
    pub weight: f64,
}

/// What the game reports in one tick, in the camera's space. Zero is the default of every field but `size`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct dg_input {
    /// `sizeof(dg_input)`.
    pub size: u32,
    /// Not 0 while the hero is off the ground.
    pub airborne: u32,
    /// Where the hero stands.
    pub feet: dg_vec3,
    /// The way that they face, or zero if that is not known.
    pub facing: dg_vec3,
    /// The look stick as it comes from the pad, -1 to 1. It is a rate.
    pub stick: dg_vec2,
    /// Degrees of mouse movement since the last tick.
    pub mouse: dg_vec2,
    /// The movement stick, -1 to 1, which the view hands back as a direction.
    pub movement: dg_vec2,
    /// The view's width over its height, 0.1 to 10, or 0 for 16:9.
    pub aspect: f64,
    /// Wall-clock seconds since the last tick, for slow motion, or 0 if they are `dt`.
    pub real_dt: f64,
    /// Which way is up, as on a small planet, or zero for the platform's or the world's.
    pub up: dg_vec3,
    /// Where `platform` is.
    pub platform_position: dg_vec3,
    /// How it is turned.
    pub platform_rotation: dg_quat,
    /// The lift, train or turntable that the camera should ride with, or 0.
    pub platform: dg_name,
    /// The player state, by which cameras are filtered.
    pub state: dg_name,
    /// Who the hero is. When it changes, the camera cuts or flies to the new one.
    pub hero: dg_name,
    /// How many targets there are.
    pub target_count: u32,
    /// How many poses there are.
    pub pose_count: u32,
    /// Zero.
    pub reserved: u32,
    /// Enemies and other named things. One that is no longer listed is gone.
    pub targets: *const dg_target,
    /// Poses for cameras with the `supplied` behaviour.
    pub poses: *const dg_camera_pose,
    /// How many weights of modifiers there are.
    pub modifier_count: u32,
    /// Zero.
    pub reserved_2: u32,
    /// How much of each modifier the game wants. One that is no longer listed eases out.
    pub modifiers: *const dg_modifier_weight,
    /// From the feet to the pivot, up to 100 m, or 0 for the rig's. A change is eased, below any ceiling.
    pub pivot_height: f64,
    /// The length that the player wants of a follow or shoulder camera's boom, up to 1000 m, or 0 for the rig's.
    pub boom_length: f64,
}

versioned!(dg_target.reserved: u32, dg_camera_pose.fov_y_degrees: f64, dg_input.poses: *const dg_camera_pose);
versioned!(dg_modifier_weight.weight: f64);

/// Makes an unturned target of the usual radius, with a weight of 1, in tier 0. `size` is `sizeof(dg_target)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_target_init(
    target: *mut dg_target,
    size: usize,
    name: dg_name,
    position: dg_vec3,
    error: *mut dg_error,
) -> dg_status {
    let (rotation, radius) = ([0.0, 0.0, 0.0, 1.0].into(), DG_USUAL_RADIUS);
    let usual =
        dg_target { size: dg_target::SIZE, name, position, rotation, radius, weight: 1.0, ..Default::default() };
    unsafe { report(error, || Lent::sized("target", target, size).map(|target| target.write(usual))) }
}

/// Applies a setting, unless it is zero.
fn unless_zero<T, V: Default + PartialEq>(to: T, value: V, set: impl FnOnce(T, V) -> T) -> T {
    if value == V::default() { to } else { set(to, value) }
}

impl dg_target {
    fn converted(self) -> Result<Target> {
        memory::unused("a target", self.reserved)?;
        let too_high = Error::BadNumber { name: "a target's tier", value: self.tier.into(), range: [0.0, 255.0] };
        let target = Target::new(Name(self.name), self.position)
            .rotation(self.rotation)
            .weight(self.weight)
            .joint(self.inner, self.outer)
            .tier(self.tier.try_into().map_err(|_| too_high)?);
        Ok(if self.radius == DG_USUAL_RADIUS { target } else { target.radius(self.radius) })
    }
}

impl dg_camera_pose {
    fn converted(self) -> Result<CameraPose> {
        let pose = CameraPose::new(Name(self.camera), self.position, self.rotation);
        Ok(unless_zero(pose, self.fov_y_degrees, CameraPose::fov_y_degrees))
    }
}

impl dg_modifier_weight {
    fn converted(self) -> Result<ModifierWeight> {
        Ok(ModifierWeight::new(Name(self.modifier), self.weight))
    }
}

pub(crate) unsafe fn gather<From: Versioned, To, const MOST: usize>(
    list: &mut heapless::Vec<To, MOST>,
    [one, many]: [&'static str; 2],
    (start, count): (*const From, usize),
    convert: fn(From) -> Result<To>,
) -> Result {
    let too_many = || floatless(Error::TooMany { what: many, most: MOST });
    if count > MOST {
        return Err(too_many());
    }
    unsafe { memory::each(one, start, count, |item| list.push(convert(item)?).map_err(|_| too_many())) }
}

/// Checks the caller's input, and lends it to `tick`.
pub(crate) unsafe fn with_input<T>(input: *const dg_input, tick: impl FnOnce(&Input<'_>) -> Result<T>) -> Result<T> {
    let given = unsafe { memory::read("input", input) }?;
    memory::unused("input", given.reserved | given.reserved_2)?;
    let mut targets = heapless::Vec::<_, DG_MOST_TARGETS>::new();
    let mut poses = heapless::Vec::<_, DG_MOST_POSES>::new();
    let mut modifiers = heapless::Vec::<_, DG_MOST_MODIFIERS>::new();
    let (spheres, supplied) = ((given.targets, given.target_count as usize), (given.poses, given.pose_count as usize));
    let weights = (given.modifiers, given.modifier_count as usize);
    unsafe {
        gather(&mut targets, ["a target", "targets"], spheres, dg_target::converted)?;
        gather(&mut poses, ["a pose", "camera poses"], supplied, dg_camera_pose::converted)?;
        gather(&mut modifiers, ["a modifier's weight", "modifier weights"], weights, dg_modifier_weight::converted)?;
    }
    let mut input = Input::new(given.feet)
        .airborne(given.airborne != 0)
        .stick(given.stick)
        .mouse(given.mouse)
        .movement(given.movement)
        .state(Name(given.state))
        .hero(Name(given.hero))
        .targets(&targets)
        .poses(&poses)
        .modifiers(&modifiers);
    input = unless_zero(input, given.facing, Input::facing);
    input = unless_zero(input, given.aspect, Input::aspect);
    input = unless_zero(input, given.real_dt, Input::real_dt);
    input = unless_zero(input, given.up, Input::up);
    input = unless_zero(input, given.pivot_height, Input::pivot_height);
    input = unless_zero(input, given.boom_length, Input::boom_length);
    if given.platform != 0 {
        input = input.platform(Name(given.platform), given.platform_position, given.platform_rotation);
    }
    tick(&input)
}
