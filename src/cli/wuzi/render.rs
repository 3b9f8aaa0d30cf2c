//! `wuzi render`

use std::path::PathBuf;
use std::time::Instant;

use super::{CliError, GameOptions, records};
use crate::app::{Action, AppAction, Event};
use crate::platform::{StartOptions, USUAL_SIZE};
use crate::record::ParsedFile;
use crate::render::{Gpu, Renderer, encode_png};
use crate::store::{Folders, Storage, files};
use crate::text::AllFonts;
use crate::ui::{Ui, Viewport, picture};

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

pub fn run(options: &Options) -> Result<(), CliError> {
    let (StartOptions { mut app, file, .. }, size) = (
        options
            .game
            .start_options(Storage::read_only(Folders::for_user()))?,
        options.size(),
    );
    if let Some((path, given)) = file {
        let name = path
            .file_name()
            .map(|name| name.to_string_lossy().into_owned());
        app.preload(Event::Imported {
            file_name: name,
            parsed: ParsedFile {
                games: records::read(&path, given)?,
                warnings: Vec::new(),
            },
        });
    }
    // Its effects are dropped, so an AI whose turn it is stays thinking.
    app.update(Action::App(AppAction::Begin), Instant::now());
    let gpu = Gpu::headless()?;
    if size.iter().any(|&side| side > gpu.max_texture_size()) {
        let limit = gpu.max_texture_size();
        return Err(CliError::Usage(format!(
            "this graphics adapter draws at most {limit} pixels a side; ask for less"
        )));
    }
    let (viewport, mut renderer) = (
        Viewport {
            size,
            scale: options.scale,
        },
        Renderer::new(&gpu),
    );
    let mut ui = Ui::new(&app, viewport);
    let view = |ui: &mut Ui| match options.board_only {
        true => picture(app.diagram(), app.settings(), viewport, &mut ui.text),
        false => ui.view(&app, Instant::now()),
    };
    let mut scene = view(&mut ui);
    if ui.text.take_font_request() {
        ui.use_fonts(AllFonts::load());
        scene = view(&mut ui);
    }
    let pixels = renderer.snapshot(scene, &mut ui.text)?;
    encode_png(&pixels, size)
        .and_then(|png| files::write(&options.out, &png))
        .map_err(CliError::writing(&options.out))
}

impl Options {
    fn size(&self) -> [u32; 2] {
        let [width, height] = USUAL_SIZE.map(|side| (side * self.scale).round() as u32);
        if self.board_only {
            [self.width.or(self.height), self.height.or(self.width)]
                .map(|side| side.unwrap_or(height))
        } else {
            [self.width.unwrap_or(width), self.height.unwrap_or(height)]
        }
    }
}

fn side(text: &str) -> Result<u32, String> {
    text.parse()
        .ok()
        .filter(|side| (1..=MAX_SIDE).contains(side))
        .ok_or(format!("give from 1 to {MAX_SIDE} pixels"))
}

/// At the largest scale the default picture is still within `MAX_SIDE`.
fn scale(text: &str) -> Result<f32, &'static str> {
    text.parse()
        .ok()
        .filter(|scale| (0.25..=6.0).contains(scale))
        .ok_or("give a scale from 0.25 to 6")
}
