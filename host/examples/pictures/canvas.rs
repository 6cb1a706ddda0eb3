//! Rectangles, lines and text on a picture.

use dollygrip_host_lib::reports::picture::Picture;
use glam::{DVec2, dvec2};
use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};

pub type Colour = [u8; 3];

pub const PAPER: Colour = [0x1e, 0x27, 0x33];
pub const WHITE: Colour = [0xff, 0xff, 0xff];

pub fn blank(width: usize, height: usize, colour: Colour) -> Picture {
    Picture { width, height, pixels: vec![colour; width * height] }
}

pub fn text_width(text: &str, size: RasterHeight) -> usize {
    text.chars().count() * get_raster_width(FontWeight::Bold, size)
}

/// Places are in pixels from the top left. Lines and text are cut off at the edges.
pub trait Canvas {
    fn paste(&mut self, patch: &Picture, corner: [usize; 2]);
    fn cropped(&self, corner: [usize; 2], size: [usize; 2]) -> Picture;
    /// Mixes `share` of a colour into a pixel.
    fn tint(&mut self, place: [usize; 2], colour: Colour, share: f64);

    /// With round ends, so a line of no length is a disc.
    fn line(&mut self, from: DVec2, to: DVec2, width: f64, colour: Colour) {
        let (least, most) = (from.min(to) - width, from.max(to) + width);
        for y in least.y as usize..most.y as usize + 1 {
            for x in least.x as usize..most.x as usize + 1 {
                let centre = dvec2(x as f64, y as f64) + 0.5;
                let along = (centre - from).dot(to - from) / from.distance_squared(to).max(1e-9);
                let distance = centre.distance(from.lerp(to, along.clamp(0.0, 1.0)));
                self.tint([x, y], colour, (width / 2.0 + 0.5 - distance).clamp(0.0, 1.0));
            }
        }
    }

    fn disc(&mut self, centre: DVec2, width: f64, colour: Colour) {
        self.line(centre, centre, width, colour);
    }

    fn write(&mut self, text: &str, [x, y]: [usize; 2], size: RasterHeight, colour: Colour) {
        for (place, glyph) in text.chars().filter_map(|letter| get_raster(letter, FontWeight::Bold, size)).enumerate() {
            for (row, inks) in glyph.rows().enumerate() {
                for (column, ink) in inks.iter().enumerate() {
                    self.tint([x + place * glyph.width() + column, y + row], colour, f64::from(*ink) / 255.0);
                }
            }
        }
    }
}

impl Canvas for Picture {
    fn paste(&mut self, patch: &Picture, [x, y]: [usize; 2]) {
        for (row, pixels) in patch.pixels.chunks(patch.width).enumerate() {
            self.pixels[(y + row) * self.width + x..][..patch.width].copy_from_slice(pixels);
        }
    }

    fn cropped(&self, [x, y]: [usize; 2], [width, height]: [usize; 2]) -> Picture {
        let rows = self.pixels.chunks(self.width).skip(y).take(height);
        Picture { width, height, pixels: rows.flat_map(|row| &row[x..x + width]).copied().collect() }
    }

    fn tint(&mut self, [x, y]: [usize; 2], colour: Colour, share: f64) {
        if x < self.width && y < self.height {
            let pixel = &mut self.pixels[y * self.width + x];
            *pixel =
                [0, 1, 2].map(|n| (f64::from(pixel[n]) * (1.0 - share) + f64::from(colour[n]) * share).round() as u8);
        }
    }
}
