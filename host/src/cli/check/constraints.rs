//! Constraints that cannot act on the camera that lists them.

use dollygrip::core::fields::Effect;
use dollygrip::core::math::{Ratio, Real};
use dollygrip::core::rig::{Label, Rig};
use dollygrip::core::shots::{Behaviour, Camera, Constraint, Fields, HoldAim};

use dollygrip_host_lib::files::fault::quoted;

const NOT_STEERED: &str = "it turns only a camera that the player steers";
const HOLDS_AIM: &str = "it only turns the view, and this camera always holds its aim";
const NO_BOOM: &str = "it works on the boom, and this camera has none";
const NO_FIELDS: &str = "the rig has no attractor, repulsor, flow or pulling doorway for it to obey";
const NO_ROOMS: &str = "it lists no rooms";
const NO_CHARGES: &str = "its `strength` is 0, and the rig has no charge";

/// A line for each.
pub fn warnings(rig: &Rig<'_>) -> Vec<String> {
    let mut warnings = Vec::new();
    for camera in rig.items(rig.contents().camera) {
        for constraint in rig.items(camera.constraints) {
            if let Some((kind, reason)) = obstacle(&constraint, &camera, rig) {
                let name = quoted(rig.text(camera.name).unwrap_or_default());
                warnings.push(format!("`{kind}` cannot act on camera {name}: {reason}"));
            }
        }
    }
    warnings
}

/// The constraint's kind and what keeps it from acting, if anything does.
fn obstacle(constraint: &Constraint, camera: &Camera, rig: &Rig<'_>) -> Option<(&'static str, &'static str)> {
    let not_steered = is_never_steered(camera).then_some(NOT_STEERED);
    let holds_aim = always_holds_aim(camera).then_some(HOLDS_AIM);
    let no_boom = has_no_boom(camera, rig).then_some(NO_BOOM);
    let has_charge = || rig.items(rig.contents().field).any(|field| field.effect == Effect::Charge);
    let (kind, reason) = match constraint {
        Constraint::Hints(_) => ("hints", not_steered),
        Constraint::Reorient(_) => ("reorient", not_steered),
        Constraint::Whiskers(_) => ("whiskers", not_steered.or(holds_aim).or(no_boom)),
        Constraint::Histogram(_) => ("histogram", not_steered.or(holds_aim).or(no_boom)),
        Constraint::Viewpoint(_) => ("viewpoint", not_steered.or(holds_aim).or(no_boom)),
        Constraint::Terrain(_) => ("terrain", not_steered.or(holds_aim)),
        Constraint::RayGrid(_) => ("ray_grid", holds_aim),
        Constraint::Colliders(_) => ("colliders", holds_aim),
        Constraint::Autolook(_) => ("autolook", holds_aim),
        Constraint::LookAt(_) => ("look_at", holds_aim),
        Constraint::Bounds(bounds) => ("bounds", bounds.rooms.is_empty().then_some(NO_ROOMS)),
        Constraint::Anticipate(_) => ("anticipate", no_boom),
        Constraint::Arc(_) => ("arc", no_boom),
        Constraint::Cone(_) => ("cone", no_boom),
        Constraint::Fields(fields) => ("fields", obeys_nothing(fields, rig).then_some(NO_FIELDS)),
        Constraint::Potential(it) => ("potential", (it.strength == Real::ZERO && !has_charge()).then_some(NO_CHARGES)),
        _ => return None,
    };
    Some((kind, reason?))
}

fn is_never_steered(camera: &Camera) -> bool {
    use Behaviour::{Animated, Combat, Dynamic, Fixed, GroupShot, OnRail, Slider, Supplied, TwoShot};
    matches!(camera.behaviour, Fixed(_) | Supplied(_) | Dynamic(_) | OnRail(_) | Animated(_) | Combat(_))
        || matches!(camera.behaviour, Slider(_) | GroupShot(_) | TwoShot(_))
}

/// A camera that locks on lets go of its aim while it is locked.
fn always_holds_aim(camera: &Camera) -> bool {
    let by_default = match camera.behaviour {
        Behaviour::Shoulder(shoulder) => shoulder.drift == Real::ZERO,
        Behaviour::FirstPerson(_) | Behaviour::Free(_) => true,
        Behaviour::Follow(_) => false,
        _ => return false,
    };
    camera.look.hold_aim.map_or(by_default, |hold| hold == HoldAim::Always)
}

/// Whether its eye is on its target, and no modifier or constraint could take it off.
fn has_no_boom(camera: &Camera, rig: &Rig<'_>) -> bool {
    use Constraint::{Confine, Custom, DistanceBand, Fields, InfluenceMap, KeepAway, Potential, Repel, SafeZone};
    let mut modifiers = rig.items(rig.contents().modifier).filter(|_| camera.modifiable);
    let moves_eye = |constraint| {
        matches!(constraint, Custom(_) | DistanceBand(_) | SafeZone(_) | Repel(_) | Confine(_))
            || matches!(constraint, Fields(_) | InfluenceMap(_) | KeepAway(_) | Potential(_))
    };
    matches!(camera.behaviour, Behaviour::FirstPerson(_) | Behaviour::Free(_))
        && modifiers.all(|modifier| modifier.distance <= Real::ZERO && modifier.offset == [Real::ZERO; 2])
        && !rig.items(camera.constraints).any(moves_eye)
}

fn obeys_nothing(fields: &Fields, rig: &Rig<'_>) -> bool {
    let contents = rig.contents();
    let pushes = rig.items(contents.field).filter(|field| field.effect != Effect::Charge).map(|field| field.name);
    let pulls = rig.items(contents.doorway).filter(|doorway| doorway.pull > Ratio::ZERO).map(|doorway| doorway.name);
    let obeys = |label: Label| fields.only.is_empty() || rig.lists(fields.only, label.name());
    !pushes.chain(pulls).chain(rig.items(contents.flow).map(|flow| flow.name)).any(obeys)
}
