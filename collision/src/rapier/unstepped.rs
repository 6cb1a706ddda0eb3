//! Changes that a game has made since rapier's last step, which its tree of colliders does not show yet.

use alloc::collections::BTreeMap;

use rapier3d::parry::bounding_volume::BoundingVolume;
use rapier3d::prelude::{Collider, ColliderHandle, Pose, QueryPipeline, RigidBodySet};

/// The colliders that the tree would not find, with where they are, by the index of their handles.
pub type Unstepped = BTreeMap<u32, Pose>;

/// rapier does not lend out its list of changes, so this compares each collider with its box in the tree.
pub fn unstepped(pipeline: &QueryPipeline<'_>) -> Unstepped {
    let QueryPipeline { bvh, bodies, colliders, .. } = *pipeline;
    let index = |handle: ColliderHandle| handle.into_raw_parts().0;
    let fits_leaf =
        |handle, collider: &Collider| Some(bvh.leaf_node(index(handle))?.aabb().contains(&collider.compute_aabb()));
    let (mut found, mut any_adrift) = (Unstepped::new(), false);
    for (handle, collider) in colliders.iter().filter(|(_, collider)| is_enabled(collider, bodies)) {
        any_adrift |= carried(collider, bodies).is_some_and(|pose| pose != *collider.position());
        if fits_leaf(handle, collider) != Some(true) {
            found.insert(index(handle), *collider.position());
        }
    }
    // A collider that is not where its body holds it is about to follow the body, unless the game put it there itself.
    // Only the list of changes tells which, and only a copy of the colliders gives that up.
    if any_adrift {
        let mut copy = colliders.clone();
        bodies.propagate_modified_body_positions_to_colliders(&mut copy);
        for handle in copy.take_modified().iter() {
            let Some(collider) = copy.get(*handle) else { continue };
            let pose = carried(collider, bodies).filter(|_| fits_leaf(*handle, collider) != Some(false));
            found.insert(index(*handle), pose.unwrap_or(*collider.position()));
        }
    }
    found
}

/// Whether a collider is switched on, and its body too. rapier hands a body's switch to its colliders only in a step.
pub fn is_enabled(collider: &Collider, bodies: &RigidBodySet) -> bool {
    // `set_enabled` undoes a collider's own switch, but not one that came from its body.
    let off_with_body = || {
        let mut copy = collider.clone();
        copy.set_enabled(true);
        !copy.is_enabled()
    };
    match collider.parent().and_then(|body| bodies.get(body)) {
        Some(body) => body.is_enabled() && (collider.is_enabled() || off_with_body()),
        None => collider.is_enabled(),
    }
}

/// Where a collider's body holds it, if it has one.
fn carried(collider: &Collider, bodies: &RigidBodySet) -> Option<Pose> {
    Some(bodies.get(collider.parent()?)?.position() * collider.position_wrt_parent()?)
}
