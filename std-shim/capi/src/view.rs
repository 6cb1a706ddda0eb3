//! The result of a tick.

use dollygrip::{Event, View};

use crate::memory::{Versioned, versioned};
use crate::rig::dg_name;
use crate::space::{dg_quat, dg_vec3};

/// `dt` was beyond 0.25 s, and the rest was dropped.
pub const DG_WARNING_TIME_DROPPED: u32 = 1;
/// The world gave an answer that makes no sense. It counted as blocked.
pub const DG_WARNING_BAD_ANSWER: u32 = 2;
/// The lens's near plane did not fit, so the view has a smaller one.
pub const DG_WARNING_NEAR_SHRUNK: u32 = 4;
/// No place was found where the eye is clear. The view may clip.
pub const DG_WARNING_TRAPPED: u32 = 8;
/// A blend joins shots that face nearly opposite ways.
pub const DG_WARNING_FRAGILE_BLEND: u32 = 16;
/// Too many blends or cameras were in play, and the older ones were collapsed into one.
pub const DG_WARNING_BLENDS_COLLAPSED: u32 = 32;
/// A list was full, and lost its least important entry.
pub const DG_WARNING_LIST_FULL: u32 = 64;
/// The stages wanted more queries than the rig's budget allows, and got fewer.
pub const DG_WARNING_OVER_BUDGET: u32 = 128;
/// A command, a pose or a custom stage named something that is not there.
pub const DG_WARNING_UNKNOWN_NAME: u32 = 256;
/// The hero moved too far for one tick with no snap or warp. The camera was carried along, and cut.
pub const DG_WARNING_HERO_JUMPED: u32 = 512;
/// The most important targets cannot all fit in the safe zone.
pub const DG_WARNING_CANNOT_FRAME: u32 = 1024;
/// The input or a command needs a feature that the program has not linked.
pub const DG_WARNING_NOT_LINKED: u32 = 2048;
/// The guard had to cut: the eye was stuck, the hero stayed hidden, or something moved into the eye.
pub const DG_WARNING_FORCED_CUT: u32 = 4096;
/// A blend found no clear way to the new camera, and cut to it.
pub const DG_WARNING_BLEND_BLOCKED: u32 = 8192;

/// The camera has become the live one.
pub const DG_HAPPENING_ACTIVATED: u32 = 0;
/// The view has jumped.
pub const DG_HAPPENING_CUT: u32 = 1;
/// The blend to the camera is over.
pub const DG_HAPPENING_BLEND_ENDED: u32 = 2;
/// The camera has played to its end.
pub const DG_HAPPENING_FINISHED: u32 = 3;

/// Something that happened. A tick that is run again gives the same numbers, so repeats can be dropped.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct dg_event {
    /// A `DG_HAPPENING_`.
    pub what: u32,
    /// To which camera.
    pub camera: dg_name,
    /// In which tick.
    pub tick: u32,
    /// How many events came before it.
    pub sequence: u32,
}

/// A character or thin object that blocks the view of the hero.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct dg_occluder {
    /// The id of its surface.
    pub id: u32,
    /// 0 is solid, 1 is gone.
    pub fade: f32,
}

