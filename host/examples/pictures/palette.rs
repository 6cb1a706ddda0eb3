//! A few colours for a picture of flat areas. Noise is what makes its file large.

use std::cmp::Reverse;
use std::collections::HashMap;

use dollygrip_host_lib::reports::picture::Picture;

use crate::canvas::Colour;

pub struct Palette {
    pub colours: Vec<Colour>,
    /// For each colour of the pictures, the nearest of those.
    pub indices: HashMap<Colour, u8>,
}

fn difference(a: Colour, b: Colour) -> u32 {
    (0..3).map(|n| u32::from(a[n].abs_diff(b[n])).pow(2)).sum()
}

impl Palette {
    /// The colours of flat areas exactly, and a few far apart for the edges between them.
    pub fn of(pictures: &[Picture], most: u8) -> Self {
        let mut counts: HashMap<Colour, usize> = HashMap::new();
        for run in pictures.iter().flat_map(|picture| picture.pixels.chunk_by(|a, b| a == b)) {
            *counts.entry(run[0]).or_default() += run.len();
        }
        let total: usize = counts.values().sum();
        let mut counts: Vec<(Colour, usize)> = counts.into_iter().collect();
        counts.sort_by_key(|&(colour, count)| (Reverse(count), colour));
        let mut colours: Vec<Colour> = Vec::new();
        for &(colour, count) in &counts {
            let apart = if count > total / 1500 { 20 } else { 900 };
            if colours.len() < usize::from(most) && colours.iter().all(|other| difference(*other, colour) > apart) {
                colours.push(colour);
            }
        }
        let nearest = |colour: Colour| (0..=u8::MAX).zip(&colours).min_by_key(|(_, other)| difference(**other, colour));
        let indices = counts.iter().filter_map(|&(colour, _)| Some((colour, nearest(colour)?.0))).collect();
        Self { colours, indices }
    }
}

/// The picture in its palette's colours.
pub fn reduced(mut picture: Picture) -> Picture {
    let palette = Palette::of(std::slice::from_ref(&picture), u8::MAX);
    picture.pixels.iter_mut().for_each(|pixel| *pixel = palette.colours[usize::from(palette.indices[pixel])]);
    picture
}
