//! What a camera is doing, and why.

use core::ffi::c_void;

use dollygrip::Name;
use dollygrip::core::math::Ratio;
use dollygrip::debug::{Figure, Mark};

use crate::camera::{dg_camera, inspect, tick};
use crate::input::dg_input;
use crate::memory::{Versioned, null, versioned};
use crate::rig::dg_name;
use crate::space::dg_vec3;
use crate::status::*;
use crate::view::dg_view;
use crate::world::dg_world;

/// Each ray and sweep: good as far as it was free, and bad beyond.
pub const DG_TOPIC_QUERIES: u32 = 0;
/// Zones and their weights.
pub const DG_TOPIC_ZONES: u32 = 1;
/// Rails and their knots.
pub const DG_TOPIC_RAILS: u32 = 2;
/// Fields, flows, doorways and rooms.
pub const DG_TOPIC_FIELDS: u32 = 3;
/// The hero, their trail, and each target.
pub const DG_TOPIC_TARGETS: u32 = 4;
/// The safe zone, on screen.
pub const DG_TOPIC_SAFE_ZONE: u32 = 5;
/// The cone's rays, on screen.
pub const DG_TOPIC_CONE: u32 = 6;
/// What the movement stick means.
pub const DG_TOPIC_STICK: u32 = 7;
/// Where the look-ahead has moved the frame to.
pub const DG_TOPIC_LOOK_AHEAD: u32 = 8;
/// The pose after each stage.
pub const DG_TOPIC_POSES: u32 = 9;
/// What the stages of a game's own Rust code draw.
pub const DG_TOPIC_CUSTOM: u32 = 10;

/// Idle, or there for reference.
pub const DG_TONE_FAINT: u32 = 0;
/// Neither good nor bad.
pub const DG_TONE_PLAIN: u32 = 1;
/// Clear, active or final.
pub const DG_TONE_GOOD: u32 = 2;
/// Blocked or corrected.
pub const DG_TONE_BAD: u32 = 3;

/// A line between two points of the world.
pub const DG_FIGURE_LINE: u32 = 0;
/// A line between two places on screen, with x and y from -1 to 1, right and up.
pub const DG_FIGURE_SCREEN_LINE: u32 = 1;
/// A name and a number to write at `from`.
pub const DG_FIGURE_LABEL: u32 = 2;

/// A script asks for the camera.
pub const DG_SOURCE_SCRIPT: u32 = 0;
/// A combat move does.
pub const DG_SOURCE_COMBAT: u32 = 1;
/// A zone that the hero is in does.
pub const DG_SOURCE_ZONE: u32 = 2;
/// It is the rig's default camera.
pub const DG_SOURCE_DEFAULT: u32 = 3;

/// It is the first that passed the filters.
pub const DG_VERDICT_WON: u32 = 0;
/// It is averaged with the winner.
pub const DG_VERDICT_AVERAGED: u32 = 1;
/// It won, but has handed over while its boom is squeezed.
pub const DG_VERDICT_HANDED_OVER: u32 = 2;
/// The live camera may not lead to it.
pub const DG_VERDICT_FORBIDDEN: u32 = 3;
/// It does not suit the player's state.
pub const DG_VERDICT_WRONG_STATE: u32 = 4;
/// The winner has a higher priority, or this is the default camera.
pub const DG_VERDICT_OUTRANKED: u32 = 5;
/// The winner has the same priority, and is newer or comes first in the rig.
pub const DG_VERDICT_OLDER: u32 = 6;
/// It needs sight of the hero, and has none or has not had it back for long enough.
pub const DG_VERDICT_NO_SIGHT: u32 = 7;

/// One thing to draw. Pass over a figure that you do not know.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct dg_mark {
    /// The library's `sizeof(dg_mark)`.
    pub size: u32,
    /// What it is about: a `DG_TOPIC_`.
    pub topic: u32,
    /// How to colour it: a `DG_TONE_`.
    pub tone: u32,
    /// What it is: a `DG_FIGURE_`.
    pub figure: u32,
    /// Where a line starts, or a label stands.
    pub from: dg_vec3,
    /// Where a line ends.
    pub to: dg_vec3,
    /// A label's weight or share.
    pub value: f64,
    /// A label's zone, rail, target or camera.
    pub name: dg_name,
    /// Zero.
    pub reserved: u32,
}

