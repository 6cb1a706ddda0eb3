//! The camera that a game holds. Each task has a file with one `impl` block.

mod queue;

// The docs list the blocks in this order. The blank lines keep rustfmt from sorting them.
mod setup;

mod tick;

mod views;

mod choosing;

mod looking;

mod effects;

mod teleports;

mod options;

mod rigs;

mod snapshot;

mod commands;

mod inspecting;

use dollygrip_core::Director;
use dollygrip_core::math::Turn;
use queue::Queue;

use crate::{Rig, Space};

/// The camera for one view of a game.
///
/// Make it from a [`Rig`], call [`update`](Self::update) in each frame, and draw the [`View`](crate::View) that comes
/// back. Most games need little more. It converts between the game's floats and the core's fixed point.
///
/// A clone is a save: put it back to roll back.
///
/// # Methods by task
///
/// - **[Making a camera](#making-a-camera):** [`new`](Self::new), [`without_heap`](Self::without_heap),
///   [`in_space`](Self::in_space), [`space`](Self::space)
/// - **[Running a tick](#running-a-tick):** [`update`](Self::update), [`update_with`](Self::update_with),
///   [`update_fixed`](Self::update_fixed), [`add_mouse`](Self::add_mouse)
/// - **[Drawing between ticks](#drawing-between-ticks):** [`sample`](Self::sample),
///   [`sample_as_drawn`](Self::sample_as_drawn), [`sample_fixed`](Self::sample_fixed), [`view`](Self::view),
///   [`has_ticked`](Self::has_ticked), [`average_view`](Self::average_view)
/// - **[Choosing what is shown](#choosing-what-is-shown):** [`request`](Self::request),
///   [`request_for`](Self::request_for), [`request_combat`](Self::request_combat), [`release`](Self::release),
///   [`next_blend`](Self::next_blend), [`play`](Self::play), [`stop`](Self::stop), [`switch_zone`](Self::switch_zone),
///   [`switch_modifier`](Self::switch_modifier)
/// - **[Turning and aiming](#turning-and-aiming):** [`set_look`](Self::set_look),
///   [`set_pitch_degrees`](Self::set_pitch_degrees), [`reorient`](Self::reorient), [`look_hint`](Self::look_hint),
///   [`look_hint_at`](Self::look_hint_at), [`end_look_hint`](Self::end_look_hint), [`lock`](Self::lock),
///   [`unlock`](Self::unlock), [`zoom`](Self::zoom), [`swap_shoulder`](Self::swap_shoulder),
///   [`set_shoulder`](Self::set_shoulder)
/// - **[Shakes and kicks](#shakes-and-kicks):** [`shake`](Self::shake), [`stop_shake`](Self::stop_shake),
///   [`impulse`](Self::impulse), [`fov_kick`](Self::fov_kick), [`recoil`](Self::recoil)
/// - **[Respawns, portals and origin shifts](#respawns-portals-and-origin-shifts):** [`snap`](Self::snap),
///   [`warp`](Self::warp), [`shift_origin`](Self::shift_origin)
/// - **[Player options](#player-options):** [`options`](Self::options), [`set_options`](Self::set_options), and a
///   setter for each option
/// - **[Changing the rig](#changing-the-rig):** [`rig`](Self::rig), [`set_rig`](Self::set_rig), [`chunk`](Self::chunk),
///   [`set_chunks`](#method.set_chunks)
/// - **[Saving and restoring](#saving-and-restoring):** [`snapshot`](#method.snapshot),
///   [`snapshot_len`](Self::snapshot_len), [`snapshot_into`](Self::snapshot_into), [`restore`](Self::restore),
///   [`state_hash`](Self::state_hash)
/// - **[Other commands](#other-commands):** [`command`](Self::command)
/// - **[Debugging and profiling](#debugging-and-profiling):** [`update_drawing`](Self::update_drawing),
///   [`update_hooked`](Self::update_hooked), [`director`](Self::director)
#[derive(Clone, Debug)]
pub struct Camera {
    director: Director,
    rig: Rig,
    space: Space,
    /// For the next tick.
    commands: Queue,
    /// Whether a command found no room there, and its caller could not be told.
    overflowed: bool,
    /// Movement that no tick has had yet.
    mouse: [Turn; 2],
}
