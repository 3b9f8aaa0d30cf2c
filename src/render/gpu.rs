//! Opens a graphics device, and notices when it is gone.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

use wgpu::{
    Adapter, CommandEncoder, Device, Instance, InstanceDescriptor, PollType, Queue, TextureUsages,
};

use super::pipelines::{Pipelines, Shader};
use super::{CANVAS_FORMAT, Candidate, GpuError, backend, survive_panic};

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
        let descriptor = InstanceDescriptor::new_without_display_handle_from_env;

        backend::first_working(descriptor, |candidate| {
            let gpu = Gpu::open(candidate)?;

            // Some drivers open a device, and then cannot compile a shader.
            Pipelines::new(&gpu).get(Shader::Copy, CANVAS_FORMAT);
            gpu.check()?;
            Ok(gpu)
        })
    }

    /// Opens the best adapter before there is a window, if that can be done.
    pub fn open_before_window() -> Option<Gpu> {
        let best = backend::first_without_display()?;
        log::info!("trying {}", backend::describe(&best.adapter));

        Gpu::open(best).ok()
    }

    pub fn open(candidate: Candidate) -> Result<Gpu, GpuError> {
        let Candidate { instance, adapter } = candidate;
        let (device, queue) = request_device(&adapter)?;
        let failure = watch_for_failure(&device);

        Ok(Gpu {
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
        self.poll(PollType::Poll)
    }

    /// Waits until all submitted work is done.
    pub fn wait_until_idle(&self) -> Result<(), GpuError> {
        self.poll(PollType::wait_indefinitely())
    }

    fn poll(&self, kind: PollType) -> Result<(), GpuError> {
        // Polling a device that the driver has lost is a panic.
        self.recorded_failure()?;
        let result = survive_panic(|| self.device.poll(kind).map_err(GpuError::from_cause));

        // The poll may be what notices the loss, and the device's own report says more.
        self.recorded_failure()?;
        result.map(drop)
    }

    fn recorded_failure(&self) -> Result<(), GpuError> {
        match self.failure.get() {
            Some(cause) => Err(GpuError::from_cause(cause)),
            None => Ok(()),
        }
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
        backend::describe(&self.adapter)
    }
}

fn request_device(adapter: &Adapter) -> Result<(Device, Queue), GpuError> {
    let limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
    let descriptor = wgpu::DeviceDescriptor {
        required_limits: limits,
        memory_hints: wgpu::MemoryHints::MemoryUsage,
        ..Default::default()
    };

    pollster::block_on(adapter.request_device(&descriptor)).map_err(GpuError::from_cause)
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
