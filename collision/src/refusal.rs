//! Why triangles are refused.

use core::fmt;

/// How far from the world's origin a corner may lie, in metres.
pub const RANGE: i64 = 1_000_000_000;

/// Why triangles could not be baked. They are numbered from 0 in the order offered, refused ones included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BakeError {
    /// This triangle has a coordinate that is infinite or not a number.
    NotFinite(usize),
    /// This triangle lies more than a million kilometres from the origin.
    OutOfRange(usize),
    /// With this triangle the mesh would span more than 262 km.
    TooWide(usize),
    /// This triangle brings the mesh's 65,537th different surface.
    TooManySurfaces(usize),
    /// The mesh would take more than 256 MiB.
    TooLarge,
}

/// Checks the triangle with this number.
pub fn check_metres(corners: &[[f64; 3]; 3], number: usize) -> Result<(), BakeError> {
    corners.as_flattened().iter().try_for_each(|part| match part.abs() {
        size if size <= RANGE as f64 => Ok(()),
        size if size.is_finite() => Err(BakeError::OutOfRange(number)),
        _ => Err(BakeError::NotFinite(number)),
    })
}

impl fmt::Display for BakeError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotFinite(number) => write!(out, "triangle {number} has a coordinate that is not a finite number"),
            Self::OutOfRange(number) => write!(out, "triangle {number} lies more than {RANGE} m from the origin"),
            Self::TooWide(number) => write!(out, "triangle {number} makes the mesh span more than 262 km"),
            Self::TooManySurfaces(number) => {
                write!(out, "triangle {number} gives the mesh more than 65,536 different pairs of layers and id")
            }
            Self::TooLarge => write!(out, "the baked mesh would take more than 256 MiB: split it into several"),
        }
    }
}

impl core::error::Error for BakeError {}
