//! Finding an adapter, and noticing when its device is gone.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

use wgpu::{
    Adapter, Backends, Device, Instance, InstanceDescriptor, Queue, Surface, TextureUsages,
};

const DRIVER_ADVICE: &str = if cfg!(target_os = "linux") {
    "install a Vulkan driver (Debian and Ubuntu: libvulkan1 mesa-vulkan-drivers) or an OpenGL one (libegl1 libgl1-mesa-dri)"
} else {
    "install or update the graphics driver"
};

#[derive(Debug, thiserror::Error)]
pub enum GpuError {
    #[error("no usable graphics driver was found; {DRIVER_ADVICE}")]
    NoAdapter,
    #[error(
        "no usable graphics driver was found for WGPU_BACKEND={0:?}; unset that variable, or {DRIVER_ADVICE}"
    )]
    NoChosenAdapter(String),
    #[error(
        "the graphics driver failed ({0}); update it, or try another with WGPU_BACKEND=gl or WGPU_BACKEND=vulkan"
    )]
    Failed(String),
}

#[derive(Clone)]
pub struct Gpu {
    pub instance: Instance,
    pub adapter: Adapter,
    pub device: Device,
    pub queue: Queue,
    failure: Arc<OnceLock<String>>,
    created: Arc<AtomicU64>,
}

impl Gpu {
    pub fn headless() -> Result<Gpu, GpuError> {
        first_backend(Gpu::without_display)
    }

    /// The first choice of backend, if it has an adapter and can later draw to a window: OpenGL cannot.
    pub fn ahead_of_window() -> Option<Gpu> {
        let backends = Backends::from_env().unwrap_or(Backends::PRIMARY);
        (!backends.contains(Backends::GL))
            .then(|| Gpu::without_display(backends))
            .flatten()
    }

    pub(super) fn without_display(backends: Backends) -> Option<Gpu> {
        Gpu::open(
            instance(
                backends,
                InstanceDescriptor::new_without_display_handle_from_env(),
            ),
            None,
        )
    }

    pub fn open(instance: Instance, surface: Option<&Surface>) -> Option<Gpu> {
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::from_env().unwrap_or_default(),
            compatible_surface: surface,
            ..Default::default()
        };
        let adapter = pollster::block_on(instance.request_adapter(&options)).ok()?;
        let descriptor = wgpu::DeviceDescriptor {
            required_limits: wgpu::Limits::downlevel_webgl2_defaults()
                .using_resolution(adapter.limits()),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor)).ok()?;
        let failure = Arc::new(OnceLock::new());
        let (lost, failed) = (Arc::clone(&failure), Arc::clone(&failure));
        device.set_device_lost_callback(move |_, message| {
            drop(lost.set(format!("device lost: {message}")))
        });
        // Without a handler, wgpu panics.
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            drop(failed.set(error.to_string()))
        }));
        Some(Gpu {
            instance,
            adapter,
            device,
            queue,
            failure,
            created: Arc::default(),
        })
    }

    /// The device, for making an object that outlives the frame's commands. Each call is counted.
    pub fn create(&self) -> &Device {
        self.created.fetch_add(1, Ordering::Relaxed);
        &self.device
    }

    pub fn created_count(&self) -> u64 {
        self.created.load(Ordering::Relaxed)
    }

    /// An error once the device is lost or has refused a command. It stays one.
    pub fn check(&self) -> Result<(), GpuError> {
        // The lost callback only runs inside a poll.
        let polled = self
            .device
            .poll(wgpu::PollType::Poll)
            .err()
            .map(|error| error.to_string());
        match self.failure.get().or(polled.as_ref()) {
            Some(cause) => Err(GpuError::Failed(
                cause.split_whitespace().collect::<Vec<_>>().join(" "),
            )),
            None => Ok(()),
        }
    }

    /// Waits for everything submitted.
    pub fn finish(&self) -> Result<(), GpuError> {
        self.device
            .poll(wgpu::PollType::wait_indefinitely())
            .map_err(|error| GpuError::Failed(error.to_string()))?;
        self.check()
    }

    /// The longest side that a texture may have.
    pub fn max_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    /// What frames are made for. A software adapter copies a texture many times faster than a shader can load it.
    pub fn frame_usage(&self) -> TextureUsages {
        let info = self.adapter.get_info();
        // OpenGL's surfaces cannot be copied to.
        let copies = info.device_type == wgpu::DeviceType::Cpu && info.backend != wgpu::Backend::Gl;
        TextureUsages::RENDER_ATTACHMENT
            | if copies {
                TextureUsages::COPY_DST
            } else {
                TextureUsages::empty()
            }
    }

    pub fn describe(&self) -> String {
        let info = self.adapter.get_info();
        format!("{} ({:?})", info.name, info.backend)
    }
}

/// Tries the native APIs and then OpenGL, whose libraries are thus only loaded when needed.
pub fn first_backend<T>(mut open: impl FnMut(Backends) -> Option<T>) -> Result<T, GpuError> {
    match std::env::var("WGPU_BACKEND") {
        Ok(chosen) => {
            open(Backends::from_comma_list(&chosen)).ok_or(GpuError::NoChosenAdapter(chosen))
        }
        Err(_) => [Backends::PRIMARY, Backends::GL]
            .into_iter()
            .find_map(open)
            .ok_or(GpuError::NoAdapter),
    }
}

pub fn instance(backends: Backends, descriptor: InstanceDescriptor) -> Instance {
    // Nothing here draws indirectly, and the pipelines that check such calls take time to build.
    let flags = descriptor.flags - wgpu::InstanceFlags::VALIDATION_INDIRECT_CALL;
    Instance::new(InstanceDescriptor {
        backends,
        flags,
        ..descriptor
    })
}
