//! Gets scenes onto the window, whatever its surface and device do meanwhile.

use std::sync::Arc;

use wgpu::{CurrentSurfaceTexture, InstanceDescriptor, Surface, SurfaceConfiguration};
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use crate::render::{
    Gpu, GpuError, PLAIN_FORMATS, RenderTarget, Renderer, create_instance, first_backend,
};
use crate::scene::Scene;
use crate::text::TextSystem;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Presented {
    Shown,
    /// The surface was not ready; try again shortly.
    NotYet,
    /// The window is covered, and will say when it no longer is.
    Hidden,
}

/// After an error it is of no more use: drop it, and make another.
pub struct Presenter {
    window: Arc<Window>,
    /// `None` after it was lost.
    surface: Option<Surface<'static>>,
    /// The size that the surface is configured for; `None` if it must be configured again.
    configured: Option<[u32; 2]>,
    renderer: Renderer,
    pub gpu: Gpu,
    /// What the next attempts to get a frame are to answer instead.
    #[cfg(feature = "probe")]
    pub faults: Vec<super::probe::SurfaceFault>,
}

impl Presenter {
    pub fn new(window: &Arc<Window>, display: &OwnedDisplayHandle) -> Result<Presenter, GpuError> {
        first_backend(|backends| {
            // OpenGL needs the display in its instance.
            let instance = create_instance(
                backends,
                InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.clone())),
            );
            let surface = instance.create_surface(Arc::clone(window)).ok()?;
            Gpu::open(instance, Some(&surface)).map(|gpu| Presenter::of(gpu, surface, window))
        })
    }

    /// With a device that was opened before the window; `None` if it cannot draw there.
    pub fn adopt(gpu: Gpu, window: &Arc<Window>) -> Option<Presenter> {
        let surface = gpu.instance.create_surface(Arc::clone(window)).ok()?;
        gpu.adapter
            .is_surface_supported(&surface)
            .then(|| Presenter::of(gpu, surface, window))
    }

    fn of(gpu: Gpu, surface: Surface<'static>, window: &Arc<Window>) -> Presenter {
        Presenter {
            window: Arc::clone(window),
            surface: Some(surface),
            configured: None,
            renderer: Renderer::new(&gpu),
            gpu,
            #[cfg(feature = "probe")]
            faults: Vec::new(),
        }
    }

    /// The next frame is drawn from nothing.
    pub fn forget(&mut self) {
        self.renderer.clear_caches();
    }

    /// The scene's size must be within `gpu.max_side()`.
    pub fn present(&mut self, scene: Scene, text: &mut TextSystem) -> Result<Presented, GpuError> {
        self.gpu.check()?;
        // The second try follows a repair.
        for _ in 0..2 {
            let frame = match self.acquire(scene.size)? {
                CurrentSurfaceTexture::Success(frame) => frame,
                CurrentSurfaceTexture::Suboptimal(frame) => {
                    // Configuring panics while a frame is alive, so that waits for the next one.
                    self.configured = None;
                    frame
                }
                CurrentSurfaceTexture::Outdated => {
                    self.configured = None;
                    continue;
                }
                CurrentSurfaceTexture::Lost => {
                    (self.surface, self.configured) = (None, None);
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
            return self.gpu.check().map(|()| Presented::Shown);
        }
        Ok(Presented::NotYet)
    }

    /// Does the slow part of a first frame, while the window is still hidden.
    pub fn rehearse(&mut self, scene: Scene, text: &mut TextSystem) -> Result<(), GpuError> {
        let format = self.configure(scene.size)?;
        self.renderer
            .draw(scene, text, &RenderTarget::new(&self.gpu, [1, 1], format))?;
        self.gpu.wait_until_idle()
    }

    fn acquire(&mut self, size: [u32; 2]) -> Result<CurrentSurfaceTexture, GpuError> {
        if self.configured != Some(size) {
            self.configure(size)?;
        }
        let acquire = || {
            self.surface
                .as_ref()
                .map_or(CurrentSurfaceTexture::Lost, Surface::get_current_texture)
        };
        #[cfg(feature = "probe")]
        if let Some(fault) = self.faults.pop() {
            return Ok(fault.instead_of(acquire));
        }
        Ok(acquire())
    }

    fn configure(
        &mut self,
        size @ [width, height]: [u32; 2],
    ) -> Result<wgpu::TextureFormat, GpuError> {
        let failed = |cause: &dyn ToString| GpuError::Failed(cause.to_string());
        let surface = match self.surface.take() {
            Some(surface) => surface,
            None => self
                .gpu
                .instance
                .create_surface(Arc::clone(&self.window))
                .map_err(|error| failed(&error))?,
        };
        let defaults = surface.get_default_config(&self.gpu.adapter, width, height);
        let defaults = defaults.ok_or_else(|| failed(&"it cannot draw to this window"))?;
        // The canvas is in sRGB already, so a plain 8-bit surface takes it as it is.
        let offered = surface.get_capabilities(&self.gpu.adapter);
        let format = PLAIN_FORMATS
            .into_iter()
            .find(|format| offered.formats.contains(format))
            .unwrap_or(defaults.format);
        let (present_mode, usage) = (
            wgpu::PresentMode::AutoVsync,
            self.gpu.frame_usage() & offered.usages,
        );
        let configuration = SurfaceConfiguration {
            format,
            usage,
            present_mode,
            desired_maximum_frame_latency: 1,
            ..defaults
        };
        surface.configure(&self.gpu.device, &configuration);
        self.gpu.check()?;
        (self.surface, self.configured) = (Some(surface), Some(size));
        Ok(format)
    }
}
