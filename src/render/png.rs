//! Encodes a snapshot as a PNG file.

use std::io;

/// Returns the bytes of a PNG file that shows these RGBA pixels. Their alpha is left out.
pub fn encode_png(pixels: &[u8], [width, height]: [u32; 2]) -> io::Result<Vec<u8>> {
    let rgb: Vec<u8> = pixels
        .chunks_exact(4)
        .flat_map(|rgba| &rgba[..3])
        .copied()
        .collect();

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);

    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb)?;
    writer.finish()?;

    Ok(file)
}
