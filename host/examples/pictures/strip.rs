//! A few numbered views from one walk, and a map that shows where each was seen from.

use anyhow::{Context, Result, ensure};
use dollygrip_host_lib::files::level::{Level, Triangle};
use dollygrip_host_lib::files::trace::Frame;
use dollygrip_host_lib::reports::picture::{Picture, Sight};
use dollygrip_host_lib::simulation::scene::Scene;
use glam::{DVec2, DVec3, dvec2, dvec3};
use noto_sans_mono_bitmap::RasterHeight::Size16;

use crate::canvas::{Canvas, Colour, PAPER, WHITE, blank, text_width};
use crate::footage::Footage;
use crate::map::{EYE, HERO, Map, Side};
use crate::storyboard::{Figure, Storyboard};

const TARGET: Colour = [0x9a, 0x7b, 0xd0];
const OUTLINE: Colour = [0x1f, 0x9d, 0x62];

const CELL: [usize; 2] = [224, 126];
const CAPTION_HEIGHT: usize = 24;
const GAP: usize = 6;

pub fn draw(storyboard: &Storyboard, scene: &Scene) -> Result<Picture> {
    let footage = Footage::shoot(scene)?;
    let (mut cells, mut indices) = (Vec::new(), Vec::new());
    for (number, (t, caption)) in (1..).zip(&storyboard.moments) {
        let index = footage.frames.iter().position(|frame| frame.t >= *t);
        let index = index.with_context(|| format!("the walk ends before {t} s"))?;
        cells.push((view(storyboard, &scene.level, &footage, index), format!("{number} {caption}")));
        indices.push(index);
    }
    let caption = if let Side::Above = storyboard.map { "From above" } else { "From the side" };
    cells.push((map(storyboard, &scene.level, &footage, &indices), caption.into()));

    let columns = if storyboard.two_rows { cells.len().div_ceil(2) } else { cells.len() };
    let (across, down) = (CELL[0] + GAP, CELL[1] + CAPTION_HEIGHT);
    let mut picture = blank(GAP + columns * across, GAP + cells.len().div_ceil(columns) * down, PAPER);
    for (place, (cell, caption)) in cells.iter().enumerate() {
        ensure!(text_width(caption, Size16) <= CELL[0], "this caption is too long: {caption}");
        let [x, y] = [GAP + place % columns * across, GAP + place / columns * down];
        picture.paste(cell, [x, y]);
        picture.write(caption, [x, y + CELL[1] + 4], Size16, WHITE);
    }
    Ok(picture)
}

fn view(storyboard: &Storyboard, level: &Level, footage: &Footage, index: usize) -> Picture {
    let frame = footage.frames[index];
    let mut sight = Sight::of(frame);
    let others = footage.targets[index].iter().filter(|target| target.distance(frame.hero) > 0.1);
    sight.targets = others.flat_map(|target| person(target.with_y(0.0))).collect();
    if storyboard.hero != Figure::Person {
        sight.frame.hero = frame.eye + frame.rotation * DVec3::Z * 1000.0; // behind the eye
    }
    if storyboard.hero == Figure::Car {
        sight.moving = car(&frame, footage.frames[index - 1].hero).into();
    }
    let mut picture = sight.draw(level, CELL[0], CELL[1]);
    if storyboard.crosshair {
        let centre = dvec2(CELL[0] as f64, CELL[1] as f64) / 2.0;
        for arm in [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y] {
            picture.line(centre + arm * 3.0, centre + arm * 7.0, 2.0, PAPER);
        }
    }
    picture
}

/// The centres and radii of balls that overlap to the hero's shape.
fn person(feet: DVec3) -> impl Iterator<Item = (DVec3, f64)> {
    let trunk = (0..=30).map(|step| (0.24 + f64::from(step) / 32.0, 0.22));
    trunk.chain([(1.6, 0.16)]).map(move |(height, radius)| (feet + DVec3::Y * height, radius))
}

/// A body and a cabin, pointing away from where the car just was.
fn car(frame: &Frame, before: DVec3) -> Vec<Triangle> {
    let ahead = (frame.hero - before).normalize();
    let place = |offset: DVec3| frame.hero + ahead.cross(frame.up) * offset.x + frame.up * offset.y + ahead * offset.z;
    let mut triangles = Vec::new();
    for (centre, half) in
        [(dvec3(0.0, 0.45, 0.0), dvec3(0.9, 0.3, 1.9)), (dvec3(0.0, 0.95, -0.2), dvec3(0.7, 0.2, 0.9))]
    {
        for (axis, sign) in (0..3).flat_map(|axis| [(axis, -1.0), (axis, 1.0)]) {
            let [out, u, v] = [0, 1, 2].map(|turn| DVec3::AXES[(axis + turn) % 3] * half);
            let [a, b, c, d] = [u + v, u - v, -u - v, v - u].map(|corner| place(centre + out * sign + corner));
            triangles.extend([[a, b, c], [a, c, d]]);
        }
    }
    triangles
}

fn map(storyboard: &Storyboard, level: &Level, footage: &Footage, indices: &[usize]) -> Picture {
    let frames = &footage.frames;
    let targets = || indices.iter().flat_map(|index| &footage.targets[*index]).copied();
    let places: Vec<DVec3> = frames.iter().flat_map(|frame| [frame.hero, frame.eye]).chain(targets()).collect();
    let mut map = Map::new(level, storyboard.map, &places, CELL, 12.0);
    footage.outlines.iter().for_each(|ends| map.line(*ends, 1.5, OUTLINE));
    map.paths(frames, 1.5);
    targets().for_each(|target| map.line([target; 2], 7.0, TARGET));
    let mut taken: Vec<DVec2> = Vec::new();
    for frame in indices.iter().map(|index| frames[*index]) {
        if storyboard.hero != Figure::Nobody {
            map.line([frame.hero; 2], 7.0, HERO);
        }
        let mut eye = map.pixel(frame.eye);
        let looking = map.pixel(frame.eye + frame.rotation * DVec3::NEG_Z * 100.0) - eye;
        // A number that would cover an earlier one stands beside it.
        while taken.iter().any(|other| other.distance(eye) < 12.0) {
            eye.x += 1.0;
        }
        taken.push(eye);
        map.picture.line(eye, eye + looking.clamp_length_max(12.0), 3.0, EYE);
    }
    for (number, eye) in (1..).zip(taken) {
        map.picture.disc(eye, 15.0, EYE);
        map.picture.write(&format!("{number}"), [(eye.x - 3.0) as usize, (eye.y - 7.5) as usize], Size16, WHITE);
    }
    map.picture
}