/// A camera that is being asked for.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_submission {
    /// The library's `sizeof(dg_submission)`.
    pub size: u32,
    /// Which.
    pub camera: dg_name,
    /// Its priority.
    pub priority: i32,
    /// By whom: a `DG_SOURCE_`.
    pub source: u32,
    /// From which zone, or 0.
    pub zone: dg_name,
    /// Why it is shown or is not: a `DG_VERDICT_`.
    pub verdict: u32,
}

versioned!(dg_mark.reserved: u32, dg_submission.verdict: u32);

/// Draws a mark.
pub type dg_mark_fn = Option<unsafe extern "C" fn(user: *mut c_void, mark: *const dg_mark)>;
/// Takes a submission.
pub type dg_submission_fn = Option<unsafe extern "C" fn(user: *mut c_void, submission: *const dg_submission)>;
/// Takes a camera and its share of the view, 0 to 1.
pub type dg_share_fn = Option<unsafe extern "C" fn(user: *mut c_void, camera: dg_name, share: f64)>;

fn converted(mark: Mark) -> Option<dg_mark> {
    let blank = dg_mark { size: dg_mark::SIZE, topic: mark.topic as u32, tone: mark.tone as u32, ..dg_mark::default() };
    let line = |figure, [from, to]: [[f64; 3]; 2]| dg_mark { figure, from: from.into(), to: to.into(), ..blank };
    Some(match mark.figure {
        Figure::Line(ends) => line(DG_FIGURE_LINE, ends),
        Figure::ScreenLine(ends) => line(DG_FIGURE_SCREEN_LINE, ends.map(|[x, y]| [x, y, 0.0])),
        Figure::Label { at, name, value } => dg_mark { name: name.0, value, ..line(DG_FIGURE_LABEL, [at; 2]) },
        _ => return None,
    })
}

/// `dg_camera_update`, which also hands `draw` the tick's queries and all that it decided. The result is the same.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_update_drawing(
    camera: *mut dg_camera,
    dt: f64,
    input: *const dg_input,
    world: *const dg_world,
    draw: dg_mark_fn,
    user: *mut c_void,
    view: *mut dg_view,
    error: *mut dg_error,
) -> dg_status {
    unsafe {
        report(error, || {
            let draw = draw.ok_or_else(|| null("draw"))?;
            let draw = |mark| converted(mark).into_iter().for_each(|mark| draw(user, &mark));
            tick(camera, input, world, view, |camera, input, world| camera.update_drawing(dt, input, world, &(), draw))
        })
    }
}

/// Hands `visit` each submission, best first, with why it is shown or not. `state` is the player's in the last tick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_verdicts(
    camera: *const dg_camera,
    state: dg_name,
    visit: dg_submission_fn,
    user: *mut c_void,
    error: *mut dg_error,
) -> dg_status {
    unsafe {
        inspect(camera, error, |camera| {
            let visit = visit.ok_or_else(|| null("visit"))?;
            for (entry, verdict) in camera.director().verdicts(&camera.rig().fixed(), Name(state)) {
                let submission = dg_submission {
                    size: dg_submission::SIZE,
                    camera: entry.camera.0,
                    priority: entry.priority,
                    source: entry.source as u32,
                    zone: entry.zone.0,
                    verdict: verdict as u32,
                };
                visit(user, &submission);
            }
            Ok(())
        })
    }
}

/// Hands `visit` each camera in play with its share. Collapsed blends come last, as camera 0. The shares sum to 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_camera_shares(
    camera: *const dg_camera,
    visit: dg_share_fn,
    user: *mut c_void,
    error: *mut dg_error,
) -> dg_status {
    unsafe {
        inspect(camera, error, |camera| {
            let visit = visit.ok_or_else(|| null("visit"))?;
            camera.director().shares().for_each(|(name, Ratio(share))| visit(user, name.0, share.to_num()));
            Ok(())
        })
    }
}
