//! `wuzi render`

use std::path::PathBuf;
use std::time::Instant;

use super::{Failure, GameOptions};
use crate::app::Action;
use crate::platform::USUAL_SIZE;
use crate::render::{Gpu, Renderer};
use crate::ui::{Ui, Viewport};

/// The largest square takes over a gigabyte to draw.
const MAX_SIDE: u32 = 8192;

#[derive(clap::Args)]
pub struct Options {
    /// The PNG file to write
    #[arg(long, value_name = "X.png")]
    out: PathBuf,
    /// The picture's width in pixels, at most 8192 [default: 1160 times the scale]
    #[arg(long, value_name = "W", value_parser = side, allow_negative_numbers = true)]
    width: Option<u32>,
    /// The picture's height in pixels, at most 8192 [default: 820 times the scale]
    #[arg(long, value_name = "H", value_parser = side, allow_negative_numbers = true)]
    height: Option<u32>,
    /// Pixels to a logical pixel, as on a high-DPI screen
    #[arg(long, value_name = "S", default_value = "1", value_parser = scale, allow_negative_numbers = true)]
    scale: f32,
    /// Leave out the panels. The picture is square unless both sides are given
    #[arg(long)]
    board_only: bool,
    #[command(flatten)]
    game: GameOptions,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let (mut app, size) = (options.game.app()?, options.size());
    // Its effects are dropped, so an AI whose turn it is stays thinking.
    app.update(Action::Begin, Instant::now());
    let gpu = Gpu::headless()?;
    if size.iter().any(|&side| side > gpu.max_side()) {
        let limit = gpu.max_side();
        return Err(Failure::Usage(format!("this graphics adapter draws at most {limit} pixels a side; ask for less")));
    }
    let mut ui = Ui::new(&app, Viewport { size, scale: options.scale });
    if options.board_only {
        ui.show_board_only();
    }
    let pixels = Renderer::new(&gpu).snapshot(ui.view(&app, Instant::now()), &mut ui.text)?;
    let written = encode(&pixels, size).map_err(std::io::Error::from).and_then(|png| std::fs::write(&options.out, png));
    written.map_err(|error| {
        Failure::Other(format!("cannot write {:?}: {error}; give --out a place that you can write to", options.out))
    })
}

impl Options {
    fn size(&self) -> [u32; 2] {
        let [width, height] = USUAL_SIZE.map(|side| (side * self.scale).round() as u32);
        if self.board_only {
            [self.width.or(self.height), self.height.or(self.width)].map(|side| side.unwrap_or(height))
        } else {
            [self.width.unwrap_or(width), self.height.unwrap_or(height)]
        }
    }
}

fn encode(pixels: &[u8], [width, height]: [u32; 2]) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
    let opaque: Vec<u8> = pixels.chunks_exact(4).flat_map(|pixel| &pixel[..3]).copied().collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&opaque)?;
    writer.finish()?;
    Ok(file)
}

fn side(text: &str) -> Result<u32, String> {
    text.parse().ok().filter(|side| (1..=MAX_SIDE).contains(side)).ok_or(format!("give from 1 to {MAX_SIDE} pixels"))
}

/// At the largest scale the default picture is still within `MAX_SIDE`.
fn scale(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|scale| (0.25..=6.0).contains(scale)).ok_or("give a scale from 0.25 to 6")
}
