//! Attractors, repulsors and charges.

use crate::fields::Site;
use crate::math::{Dir, Point, Ratio, Real, Vec3};
use crate::schema::{Label, Name, choice, settings};
use crate::{real, vec3};

/// A field has wholly let go of what leaves it this fast.
const LEAVING: Real = real!(1);

choice! {
    /// What a field does to the eye.
    pub enum Effect {
        /// Pulls it toward the core, and never past.
        Attract = "attract",
        /// Pushes it away from the core.
        Repel = "repel",
        /// Pushes it away, the harder the nearer it is, in a `potential` constraint.
        Charge = "charge",
    }
}

choice! {
    /// The shape of a field.
    pub enum Form {
        /// Round a point.
        Sphere = "sphere",
        /// Round a line along `axis`.
        Cylinder = "cylinder",
        /// To both sides of a plane that faces along `axis`. It repels only along `axis`.
        Plane = "plane",
    }
}

choice! {
    /// Whose nearness sets a field's strength.
    pub enum Trigger {
        /// The eye's.
        Eye = "eye",
        /// The hero's.
        Hero = "hero",
    }
}

settings! {
    /// An attractor or a repulsor, which acts on cameras with the `fields` constraint, or a charge, which acts on those
    /// with `potential`. It is strongest at its core: a point, a line or a plane.
    pub struct Field {
        /// What constraints call it.
        name: Label = Label::NONE;
        /// What it does.
        effect: Effect = Effect::Attract;
        /// Its shape.
        form: Form = Form::Sphere;
        /// The middle of its core.
        centre: Point = Point::ORIGIN;
        /// The direction of a cylinder's line, or that a plane faces.
        axis: Vec3 = vec3!(0, 1, 0), -1..=1 "";
        /// How far the line or the plane goes from `centre`. Beyond that, the field fades out over `reach`.
        extent: Real = real!(5), 0..=10000 "m";
        /// How far from the core it is felt.
        reach: Real = real!(3), 0.01..=10000 "m";
        /// The furthest that it moves the eye. For a charge, how far it moves one that ends up at half of `reach`.
        strength: Real = real!(1.5), 0..=100 "m";
        /// A target that carries it. `centre`, `axis` and `direction` are then in that target's own axes.
        rides: Option<Name> = None;
        /// Whose nearness sets its strength.
        responds_to: Trigger = Trigger::Eye;
        /// The one direction in which it moves the eye, if not to or from the core.
        direction: Option<Vec3> = None, -1..=1 "";
        /// Whether it does nothing while what it responds to is moving away.
        lets_go: bool = false;
    }
    rules |it, _rig| {
        it.axis != Vec3::ZERO => axis "must not be zero";
        it.direction != Some(Vec3::ZERO) => direction "must not be zero";
        it.effect != Effect::Charge || it.direction.is_none() && !it.lets_go && it.responds_to == Trigger::Eye
            => effect "cannot be \"charge\" with `direction`, `lets_go` or `responds_to`";
    }
}

/// A point, as a field sees it.
pub(crate) struct Bearing {
    /// The way out from the core, and how far out the point is. Behind a plane that is negative.
    pub out: Dir,
    pub distance: Real,
    /// 1 beside the core, falling to 0 beyond its ends.
    pub beside: Ratio,
}

impl Field {
    /// Nothing if it rides on a target that is gone.
    pub(crate) fn bearing(&self, point: Point, site: &Site<'_>) -> Option<Bearing> {
        let place = site.place(self.centre, self.rides)?;
        let (offset, axis) = (point - place.position, place.rotation * self.axis.dir()?);
        let radial = |offset: Vec3| offset.split().unwrap_or((axis.any_square(), Real::ZERO));
        let ((out, distance), lengthwise) = match self.form {
            Form::Sphere => (radial(offset), Real::ZERO),
            Form::Cylinder => (radial(offset.across(axis)), offset.along(axis).abs()),
            Form::Plane => ((axis, offset.along(axis)), offset.across(axis).length()),
        };
        Some(Bearing { out, distance, beside: lengthwise.ramp(self.extent + self.reach, self.extent).smooth() })
    }

    /// How far an attractor or a repulsor moves an eye that has this velocity.
    pub(crate) fn push(&self, eye: Point, velocity: Vec3, site: &Site<'_>) -> Option<Vec3> {
        let hero = site.hero;
        let (subject, velocity) =
            if self.responds_to == Trigger::Eye { (eye, velocity) } else { (hero.pivot, hero.velocity) };
        let Bearing { out, distance, beside } = self.bearing(subject, site)?;
        let mut weight = beside * distance.abs().ramp(self.reach, Real::ZERO).smooth();
        if self.lets_go {
            let away = if distance < Real::ZERO { -out } else { out };
            weight = weight * velocity.along(away).ramp(LEAVING, Real::ZERO);
        }
        if weight == Ratio::ZERO || self.effect == Effect::Charge {
            return None;
        }
        if let Some(direction) = self.direction {
            return Some(site.place(self.centre, self.rides)?.rotation * direction.dir()? * (self.strength * weight));
        }
        let (Bearing { out, distance, .. }, way) = (self.bearing(eye, site)?, self.strength * weight);
        Some(out * if self.effect == Effect::Repel { way } else { -distance.limited(way) })
    }
}
