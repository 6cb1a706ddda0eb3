//! The dollygrip camera for C and C++. `include/dollygrip.h` is generated from these files, so items have their C names.
//!
//! # Safety
//!
//! Every function has the same contract, which the top of the header states: a pointer is null or points at as much as
//! its type, `size` or length says; text ends with a NUL; baked bytes outlive what was made from them and do not
//! change; and nothing is used by one thread while another changes it.
#![cfg_attr(not(feature = "std"), no_std)]
#![allow(non_camel_case_types, clippy::missing_safety_doc)]
#![allow(clippy::result_large_err, reason = "an error holds its message, as there is no heap to put it on")]

// The header lists things in this order.
mod status;

mod mesh;
mod rig;
mod space;

mod camera;
mod clock;
mod input;
mod snapshot;
mod view;
mod world;

mod chunks;
mod commands;
mod effects;
mod player;

mod fixed;

mod features;

mod baking;
mod debug;
mod memory;
#[cfg(all(feature = "panic-handler", not(feature = "std")))]
mod panic;

pub use baking::{dg_camera_command, dg_mesh_bake, dg_rig_bake, dg_triangle};
pub use camera::{
    dg_camera, dg_camera_add_mouse, dg_camera_average_view, dg_camera_init, dg_camera_sample,
    dg_camera_sample_as_drawn, dg_camera_sample_snapped, dg_camera_set_rig, dg_camera_update, dg_camera_view,
};
pub use chunks::{DG_MOST_CHUNKS, dg_camera_set_chunks, dg_chunk};
pub use clock::{dg_clock, dg_clock_advance, dg_clock_init, dg_frame};
pub use commands::{
    dg_camera_next_blend, dg_camera_release, dg_camera_request, dg_camera_request_combat, dg_camera_request_for,
    dg_camera_set_look, dg_camera_shift_origin, dg_camera_snap, dg_camera_switch_modifier, dg_camera_switch_zone,
    dg_camera_warp,
};
pub use debug::{
    DG_FIGURE_LABEL, DG_FIGURE_LINE, DG_FIGURE_SCREEN_LINE, DG_SOURCE_COMBAT, DG_SOURCE_DEFAULT, DG_SOURCE_SCRIPT,
    DG_SOURCE_ZONE, DG_TONE_BAD, DG_TONE_FAINT, DG_TONE_GOOD, DG_TONE_PLAIN, DG_TOPIC_CONE, DG_TOPIC_CUSTOM,
    DG_TOPIC_FIELDS, DG_TOPIC_LOOK_AHEAD, DG_TOPIC_POSES, DG_TOPIC_QUERIES, DG_TOPIC_RAILS, DG_TOPIC_SAFE_ZONE,
    DG_TOPIC_STICK, DG_TOPIC_TARGETS, DG_TOPIC_ZONES, DG_VERDICT_AVERAGED, DG_VERDICT_FORBIDDEN,
    DG_VERDICT_HANDED_OVER, DG_VERDICT_NO_SIGHT, DG_VERDICT_OLDER, DG_VERDICT_OUTRANKED, DG_VERDICT_WON,
    DG_VERDICT_WRONG_STATE, dg_camera_shares, dg_camera_update_drawing, dg_camera_verdicts, dg_mark, dg_mark_fn,
    dg_share_fn, dg_submission, dg_submission_fn,
};
pub use effects::{
    dg_camera_fov_kick, dg_camera_impulse, dg_camera_lock, dg_camera_play, dg_camera_recoil, dg_camera_shake,
    dg_camera_stop, dg_camera_stop_shake, dg_camera_unlock, dg_camera_zoom,
};
pub use features::{dg_features, dg_features_init, dg_rig_load_trusted, dg_rig_load_with};
pub use fixed::{
    DG_FIXED_ONE, DG_FIXED_UNIT, dg_camera_init_fixed, dg_camera_sample_fixed, dg_camera_update_fixed,
    dg_fixed_contact, dg_fixed_input, dg_fixed_matrix, dg_fixed_occluder, dg_fixed_point, dg_fixed_quat,
    dg_fixed_query, dg_fixed_query_fn, dg_fixed_target, dg_fixed_vec2, dg_fixed_vec3, dg_fixed_view, dg_fixed_world,
    dg_mesh_place_fixed, dg_view_matrices_fixed,
};
pub use input::{
    DG_MOST_COMMANDS, DG_MOST_MODIFIERS, DG_MOST_POSES, DG_MOST_TARGETS, DG_USUAL_RADIUS, dg_camera_pose, dg_input,
    dg_modifier_weight, dg_target, dg_target_init,
};
pub use mesh::{dg_mesh, dg_mesh_load, dg_mesh_place};
pub use player::{
    DG_SHOULDER_LEFT, DG_SHOULDER_RIGHT, dg_camera_end_look_hint, dg_camera_look_hint, dg_camera_look_hint_at,
    dg_camera_options, dg_camera_reorient, dg_camera_set_options, dg_camera_set_pitch_degrees, dg_camera_set_shoulder,
    dg_camera_swap_shoulder, dg_options,
};
pub use rig::{dg_name, dg_name_of, dg_rig, dg_rig_load, dg_rig_preset, dg_rig_text_of};
pub use snapshot::{dg_camera_restore, dg_camera_snapshot, dg_camera_state_hash};
pub use space::{
    DG_AXIS_NEG_X, DG_AXIS_NEG_Y, DG_AXIS_NEG_Z, DG_AXIS_X, DG_AXIS_Y, DG_AXIS_Z, dg_quat, dg_space, dg_space_preset,
    dg_vec2, dg_vec3,
};
pub use status::{
    DG_API_REVISION, DG_API_VERSION, DG_BAD_BYTES, DG_BAD_SIZE, DG_BAD_TEXT, DG_BAD_VALUE, DG_BUSY, DG_NOT_READY,
    DG_NULL, DG_OK, DG_SHORT_BUFFER, DG_TOO_MANY, DG_UNKNOWN_NAME, DG_UNSUPPORTED, dg_api_revision, dg_api_version,
    dg_behaviour_version, dg_error, dg_status, dg_status_name,
};
pub use view::{
    DG_HAPPENING_ACTIVATED, DG_HAPPENING_BLEND_ENDED, DG_HAPPENING_CUT, DG_HAPPENING_FINISHED, DG_WARNING_BAD_ANSWER,
    DG_WARNING_BLEND_BLOCKED, DG_WARNING_BLENDS_COLLAPSED, DG_WARNING_CANNOT_FRAME, DG_WARNING_FORCED_CUT,
    DG_WARNING_FRAGILE_BLEND, DG_WARNING_HERO_JUMPED, DG_WARNING_LIST_FULL, DG_WARNING_NEAR_SHRUNK,
    DG_WARNING_NOT_LINKED, DG_WARNING_OVER_BUDGET, DG_WARNING_TIME_DROPPED, DG_WARNING_TRAPPED,
    DG_WARNING_UNKNOWN_NAME, dg_event, dg_occluder, dg_view,
};
pub use world::{
    DG_CONTACT_CLEAR, DG_CONTACT_HIT, DG_CONTACT_INSIDE, DG_LAYER_CHARACTER, DG_LAYER_SOLID, DG_LAYER_THIN, dg_contact,
    dg_query, dg_query_fn, dg_world,
};
