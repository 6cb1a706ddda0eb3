//! Cuts polygons into triangles.

use glam::DVec3;

use super::Triangle;

/// The `n - 2` triangles of a polygon with `n >= 3` corners, some of which may have no area.
pub fn triangulate(corners: &[DVec3]) -> Vec<Triangle> {
    let fan: Vec<Triangle> = corners[1..].windows(2).map(|edge| [corners[0], edge[0], edge[1]]).collect();
    let area = |&[a, b, c]: &Triangle| (b - a).cross(c - a);
    let normal: DVec3 = fan.iter().map(area).sum();
    // Other tools cut a fan, which matters where a quad is not flat. It is right unless a blade folds back.
    let Some(normal) = normal.try_normalize().filter(|&n| fan.iter().any(|blade| area(blade).dot(n) < 0.0)) else {
        return fan;
    };
    let (u, v) = normal.any_orthonormal_pair();
    let flat = corners.iter().map(|&corner| [(corner - corners[0]).dot(u), (corner - corners[0]).dot(v)]);
    let mut indices: Vec<usize> = Vec::new();
    earcut::Earcut::new().earcut(flat, &[], &mut indices);
    let mut ears: Vec<Triangle> = indices.as_chunks().0.iter().map(|ear| ear.map(|i| corners[i])).collect();
    // Corners in a line get no ear, but they are counted as they would in a fan.
    ears.resize(fan.len().max(ears.len()), [corners[0]; 3]);
    ears
}
