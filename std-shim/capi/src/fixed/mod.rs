//! The calls for a CPU with no floats. They take and give the core's own numbers, in glTF's space.

mod camera;
mod input;
mod numbers;
mod view;
mod world;

pub use camera::{dg_camera_init_fixed, dg_camera_sample_fixed, dg_camera_update_fixed};
pub use input::{dg_fixed_input, dg_fixed_target};
pub use numbers::{DG_FIXED_ONE, DG_FIXED_UNIT, dg_fixed_point, dg_fixed_quat, dg_fixed_vec2, dg_fixed_vec3};
pub use view::{dg_fixed_matrix, dg_fixed_occluder, dg_fixed_view, dg_view_matrices_fixed};
pub use world::{dg_fixed_contact, dg_fixed_query, dg_fixed_query_fn, dg_fixed_world, dg_mesh_place_fixed};
