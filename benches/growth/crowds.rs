//! More zones and more targets, in open space so that no query hides their cost.

use anyhow::Result;
use dollygrip::core::math::Vec3;
use dollygrip::core::subjects::Target;
use dollygrip::core::{Name, real};
use dollygrip::{OpenSpace, Rig};

use crate::TURNS;
use crate::course::{Course, FOLLOW, play, ratio};

/// A follow camera among boxes in rows of ten, which start where the walk does.
fn zoned(course: &Course, count: usize) -> Result<Rig> {
    let zones = (0..count).map(|zone| {
        let centre = (course.rows[0].feet + glam::dvec3((zone % 10) as f64, 0.0, (zone / 10) as f64) * 6.0).to_array();
        let shape = format!("{{ kind = 'box', centre = {centre:.3?}, size = [5, 8, 5] }}");
        format!("[[zone]]\nname = 'zone_{zone}'\ncameras = 'follow'\nshape = {shape}\n")
    });
    Ok(Rig::from_toml(&format!("{FOLLOW}{}", zones.collect::<String>()))?)
}

pub fn zones(course: &Course) -> Result<()> {
    for count in [10, 100] {
        let rigs = [zoned(course, 10 * count)?, zoned(course, count)?];
        let [larger, smaller] = rigs.each_ref().map(|rig| || play(&course.inputs, rig, &OpenSpace));
        println!("growth zones_{count}_to_{} {:.2}", 10 * count, ratio(TURNS, larger, smaller));
    }
    Ok(())
}

/// For each tick, targets in rows of five that keep pace with the hero.
fn crowd(course: &Course, count: i32) -> Vec<Vec<Target>> {
    let round = |feet| {
        (0..count).map(move |index| {
            let offset = Vec3::new(real!(2) * (index % 5 - 2), real!(1), real!(2) * (index / 5 - 2));
            Target::new().name(Name::of(&format!("enemy_{index}"))).position(feet + offset)
        })
    };
    course.inputs.iter().map(|input| round(input.reading.hero.feet).collect()).collect()
}

pub fn targets(course: &Course) -> Result<()> {
    let rig = &Rig::arena();
    // A director frames at most 20, so the second row measures choosing among the rest.
    for count in [2, 20] {
        let crowds = [crowd(course, 10 * count), crowd(course, count)];
        let [larger, smaller] = crowds.each_ref().map(|crowd| {
            let mut inputs = course.inputs.clone();
            inputs.iter_mut().zip(crowd).for_each(|(input, targets)| input.targets = targets);
            move || play(&inputs, rig, &OpenSpace)
        });
        println!("growth targets_{count}_to_{} {:.2}", 10 * count, ratio(TURNS / 4, larger, smaller));
    }
    Ok(())
}
