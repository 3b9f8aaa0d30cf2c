//! Gets scenes onto the window, whatever its surface and device do meanwhile.

use std::sync::Arc;

use wgpu::{
    CurrentSurfaceTexture, InstanceDescriptor, PresentMode, Surface, SurfaceConfiguration,
    TextureFormat,
};
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use crate::render::{
    Gpu, GpuError, PLAIN_FORMATS, RenderTarget, Renderer, first_working, survive_panic,
};
use crate::scene::Scene;
use crate::text::TextSystem;

const UNSUITABLE: &str = "it cannot draw to this window";

/// What became of a frame.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Presented {
    Shown,
    /// The surface was not ready, and is worth trying again shortly.
    NotYet,
    /// The window is covered. An event will say when it no longer is.
    Hidden,
}

/// A graphics device and the window's surface. After an error it must be replaced by a new one.
pub struct Presenter {
    window: Arc<Window>,
    /// It is `None` after it was lost.
    surface: Option<Surface<'static>>,
    /// The size that the surface is configured for, or `None` if it must be configured again.
    configured_size: Option<[u32; 2]>,
    renderer: Renderer,
    pub gpu: Gpu,
    /// What the next attempts to get a frame are to answer instead.
    #[cfg(feature = "probe")]
    pub faults: Vec<super::probe::SurfaceFault>,
}

impl Presenter {
    /// Finds the best adapter that can draw to this window, and with which `try_out` succeeds.
    /// `early_gpu` is a device that was opened before the window, and is tried first.
    pub fn find(
        window: &Arc<Window>,
        display: &OwnedDisplayHandle,
        early_gpu: Option<Gpu>,
        mut try_out: impl FnMut(&mut Presenter) -> Result<(), GpuError>,
    ) -> Result<Presenter, GpuError> {
        let mut open = |gpu| {
            let mut presenter = Presenter::new(gpu, window)?;
            try_out(&mut presenter)?;

            log::info!("drawing with {}", presenter.gpu.describe());
            Ok(presenter)
        };

        if let Some(gpu) = early_gpu
            && let Ok(presenter) = survive_panic(|| open(gpu))
        {
            return Ok(presenter);
        }

        // OpenGL needs the display in its instance.
        let descriptor =
            || InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.clone()));
        first_working(descriptor, |candidate| open(Gpu::open(candidate)?))
    }

    fn new(gpu: Gpu, window: &Arc<Window>) -> Result<Presenter, GpuError> {
        let surface = create_surface(&gpu, window)?;
        if !gpu.adapter.is_surface_supported(&surface) {
            return Err(GpuError::from_cause(UNSUITABLE));
        }

        Ok(Presenter {
            window: Arc::clone(window),
            surface: Some(surface),
            configured_size: None,
            renderer: Renderer::for_window(&gpu),
            gpu,
            #[cfg(feature = "probe")]
            faults: Vec::new(),
        })
    }

    /// The scene's size must be within `Gpu::max_texture_size`.
    pub fn present(&mut self, scene: Scene, text: &mut TextSystem) -> Result<Presented, GpuError> {
        self.gpu.check()?;

        // The second try follows a repair of the surface.
        for _ in 0..2 {
            let frame = match self.acquire(scene.size)? {
                CurrentSurfaceTexture::Success(frame) => frame,
                CurrentSurfaceTexture::Suboptimal(frame) => {
                    // Configuring panics while a frame is alive, so that waits for the next one.
                    self.configured_size = None;
                    frame
                }
                CurrentSurfaceTexture::Outdated => {
                    self.configured_size = None;
                    continue;
                }
                CurrentSurfaceTexture::Lost => {
                    log::debug!("the surface was lost");
                    self.surface = None;
                    self.configured_size = None;
                    continue;
                }
                CurrentSurfaceTexture::Timeout => break,
                CurrentSurfaceTexture::Occluded => return Ok(Presented::Hidden),
                CurrentSurfaceTexture::Validation => {
                    self.gpu.check()?;
                    return Err(GpuError::Failed("the surface gave no frame".to_owned()));
                }
            };

            self.renderer.draw(
                scene,
                text,
                &RenderTarget::from_texture(frame.texture.clone()),
            )?;
            self.window.pre_present_notify();
            self.gpu.queue.present(frame);

            self.gpu.check()?;
            return Ok(Presented::Shown);
        }

        Ok(Presented::NotYet)
    }

    /// Does the slow part of a first frame, such as compiling shaders, while the window is hidden.
    pub fn warm_up(&mut self, scene: Scene, text: &mut TextSystem) -> Result<(), GpuError> {
        let format = self.configure(scene.size)?;
        let scratch = RenderTarget::new(&self.gpu, [1, 1], format);

        self.renderer.draw(scene, text, &scratch)?;
        self.gpu.wait_until_idle()
    }

    fn acquire(&mut self, size: [u32; 2]) -> Result<CurrentSurfaceTexture, GpuError> {
        if self.configured_size != Some(size) {
            self.configure(size)?;
        }

        let acquire = || match &self.surface {
            Some(surface) => surface.get_current_texture(),
            None => CurrentSurfaceTexture::Lost,
        };

        #[cfg(feature = "probe")]
        if let Some(fault) = self.faults.pop() {
            return Ok(fault.instead_of(acquire));
        }
        Ok(acquire())
    }

    /// Prepares the surface for frames of this size, and returns their format.
    fn configure(&mut self, size: [u32; 2]) -> Result<TextureFormat, GpuError> {
        let surface = match self.surface.take() {
            Some(surface) => surface,
            None => create_surface(&self.gpu, &self.window)?,
        };
        let Some(defaults) = surface.get_default_config(&self.gpu.adapter, size[0], size[1]) else {
            return Err(GpuError::from_cause(UNSUITABLE));
        };

        // The canvas is in sRGB already, so a plain 8-bit surface takes it as it is.
        let offered = surface.get_capabilities(&self.gpu.adapter);
        let plain_format = PLAIN_FORMATS
            .into_iter()
            .find(|format| offered.formats.contains(format));

        let configuration = SurfaceConfiguration {
            format: plain_format.unwrap_or(defaults.format),
            usage: self.gpu.frame_usage() & offered.usages,
            present_mode: PresentMode::AutoVsync,
            desired_maximum_frame_latency: 1,
            ..defaults
        };
        surface.configure(&self.gpu.device, &configuration);
        self.gpu.check()?;

        self.surface = Some(surface);
        self.configured_size = Some(size);
        Ok(configuration.format)
    }
}

fn create_surface(gpu: &Gpu, window: &Arc<Window>) -> Result<Surface<'static>, GpuError> {
    let surface = gpu.instance.create_surface(Arc::clone(window));
    surface.map_err(GpuError::from_cause)
}
