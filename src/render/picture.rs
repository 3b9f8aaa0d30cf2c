//! Pixels that have been read back, and the files that they can become.

use std::io;

use color_quant::NeuQuant;

/// A GIF's palette has 256 entries. The last one lets the frame before show through.
const UNCHANGED: u8 = u8::MAX;
/// A frame's palette is learnt from about this many of its pixels.
const PALETTE_SAMPLES: usize = 60_000;
/// `NeuQuant` looks at no fewer than one pixel in this many.
const MAX_SAMPLING_STEP: usize = 30;

pub struct Picture {
    /// The width and the height.
    pub size: [u32; 2],
    /// RGBA bytes, row by row from the top.
    pub pixels: Vec<u8>,
}

/// Writes pictures of one size as a GIF that repeats.
pub struct GifWriter {
    encoder: gif::Encoder<Vec<u8>>,
    size: [u16; 2],
    /// The pixels of the last frame, which are empty before the first.
    shown: Vec<u8>,
}

impl Picture {
    /// Returns the bytes of a PNG file. The alpha is left out.
    pub fn to_png(&self) -> io::Result<Vec<u8>> {
        let rgb: Vec<u8> = self
            .pixels
            .chunks_exact(4)
            .flat_map(|rgba| &rgba[..3])
            .copied()
            .collect();

        let [width, height] = self.size;
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);

        let mut writer = encoder.write_header()?;
        writer.write_image_data(&rgb)?;
        writer.finish()?;

        Ok(file)
    }
}

impl GifWriter {
    pub fn new([width, height]: [u32; 2]) -> io::Result<GifWriter> {
        let width = u16::try_from(width).map_err(io::Error::other)?;
        let height = u16::try_from(height).map_err(io::Error::other)?;

        let mut encoder =
            gif::Encoder::new(Vec::new(), width, height, &[]).map_err(io::Error::other)?;
        encoder
            .set_repeat(gif::Repeat::Infinite)
            .map_err(io::Error::other)?;

        Ok(GifWriter {
            encoder,
            size: [width, height],
            shown: Vec::new(),
        })
    }

    /// Only the pixels that differ from the last frame are stored, with a palette of their own.
    /// That keeps the file small, and gives each stone all the shades that it needs.
    pub fn add(&mut self, picture: Picture, centiseconds: u16) -> io::Result<()> {
        let (pixels, _) = picture.pixels.as_chunks::<4>();
        let (shown, _) = self.shown.as_chunks::<4>();
        let changed: Vec<usize> = (0..pixels.len())
            .filter(|&index| shown.get(index) != Some(&pixels[index]))
            .collect();

        let palette = learn_palette(changed.iter().map(|&index| pixels[index]));
        let mut indices = vec![UNCHANGED; pixels.len()];
        for index in changed {
            indices[index] = palette.index_of(&pixels[index]) as u8;
        }

        let mut colors = palette.color_map_rgb();
        colors.extend([0; 3]);

        let [width, height] = self.size;
        let frame = gif::Frame {
            delay: centiseconds,
            dispose: gif::DisposalMethod::Keep,
            ..gif::Frame::from_palette_pixels(width, height, indices, colors, Some(UNCHANGED))
        };
        self.encoder.write_frame(&frame).map_err(io::Error::other)?;

        self.shown = picture.pixels;
        Ok(())
    }

    /// Returns the bytes of the file.
    pub fn finish(self) -> io::Result<Vec<u8>> {
        self.encoder.into_inner().map_err(io::Error::other)
    }
}

fn learn_palette(pixels: impl ExactSizeIterator<Item = [u8; 4]> + Clone) -> NeuQuant {
    let count = pixels.len();
    let step = (count / PALETTE_SAMPLES).clamp(1, MAX_SAMPLING_STEP);

    // The palette learns a little from each pixel, so a few pixels are shown to it many times.
    let samples: Vec<u8> = pixels
        .cycle()
        .take(count.max(PALETTE_SAMPLES))
        .flatten()
        .collect();
    NeuQuant::new(step as i32, usize::from(UNCHANGED), &samples)
}
