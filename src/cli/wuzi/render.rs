//! `wuzi render`, which draws what the window would show into a PNG file, or the game into a GIF.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Instant;

use super::{CliError, GameOptions, output, records};
use crate::app::{Action, App, AppAction, Effect, Event, ExportRequest, MAX_FRAMES};
use crate::model::{ExportFormat, SourceFile};
use crate::platform::{StartOptions, Studio, USUAL_SIZE};
use crate::record::ParsedFile;
use crate::render::{Gpu, Picture, Renderer};
use crate::store::{Folders, Storage, files};
use crate::text::SystemFonts;
use crate::ui::{Ui, Viewport};

/// A square picture of this many pixels a side already takes over a gigabyte to draw.
const MAX_SIDE: u32 = 8192;

/// At the largest scale, the default picture is still within [`MAX_SIDE`].
const SCALES: RangeInclusive<f32> = 0.25..=6.0;

#[derive(clap::Args)]
pub struct Options {
    /// The PNG file to write. A name that ends in .gif gives an animation of the board instead
    #[arg(long, value_name = "X.png")]
    out: PathBuf,
    /// The picture's width in pixels, at most 8192 [default: 1160 times the scale]
    #[arg(long, value_name = "W", value_parser = parse_side, allow_negative_numbers = true)]
    width: Option<u32>,
    /// The picture's height in pixels, at most 8192 [default: 820 times the scale]
    #[arg(long, value_name = "H", value_parser = parse_side, allow_negative_numbers = true)]
    height: Option<u32>,
    /// Pixels to a logical pixel, as on a high-DPI screen
    #[arg(long, value_name = "S", default_value = "1")]
    #[arg(value_parser = parse_scale, allow_negative_numbers = true)]
    scale: f32,
    /// Leave out the panels. The picture is square unless both sides are given
    #[arg(long)]
    board_only: bool,
    #[command(flatten)]
    game: GameOptions,
}

impl Options {
    fn is_animation(&self) -> bool {
        files::has_extension(&self.out, "gif")
    }

    /// The picture's width and height in pixels.
    fn size(&self) -> [u32; 2] {
        let [default_width, default_height] =
            USUAL_SIZE.map(|side| (side * self.scale).round() as u32);

        if self.board_only || self.is_animation() {
            let width = self.width.or(self.height).unwrap_or(default_height);
            let height = self.height.unwrap_or(width);
            return [width, height];
        }

        let width = self.width.unwrap_or(default_width);
        let height = self.height.unwrap_or(default_height);
        [width, height]
    }
}

pub fn run(options: &Options) -> Result<(), CliError> {
    if !options.is_animation() {
        output::check_extension(&options.out, "png")?;
    }
    if let Some(input) = &options.game.file {
        output::check_is_not_input(&options.out, input)?;
    }

    let mut app = start_app(&options.game)?;
    let viewport = Viewport {
        size: options.size(),
        scale: options.scale,
    };

    let gpu = Gpu::headless()?;
    check_size(&gpu, viewport.size)?;
    let mut studio = Studio::new(&gpu, app.settings(), viewport);

    let bytes = if options.is_animation() {
        studio.animate(&animation_request(&mut app)?)
    } else if options.board_only {
        studio.draw(&app.diagram())?.to_png()
    } else {
        draw_window(&gpu, &app, viewport)?.to_png()
    };

    let bytes = bytes.map_err(CliError::writing(&options.out))?;
    files::write(&options.out, &bytes).map_err(CliError::writing(&options.out))
}

fn draw_window(gpu: &Gpu, app: &App, viewport: Viewport) -> Result<Picture, CliError> {
    // The system's fonts are loaded only if the first view shows that it needs them.
    let mut ui = Ui::new(app, viewport);
    let mut scene = ui.view(app, Instant::now());
    if ui.text.take_font_request() {
        ui.use_fonts(SystemFonts::load());
        scene = ui.view(app, Instant::now());
    }

    Ok(Picture {
        size: viewport.size,
        pixels: Renderer::new(gpu).snapshot(scene, &mut ui.text)?,
    })
}

/// The game that the window would animate.
fn animation_request(app: &mut App) -> Result<ExportRequest, CliError> {
    let effects = app.update(
        AppAction::Export(ExportFormat::Animation).into(),
        Instant::now(),
    );
    let request = effects.into_iter().find_map(|effect| match effect {
        Effect::SaveAs(request) => Some(*request),
        _ => None,
    });

    match request {
        Some(request) if !request.is_too_long_to_animate() => Ok(request),
        Some(_) => Err(CliError::Other(format!(
            "the game has more than {MAX_FRAMES} positions, which is too many for a GIF"
        ))),
        None => Err(CliError::Other("there is no game to animate".to_owned())),
    }
}

/// The app as the window would start it, without any change to the player's files.
fn start_app(options: &GameOptions) -> Result<App, CliError> {
    let storage = Storage::read_only(Folders::for_user());
    let StartOptions { mut app, file, .. } = options.start_options(storage)?;

    if let Some(source) = file {
        app.preload(import(source)?);
    }

    // The effects are dropped, so if it is the AI's turn, the picture shows it thinking.
    app.update(Action::App(AppAction::Begin), Instant::now());
    Ok(app)
}

/// The warnings go to standard error, and not into the picture.
fn import(source: SourceFile) -> Result<Event, CliError> {
    let parsed = ParsedFile {
        games: records::read(&source.path, source.options)?.games,
        warnings: Vec::new(),
    };

    Ok(Event::Imported {
        source: Some(source),
        parsed,
    })
}

fn check_size(gpu: &Gpu, size: [u32; 2]) -> Result<(), CliError> {
    let limit = gpu.max_texture_size();
    if size.iter().any(|&side| side > limit) {
        return Err(CliError::Usage(format!(
            "this graphics adapter draws at most {limit} pixels a side; ask for less"
        )));
    }

    Ok(())
}

fn parse_side(text: &str) -> Result<u32, String> {
    match text.parse() {
        Ok(side @ 1..=MAX_SIDE) => Ok(side),
        _ => Err(format!("give from 1 to {MAX_SIDE} pixels")),
    }
}

fn parse_scale(text: &str) -> Result<f32, &'static str> {
    match text.parse() {
        Ok(scale) if SCALES.contains(&scale) => Ok(scale),
        _ => Err("give a scale from 0.25 to 6"),
    }
}
