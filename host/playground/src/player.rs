//! What the player can do.

use glam::{DVec2, DVec3};

/// What the player is holding.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Controls {
    /// The movement stick.
    pub movement: DVec2,
    /// The look stick.
    pub stick: DVec2,
    /// Degrees of mouse movement since the last call.
    pub mouse: DVec2,
    /// Whether to run.
    pub run: bool,
    /// Whether to aim.
    pub aim: bool,
}

/// What the player does once.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Jumps, if on the ground.
    Jump,
    /// Takes over the next hero.
    SwitchTeam,
    /// Locks on to the enemy nearest the middle of the view, or lets go.
    Lock,
    /// Adds an enemy ahead, who circles the hero and closes in.
    Spawn,
    /// Removes the locked enemy, or else the nearest.
    Defeat,
    /// Swings the camera behind the hero.
    Reorient,
    /// Opens or shuts the nearest door.
    Door,
    /// Puts the hero's feet at a place.
    Teleport(DVec3),
    /// The camera's commands as text, or `state NAME`.
    Command(String),
}
