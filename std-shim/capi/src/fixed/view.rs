//! The result of a tick, in fixed point, and its matrices.

use dollygrip::core::View;
use dollygrip::core::math::{Real, Turn};

use super::numbers::*;
use crate::memory::{self, Versioned, versioned};
use crate::rig::dg_name;
use crate::status::*;
use crate::view::{dg_event, listed};

/// A character or thin object that blocks the view of the hero.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct dg_fixed_occluder {
    /// The id of its surface.
    pub id: u32,
    /// 0 is solid, `DG_FIXED_UNIT` is gone.
    pub fade: i32,
}

/// What to draw, and what the game may want to know. Set `size`; the library fills in the rest.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct dg_fixed_view {
    /// `sizeof(dg_fixed_view)`.
    pub size: u32,
    /// The live camera: the one that is shown, or is being blended to.
    pub camera: dg_name,
    /// Where the camera is.
    pub position: dg_fixed_point,
    /// How it is turned. It looks down its own -Z, with +Y up.
    pub rotation: dg_fixed_quat,
    /// The vertical field of view. A whole turn is 2^32.
    pub fov_y: i32,
    /// The distance to the near plane that is kept clear, with 16 fraction bits.
    pub near_plane: i32,
    /// The width over the height that the near plane was fitted for, with 16 fraction bits.
    pub aspect: i32,
    /// How far to fade the hero out as the lens nears the body: 0 is solid, `DG_FIXED_UNIT` is gone.
    pub hero_fade: i32,
    /// The hero's feet at the moment of this view. Between ticks, draw the hero here.
    pub hero: dg_fixed_point,
    /// Where the line through the crosshair is level with the hero. It has no shake.
    pub aim_origin: dg_fixed_point,
    /// The direction of that line.
    pub aim_direction: dg_fixed_vec3,
    /// The level direction for the movement stick pushed up. It holds across a change of camera.
    pub basis_forward: dg_fixed_vec3,
    /// The same for the stick pushed right.
    pub basis_right: dg_fixed_vec3,
    /// The way that the movement stick asks the hero to go, as long as its deflection, with 16 fraction bits.
    pub movement: dg_fixed_vec3,
    /// From a combat camera: how far to turn the fighters left in this tick. A whole turn is 2^32.
    pub line_up: i32,
    /// A doorway that lies between the eye and the hero, so that the game can hold the door, or 0.
    pub doorway: dg_name,
    /// Ticks so far.
    pub tick: u32,
    /// Cuts so far. When it changes, reset whatever spans frames.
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
    pub occluders: [dg_fixed_occluder; 16],
    /// The whole height of the frame if the lens is orthographic, with 16 fraction bits, and otherwise 0.
    pub orthographic_height: i32,
    /// Zero.
    pub reserved_2: u32,
}

versioned!(dg_fixed_view.reserved_2: u32);

/// A 4 × 4 matrix that multiplies column vectors, as in glTF and OpenGL.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct dg_fixed_matrix {
    /// Column by column, with 16 fraction bits, as `glLoadMatrixx` takes it.
    pub entries: [i32; 16],
}

impl From<&View> for dg_fixed_view {
    fn from(view: &View) -> Self {
        let fading = view.report.occluders().iter().map(|it| dg_fixed_occluder { id: it.id, fade: it.fade.to_bits() });
        let (occluders, occluder_count) = listed(fading);
        let (events, event_count) = listed(view.report.events().iter().map(dg_event::from));
        Self {
            size: Self::SIZE,
            camera: view.camera.0,
            position: view.eye.into(),
            rotation: view.rotation.into(),
            fov_y: view.lens.fov_y.to_bits() as i32,
            near_plane: view.lens.near.to_bits(),
            aspect: view.aspect.to_bits(),
            hero_fade: view.hero_fade.to_bits(),
            hero: view.hero.into(),
            aim_origin: view.aim.origin.into(),
            aim_direction: view.aim.direction.into(),
            basis_forward: view.basis.forward.into(),
            basis_right: view.basis.right.into(),
            movement: view.basis.movement.into(),
            line_up: view.report.line_up.to_bits() as i32,
            doorway: view.report.doorway.unwrap_or_default().0,
            tick: view.tick,
            cuts: view.cuts,
            warnings: view.report.warnings.0,
            event_count,
            occluder_count,
            reserved: 0,
            events,
            occluders,
            orthographic_height: view.lens.orthographic_height().unwrap_or_default().to_bits(),
            reserved_2: 0,
        }
    }
}

/// The view matrix, from the world to the eye's space, and the projection from there to OpenGL's clip space. The eye
/// must be within 32 km of the origin. `far_plane` has 16 fraction bits; if it is not beyond the near plane, as with
/// 0, there is none, or for an orthographic view it is 256 m beyond.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_view_matrices_fixed(
    view: *const dg_fixed_view,
    far_plane: i32,
    view_matrix: *mut dg_fixed_matrix,
    projection: *mut dg_fixed_matrix,
    error: *mut dg_error,
) -> dg_status {
    unsafe {
        report(error, || {
            let (given, mut view) = (memory::read("view", view)?, View::default());
            let out = [memory::usable("view_matrix", view_matrix)?, memory::usable("projection", projection)?];
            let positive = |name, bits| within(name, bits, 1..=i32::MAX);
            (view.eye, view.rotation) = (given.position.into(), given.rotation.into());
            view.lens.fov_y = Turn::from_bits(positive("the view's fov_y", given.fov_y)?.into());
            view.lens.near = Real::from_bits(positive("the view's near_plane", given.near_plane)?);
            view.aspect = Real::from_bits(positive("the view's aspect", given.aspect)?);
            if within("the view's orthographic_height", given.orthographic_height, 0..=i32::MAX)? > 0 {
                view.lens = view.lens.with_orthographic_height(Real::from_bits(given.orthographic_height));
            }
            let far = Real::from_bits(within("far_plane", far_plane, 0..=i32::MAX)?);
            for (out, matrix) in out.into_iter().zip([view.view_matrix(), view.projection_matrix(far)]) {
                out.write(dg_fixed_matrix { entries: matrix.to_bits() });
            }
            Ok(())
        })
    }
}
