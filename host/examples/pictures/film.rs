//! Pictures as a looping GIF.

use anyhow::Result;
use dollygrip_host_lib::reports::picture::Picture;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use crate::palette::Palette;

/// The index of a pixel that stays as it was. Colours come before it, and few of them make for short codes.
const UNCHANGED: u8 = 63;

/// Each picture is shown for as many hundredths of a second as `delay` gives for its index.
pub fn encode(pictures: &[Picture], delay: impl Fn(usize) -> u16) -> Result<Vec<u8>> {
    let Palette { mut colours, indices } = Palette::of(pictures, UNCHANGED);
    colours.resize(usize::from(UNCHANGED) + 1, [0; 3]);

    let (width, height) = (pictures[0].width.try_into()?, pictures[0].height.try_into()?);
    let mut encoder = Encoder::new(Vec::new(), width, height, colours.as_flattened())?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut shown = vec![UNCHANGED; pictures[0].pixels.len()];
    for (index, picture) in pictures.iter().enumerate() {
        let runs = picture.pixels.chunk_by(|a, b| a == b);
        let wanted: Vec<u8> = runs.flat_map(|run| std::iter::repeat_n(indices[&run[0]], run.len())).collect();
        // Pixels are left as they were only in rows that hardly change. Elsewhere that breaks up the flat colours.
        let rows = wanted.chunks(picture.width).zip(shown.chunks(picture.width));
        let pixels = rows.flat_map(|(now, before)| {
            let same = now.iter().zip(before).filter(|(a, b)| a != b).count() < 24;
            now.iter().zip(before).map(move |(a, b)| if same && a == b { UNCHANGED } else { *a })
        });
        let mut frame = Frame::from_indexed_pixels(width, height, pixels.collect::<Vec<_>>(), Some(UNCHANGED));
        (frame.delay, frame.dispose) = (delay(index), DisposalMethod::Keep);
        encoder.write_frame(&frame)?;
        shown = wanted;
    }
    Ok(encoder.into_inner()?)
}
