//! Pictures as a looping GIF.

use std::cmp::Reverse;
use std::collections::HashMap;

use anyhow::Result;
use dollygrip_host_lib::reports::picture::Picture;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use crate::panel::Colour;

/// The index of a pixel that stays as it was. Colours come before it, and few of them make for short codes.
const UNCHANGED: u8 = 63;
/// How long the last picture stays, in hundredths of a second.
const HOLD: u16 = 150;

fn difference(a: Colour, b: Colour) -> u32 {
    (0..3).map(|n| u32::from(a[n].abs_diff(b[n])).pow(2)).sum()
}

/// The colours of flat areas exactly, and a few far apart for the edges between them. Noise is what makes a GIF large.
fn palette(counts: &HashMap<Colour, u64>) -> Vec<Colour> {
    let mut colours: Vec<(Colour, u64)> = counts.iter().map(|(colour, count)| (*colour, *count)).collect();
    colours.sort_by_key(|&(colour, count)| (Reverse(count), colour));
    let total: u64 = counts.values().sum();
    let mut palette: Vec<Colour> = Vec::new();
    for (colour, count) in colours {
        let apart = if count > total / 600 { 20 } else { 1600 };
        if palette.len() < usize::from(UNCHANGED) && palette.iter().all(|other| difference(*other, colour) > apart) {
            palette.push(colour);
        }
    }
    palette
}

/// Each picture is shown for `delay` hundredths of a second.
pub fn encode(pictures: &[Picture], delay: u16) -> Result<Vec<u8>> {
    let mut counts = HashMap::new();
    for run in pictures.iter().flat_map(|picture| picture.pixels.chunk_by(|a, b| a == b)) {
        *counts.entry(run[0]).or_default() += run.len() as u64;
    }
    let mut palette = palette(&counts);
    let nearest = |colour: Colour| (0..=u8::MAX).zip(&palette).min_by_key(|(_, other)| difference(**other, colour));
    let indices: HashMap<Colour, u8> = counts.keys().filter_map(|&colour| Some((colour, nearest(colour)?.0))).collect();
    palette.resize(usize::from(UNCHANGED) + 1, [0; 3]);

    let (width, height) = (pictures[0].width.try_into()?, pictures[0].height.try_into()?);
    let mut encoder = Encoder::new(Vec::new(), width, height, palette.as_flattened())?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut shown = vec![UNCHANGED; pictures[0].pixels.len()];
    for (number, picture) in (1..).zip(pictures) {
        let runs = picture.pixels.chunk_by(|a, b| a == b);
        let wanted: Vec<u8> = runs.flat_map(|run| std::iter::repeat_n(indices[&run[0]], run.len())).collect();
        // Pixels are left as they were only in rows that hardly change. Elsewhere that breaks up the flat colours.
        let rows = wanted.chunks(picture.width).zip(shown.chunks(picture.width));
        let pixels = rows.flat_map(|(now, before)| {
            let same = now.iter().zip(before).filter(|(a, b)| a != b).count() < 24;
            now.iter().zip(before).map(move |(a, b)| if same && a == b { UNCHANGED } else { *a })
        });
        let mut frame = Frame::from_indexed_pixels(width, height, pixels.collect::<Vec<_>>(), Some(UNCHANGED));
        (frame.delay, frame.dispose) = (if number == pictures.len() { HOLD } else { delay }, DisposalMethod::Keep);
        encoder.write_frame(&frame)?;
        shown = wanted;
    }
    Ok(encoder.into_inner()?)
}
