//! Draws what a rig places in the level.

use super::pen::ring;
use super::{Figure, Mark, Pen, Tone, Topic};
use crate::fields::{Doorway, Effect, Field, Form, Site};
use crate::frame::Frame;
use crate::math::{Dir, Point, Quat, Real, Rigid, Turn, Vec3};
use crate::rail::Rail;
use crate::real;
use crate::rig::Rig;
use crate::route::Room;
use crate::schema::Name;
use crate::shape::Shape;

const RAIL_STEP: Real = real!(0.5);
const MOST_RAIL_STEPS: i32 = 1024;

/// `occupied` lists the zones that the hero is in.
pub(crate) fn draw_rig(site: &Site<'_>, occupied: &[Name], pen: &mut Pen<'_>) {
    let (rig, frame, hero) = (site.rig, site.frame, site.hero.pivot);
    let contents = rig.contents();
    for zone in rig.items(contents.zone) {
        let inside = occupied.contains(&zone.name.name());
        let weight = if inside { zone.weight(rig, frame.to_rig(hero)).to_real() } else { Real::ZERO };
        shape(&zone.shape, rig, pen.take(Topic::Zones, if inside { Tone::Good } else { Tone::Faint }));
        pen.label(frame.rig_point(zone.shape.centre()), zone.name.name(), weight);
    }
    rig.items(contents.rail).for_each(|it| rail(&it, rig, pen.take(Topic::Rails, Tone::Plain)));

    for it in rig.items(contents.field) {
        site.place(it.centre, it.rides).into_iter().for_each(|place| field(&it, place, pen));
    }
    for it in rig.items(contents.doorway) {
        site.place(it.centre, it.rides).into_iter().for_each(|place| doorway(&it, place, pen));
    }
    for arrow in rig.items(contents.flow).flat_map(|flow| rig.items(flow.arrows)) {
        pen.take(Topic::Fields, Tone::Plain).arrow(frame.rig_point(arrow.at), frame.inward() * arrow.direction);
    }
    rig.items(contents.room).for_each(|it| room(&it, rig, pen));
}

/// Gives `each` the lines with which a volume is drawn, in the rig's coordinates.
pub fn shape_lines(it: &Shape, rig: &Rig<'_>, each: &mut dyn FnMut([Point; 2])) {
    lines_of(&|pen| shape(it, rig, pen), each);
}

/// The same for a rail.
pub fn rail_lines(it: &Rail, rig: &Rig<'_>, each: &mut dyn FnMut([Point; 2])) {
    lines_of(&|pen| rail(it, rig, pen), each);
}

fn lines_of(draw: &dyn Fn(&mut Pen<'_>), each: &mut dyn FnMut([Point; 2])) {
    let sink = &mut |mark: Mark| {
        if let Figure::Line(ends) = mark.figure {
            each(ends);
        }
    };
    draw(&mut Pen { topic: Topic::Zones, tone: Tone::Plain, frame: &Frame::default(), aspect: Real::ONE, sink });
}

fn shape(shape: &Shape, rig: &Rig<'_>, pen: &mut Pen<'_>) {
    let frame = pen.frame;
    // A side of the outline, at the floor and at the lid, and the edge that rises from its start.
    let mut wall = |[from, to]: [Vec3; 2], height: Real| {
        let at = |corner: Vec3, up: Real| frame.rig_point(shape.centre() + corner + Vec3::up(up));
        let (low, high) = (-height.half(), height.half());
        [(from, low, to, low), (from, high, to, high), (from, low, from, high)]
            .into_iter()
            .for_each(|(a, a_up, b, b_up)| pen.line(at(a, a_up), at(b, b_up)));
    };
    let flat = |[x, z]: [Real; 2]| Vec3::new(x, Real::ZERO, z);
    match shape {
        Shape::Cuboid(cuboid) => {
            let (x, z) = (cuboid.size.x.half(), cuboid.size.z.half());
            let [a, b, c, d] = [[-x, -z], [x, -z], [x, z], [-x, z]].map(|corner| flat(corner).yawed(cuboid.yaw));
            [[a, b], [b, c], [c, d], [d, a]].into_iter().for_each(|side| wall(side, cuboid.size.y));
        }
        Shape::Cylinder(cylinder) => ring(cylinder.radius).for_each(|side| wall(side.map(flat), cylinder.height)),
        Shape::Prism(prism) => {
            let corners = rig.items(prism.corners).map(flat);
            let next = corners.clone().skip(1).chain(corners.clone().take(1));
            corners.zip(next).for_each(|(from, to)| wall([from, to], prism.height));
        }
        Shape::Sphere(sphere) => pen.sphere(frame.rig_point(sphere.centre), sphere.radius),
    }
}

fn rail(rail: &Rail, rig: &Rig<'_>, pen: &mut Pen<'_>) {
    let (frame, length, mut cursor) = (pen.frame, rail.length(rig), rail.cursor(rig, Real::ZERO));
    let steps = ((length / RAIL_STEP).floor() + 1).min(MOST_RAIL_STEPS);
    let mut last = frame.rig_point(cursor.point().position);
    pen.label(last, rail.name.name(), Real::ONE);
    for _ in 0..steps {
        cursor.advance(length / Real::from_int(steps));
        let next = frame.rig_point(cursor.point().position);
        pen.line(core::mem::replace(&mut last, next), next);
    }
    rig.items(rail.knots).for_each(|knot| pen.sphere(frame.rig_point(knot.position), real!(0.06)));
}

fn field(field: &Field, place: Rigid, pen: &mut Pen<'_>) {
    let (centre, axis) = (place.position, place.rotation * field.axis.dir().unwrap_or(Dir::UP));
    pen.take(Topic::Fields, if field.effect == Effect::Attract { Tone::Good } else { Tone::Bad });
    pen.label(centre, field.name.name(), field.strength);
    match field.form {
        Form::Sphere => pen.sphere(centre, field.reach),
        Form::Cylinder => {
            let [from, to] = [-field.extent, field.extent].map(|along| centre + axis * along);
            pen.line(from, to);
            [from, centre, to].into_iter().for_each(|at| pen.ring(at, axis, field.reach));
        }
        Form::Plane => {
            pen.ring(centre, axis, field.extent);
            pen.arrow(centre, axis * field.reach);
        }
    }
}

fn doorway(doorway: &Doorway, place: Rigid, pen: &mut Pen<'_>) {
    let rotation = place.rotation * Quat::from_angles(doorway.yaw.angle(), doorway.pitch, Turn::ZERO);
    let [x, y] = doorway.size.map(Real::half);
    let corners = [(-x, -y), (x, -y), (x, y), (-x, y)];
    pen.take(Topic::Fields, Tone::Plain)
        .outline(corners.map(|(x, y)| place.position + rotation * Vec3::new(x, y, Real::ZERO)));
    pen.label(place.position, doorway.name.name(), doorway.pull.to_real());
}

/// Each link is a path from the middle of one room to the middle of the other.
fn room(room: &Room, rig: &Rig<'_>, pen: &mut Pen<'_>) {
    let frame = pen.frame;
    let middle = |room: &Room| frame.rig_point(room.shape.centre());
    shape(&room.shape, rig, pen.take(Topic::Fields, Tone::Faint));
    pen.label(middle(room), room.name.name(), room.cost);
    for link in rig.items(room.links) {
        let at = frame.rig_point(link.at);
        pen.take(Topic::Fields, Tone::Plain).line(middle(room), at);
        rig.find::<Room>(link.to).into_iter().for_each(|other| pen.line(at, middle(&other)));
    }
}
