//! Makes pictures and animations of a board, for a file or the clipboard.

use std::io;

use crate::app::{Diagram, ExportRequest, Figure};
use crate::model::Settings;
use crate::render::{GifWriter, Gpu, GpuError, Picture, Renderer};
use crate::scene::Scene;
use crate::text::{SystemFonts, TextSystem};
use crate::ui::{self, Viewport};

/// How long an animation shows each position, and the last one, in hundredths of a second.
const MOVE_CENTISECONDS: u16 = 70;
const END_CENTISECONDS: u16 = 350;

/// The sizes of what the window exports. An animation is smaller, so that a chat takes it.
const PICTURE_VIEWPORT: Viewport = Viewport {
    size: [1600, 1600],
    scale: 2.0,
};
const ANIMATION_VIEWPORT: Viewport = Viewport {
    size: [720, 720],
    scale: 1.0,
};

/// What the window hands to another thread, for that to set up a [`Studio`].
pub(super) struct PictureOrder {
    /// It is `None` if the window's device is lost.
    gpu: Option<Gpu>,
    pub settings: Settings,
}

impl PictureOrder {
    /// An exported board always has its coordinates, so that people can talk about it.
    pub fn new(gpu: Option<Gpu>, settings: Settings) -> PictureOrder {
        let settings = Settings {
            coordinates: true,
            ..settings
        };

        PictureOrder { gpu, settings }
    }

    pub fn draw(&self, figure: &Figure) -> io::Result<Picture> {
        let mut studio = self.studio(PICTURE_VIEWPORT)?;

        let picture = match figure {
            Figure::Board(diagram) => studio.draw(diagram),
            Figure::Handout(handout) => {
                studio.take_picture(|text| ui::handout(handout.clone(), self.settings, text))
            }
        };
        picture.map_err(io::Error::other)
    }

    pub fn animate(&self, request: &ExportRequest) -> io::Result<Vec<u8>> {
        self.studio(ANIMATION_VIEWPORT)?.animate(request)
    }

    fn studio(&self, viewport: Viewport) -> io::Result<Studio> {
        let gpu = self
            .gpu
            .as_ref()
            .ok_or_else(|| io::Error::other("the graphics device is lost"))?;
        Ok(Studio::new(gpu, self.settings, viewport))
    }
}

/// It shares only the graphics device with the window, so it can work on another thread.
pub struct Studio {
    renderer: Renderer,
    text: TextSystem,
    settings: Settings,
    viewport: Viewport,
}

impl Studio {
    pub fn new(gpu: &Gpu, settings: Settings, viewport: Viewport) -> Studio {
        Studio {
            renderer: Renderer::new(gpu),
            text: TextSystem::new(),
            settings,
            viewport,
        }
    }

    pub fn draw(&mut self, diagram: &Diagram) -> Result<Picture, GpuError> {
        let Studio {
            settings, viewport, ..
        } = *self;
        self.take_picture(|text| ui::picture(diagram.clone(), settings, viewport, text))
    }

    fn take_picture(
        &mut self,
        view: impl Fn(&mut TextSystem) -> Scene,
    ) -> Result<Picture, GpuError> {
        // The system's fonts are loaded only if a label needs them.
        let mut scene = view(&mut self.text);
        if self.text.take_font_request() {
            self.text.use_fonts(SystemFonts::load());
            scene = view(&mut self.text);
        }

        Ok(Picture {
            size: scene.size,
            pixels: self.renderer.snapshot(scene, &mut self.text)?,
        })
    }

    /// Returns a GIF of the request's game, move by move.
    pub fn animate(&mut self, request: &ExportRequest) -> io::Result<Vec<u8>> {
        let mut writer = GifWriter::new(self.viewport.size)?;

        let mut diagrams = request.diagrams_of_game().peekable();
        while let Some(diagram) = diagrams.next() {
            let picture = self.draw(&diagram).map_err(io::Error::other)?;
            let centiseconds = match diagrams.peek() {
                Some(_) => MOVE_CENTISECONDS,
                None => END_CENTISECONDS,
            };
            writer.add(picture, centiseconds)?;
        }

        writer.finish()
    }
}