/// What to draw, and what the game may want to know, in the camera's space. Set `size`; the library fills in the rest.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct dg_view {
    /// `sizeof(dg_view)`.
    pub size: u32,
    /// The live camera: the one that is shown, or is being blended to.
    pub camera: dg_name,
    /// Where the camera is.
    pub position: dg_vec3,
    /// How it is turned, ready for the engine's own camera.
    pub rotation: dg_quat,
    /// The way that it looks.
    pub forward: dg_vec3,
    /// The top of the frame.
    pub up: dg_vec3,
    /// The right of the frame.
    pub right: dg_vec3,
    /// The vertical field of view in radians.
    pub fov_y: f32,
    /// The same in degrees, as Unity and Godot take it.
    pub fov_y_degrees: f32,
    /// The horizontal field of view in degrees, as Unreal takes it.
    pub fov_x_degrees: f32,
    /// The distance to the near plane that is kept clear: draw with it. (Windows defines `near` as a macro.)
    pub near_plane: f32,
    /// The width over the height that the near plane was fitted for.
    pub aspect: f32,
    /// How far to fade the hero out as the lens nears the body: 0 is solid, 1 is gone.
    pub hero_fade: f32,
    /// Where the line through the crosshair is level with the hero. It has no shake.
    pub aim_origin: dg_vec3,
    /// Which way that line goes.
    pub aim_direction: dg_vec3,
    /// The level direction for the movement stick pushed up. It holds across a change of camera.
    pub basis_forward: dg_vec3,
    /// The same for the stick pushed right.
    pub basis_right: dg_vec3,
    /// The way that the movement stick asks the hero to go, as long as its deflection.
    pub movement: dg_vec3,
    /// The hero's feet at the moment of this view. Between ticks, draw the hero here.
    pub hero: dg_vec3,
    /// The seconds of `dt` beyond the longest tick, which were dropped.
    pub dropped_time: f64,
    /// From a combat camera: how far to turn the fighters left in this tick, to line them up with the shot.
    pub line_up_degrees: f32,
    /// A doorway that lies between the eye and the hero, so that the game can hold the door, or 0.
    pub doorway: dg_name,
    /// Ticks so far.
    pub tick: u32,
    /// Cuts so far. When it changes, reset whatever spans frames, such as motion blur.
    pub cuts: u32,
    /// `DG_WARNING_` flags: what had to be dropped or worked round.
    pub warnings: u32,
    /// How many events there are.
    pub event_count: u32,
    /// How many occluders there are.
    pub occluder_count: u32,
    /// Zero.
    pub reserved: u32,
    /// What happened in this tick, in order.
    pub events: [dg_event; 16],
    /// What to fade out.
    pub occluders: [dg_occluder; 16],
    /// The whole height of the frame if the lens is orthographic, and otherwise 0. Draw with it in place of the field of view.
    pub orthographic_height: f64,
}

versioned!(dg_view.occluders: [dg_occluder; 16]);

/// As many items as fit, and their number.
pub(crate) fn listed<T: Copy + Default, const N: usize>(items: impl Iterator<Item = T>) -> ([T; N], u32) {
    let (mut list, mut count) = ([T::default(); N], 0);
    for (place, item) in list.iter_mut().zip(items) {
        (*place, count) = (item, count + 1);
    }
    (list, count)
}

impl From<&Event> for dg_event {
    fn from(event: &Event) -> Self {
        Self { what: event.what as u32, camera: event.camera.0, tick: event.tick, sequence: event.sequence }
    }
}

impl From<View> for dg_view {
    fn from(view: View) -> Self {
        let [aim_origin, aim_direction] = view.aim_ray().map(dg_vec3::from);
        let [basis_forward, basis_right] = view.basis().map(dg_vec3::from);
        let (occluders, occluder_count) = listed(view.occluders().map(|(id, fade)| dg_occluder { id, fade }));
        let (events, event_count) = listed(view.events().iter().map(dg_event::from));
        Self {
            size: Self::SIZE,
            camera: view.camera().0,
            position: view.position().into(),
            rotation: view.rotation().into(),
            forward: view.forward().into(),
            up: view.up().into(),
            right: view.right().into(),
            fov_y: view.fov_y(),
            fov_y_degrees: view.fov_y_degrees(),
            fov_x_degrees: view.fov_x_degrees(),
            near_plane: view.near(),
            aspect: view.aspect(),
            hero_fade: view.hero_fade(),
            aim_origin,
            aim_direction,
            basis_forward,
            basis_right,
            movement: view.movement().into(),
            hero: view.hero().into(),
            dropped_time: view.dropped_time(),
            line_up_degrees: view.line_up_degrees(),
            doorway: view.doorway().unwrap_or_default().0,
            tick: view.tick(),
            cuts: view.cuts(),
            warnings: view.warnings().0,
            event_count,
            occluder_count,
            reserved: 0,
            events,
            occluders,
            orthographic_height: view.orthographic_height().unwrap_or_default().into(),
        }
    }
}
