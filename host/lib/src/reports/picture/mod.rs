//! Pictures drawn on the CPU: what a camera sees, and a level from above.

mod pawn;
mod plan;
mod raster;
mod sight;

use anyhow::Result;
use glam::DVec3;

pub use self::plan::Plan;
pub use self::sight::Sight;

/// Pictures are drawn this many times too wide and too high, and then shrunk, which smooths their edges.
const OVERSAMPLING: usize = 2;

/// Pixels in rows, from the top left.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// Pixels in a row.
    pub width: usize,
    /// Rows.
    pub height: usize,
    /// Red, green and blue.
    pub pixels: Vec<[u8; 3]>,
}

impl Picture {
    /// Each pixel is the mean of some samples, which `colour` gives by their column and row, from 0 to 255.
    fn sampled(width: usize, height: usize, colour: impl Fn(usize, usize) -> DVec3) -> Self {
        let pixel = |index: usize| {
            let (x, y) = (index % width * OVERSAMPLING, index / width * OVERSAMPLING);
            let mut sum = DVec3::ZERO;
            for sample in 0..OVERSAMPLING * OVERSAMPLING {
                sum += colour(x + sample % OVERSAMPLING, y + sample / OVERSAMPLING);
            }
            let mean = sum / (OVERSAMPLING * OVERSAMPLING) as f64;
            [mean.x as u8, mean.y as u8, mean.z as u8]
        };
        Self { width, height, pixels: (0..width * height).map(pixel).collect() }
    }

    /// As a PNG file.
    pub fn png(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width.try_into()?, self.height.try_into()?);
        encoder.set_color(png::ColorType::Rgb);
        // The colours are flat, so they repeat more than their differences do.
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()?;
        Ok(bytes)
    }
}

const fn rgb(hex: u32) -> DVec3 {
    DVec3::new((hex >> 16) as f64, (hex >> 8 & 255) as f64, (hex & 255) as f64)
}
