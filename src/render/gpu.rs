//! Opens a graphics device, and notices when it is gone.

use std::fmt::Display;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

use wgpu::{
    Adapter, Backends, CommandEncoder, Device, Instance, InstanceDescriptor, Queue, Surface,
    TextureUsages,
};

use super::backend;

const DRIVER_ADVICE: &str = if cfg!(target_os = "linux") {
    "install a Vulkan driver (Debian and Ubuntu: libvulkan1 mesa-vulkan-drivers) \
     or an OpenGL one (libegl1 libgl1-mesa-dri)"
} else {
    "install or update the graphics driver"
};

#[derive(Debug, thiserror::Error)]
pub enum GpuError {
    #[error("no usable graphics driver was found; {DRIVER_ADVICE}")]
    NoAdapter,
    #[error(
        "no usable graphics driver was found for WGPU_BACKEND={0:?}; \
         unset that variable, or {DRIVER_ADVICE}"
    )]
    NoChosenAdapter(String),
    #[error(
        "the graphics driver failed ({0}); \
         update it, or try another with WGPU_BACKEND=gl or WGPU_BACKEND=vulkan"
    )]
    Failed(String),
}

impl GpuError {
    pub(super) fn from_cause(cause: impl Display) -> GpuError {
        GpuError::Failed(cause.to_string())
    }
}

/// An open graphics device. Clones share it.
#[derive(Clone)]
pub struct Gpu {
    pub instance: Instance,
    pub adapter: Adapter,
    pub device: Device,
    pub queue: Queue,
    /// The first error that the device reported.
    failure: Arc<OnceLock<String>>,
    created_count: Arc<AtomicU64>,
}

impl Gpu {
    /// Opens a device for drawing with no window.
    pub fn headless() -> Result<Gpu, GpuError> {
        backend::first_backend(Gpu::without_display)
    }

    /// Opens the preferred backend before there is a window, if it has an adapter.
    ///
    /// This returns `None` for OpenGL, which could not draw to the window later.
    pub fn open_before_window() -> Option<Gpu> {
        let backends = Backends::from_env().unwrap_or(Backends::PRIMARY);
        if backends.contains(Backends::GL) {
            return None;
        }

        Gpu::without_display(backends)
    }

    pub(super) fn without_display(backends: Backends) -> Option<Gpu> {
        let descriptor = InstanceDescriptor::new_without_display_handle_from_env();
        Gpu::open(backend::create_instance(backends, descriptor), None)
    }

    /// Opens a device of this instance. If a surface is given, the device can draw to it.
    pub fn open(instance: Instance, surface: Option<&Surface>) -> Option<Gpu> {
        let adapter = request_adapter(&instance, surface)?;
        let (device, queue) = request_device(&adapter)?;
        let failure = watch_for_failure(&device);

        Some(Gpu {
            instance,
            adapter,
            device,
            queue,
            failure,
            created_count: Arc::default(),
        })
    }

    /// Returns the device, for creating an object that outlives the frame's commands. Each call is
    /// counted, so that the benchmark can tell how many objects a frame creates.
    pub fn counted_device(&self) -> &Device {
        self.created_count.fetch_add(1, Ordering::Relaxed);
        &self.device
    }

    pub fn created_count(&self) -> u64 {
        self.created_count.load(Ordering::Relaxed)
    }

    pub(super) fn command_encoder(&self) -> CommandEncoder {
        self.device.create_command_encoder(&Default::default())
    }

    pub(super) fn submit(&self, encoder: CommandEncoder) {
        self.queue.submit([encoder.finish()]);
    }

    /// Fails if the device is lost or has ever refused a command.
    pub fn check(&self) -> Result<(), GpuError> {
        // The callback for a lost device runs only inside a poll.
        let poll_result = self.device.poll(wgpu::PollType::Poll);

        if let Some(cause) = self.failure.get() {
            return Err(GpuError::Failed(on_one_line(cause)));
        }
        if let Err(error) = poll_result {
            return Err(GpuError::Failed(on_one_line(&error.to_string())));
        }

        Ok(())
    }

    /// Waits until all submitted work is done.
    pub fn wait_until_idle(&self) -> Result<(), GpuError> {
        self.device
            .poll(wgpu::PollType::wait_indefinitely())
            .map_err(GpuError::from_cause)?;

        self.check()
    }

    /// The longest side that a texture may have.
    pub fn max_texture_size(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    /// The usages that a texture needs in order to receive frames.
    ///
    /// A software adapter copies a texture many times faster than a shader can load it, so its
    /// frames are copied into. OpenGL's surfaces do not allow that.
    pub fn frame_usage(&self) -> TextureUsages {
        let info = self.adapter.get_info();
        let is_software = info.device_type == wgpu::DeviceType::Cpu;

        if is_software && info.backend != wgpu::Backend::Gl {
            TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_DST
        } else {
            TextureUsages::RENDER_ATTACHMENT
        }
    }

    /// Names the adapter and its backend.
    pub fn describe(&self) -> String {
        let info = self.adapter.get_info();
        format!("{} ({:?})", info.name, info.backend)
    }
}

fn request_adapter(instance: &Instance, surface: Option<&Surface>) -> Option<Adapter> {
    let options = wgpu::RequestAdapterOptions {
        power_preference: wgpu::PowerPreference::from_env().unwrap_or_default(),
        compatible_surface: surface,
        ..Default::default()
    };

    pollster::block_on(instance.request_adapter(&options))
        .inspect_err(|error| log::debug!("found no graphics adapter: {error}"))
        .ok()
}

fn request_device(adapter: &Adapter) -> Option<(Device, Queue)> {
    let limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
    let descriptor = wgpu::DeviceDescriptor {
        required_limits: limits,
        memory_hints: wgpu::MemoryHints::MemoryUsage,
        ..Default::default()
    };

    pollster::block_on(adapter.request_device(&descriptor))
        .inspect_err(|error| log::warn!("cannot open the graphics device: {error}"))
        .ok()
}

/// Returns a cell that receives the device's first error.
fn watch_for_failure(device: &Device) -> Arc<OnceLock<String>> {
    let failure = Arc::new(OnceLock::new());

    let on_loss = Arc::clone(&failure);
    device.set_device_lost_callback(move |_, message| {
        record_failure(&on_loss, format!("device lost: {message}"));
    });

    // Without this handler, wgpu panics.
    let on_error = Arc::clone(&failure);
    device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
        record_failure(&on_error, error.to_string());
    }));

    failure
}

fn record_failure(failure: &OnceLock<String>, cause: String) {
    if let Err(cause) = failure.set(cause) {
        log::debug!("the graphics device failed again: {cause}");
    }
}

fn on_one_line(message: &str) -> String {
    message.split_whitespace().collect::<Vec<_>>().join(" ")
}
