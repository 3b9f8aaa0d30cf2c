//! Chooses the graphics API.

use wgpu::{Backends, Instance, InstanceDescriptor, InstanceFlags};

use super::GpuError;

/// Returns what `open` makes of the first backend that works.
///
/// The native APIs are tried before OpenGL, so that its libraries are loaded only when needed.
/// If `WGPU_BACKEND` is set, only the backends that it names are tried.
pub fn first_backend<T>(mut open: impl FnMut(Backends) -> Option<T>) -> Result<T, GpuError> {
    if let Ok(chosen) = std::env::var("WGPU_BACKEND") {
        let backends = Backends::from_comma_list(&chosen);
        return open(backends).ok_or(GpuError::NoChosenAdapter(chosen));
    }

    open(Backends::PRIMARY)
        .or_else(|| open(Backends::GL))
        .ok_or(GpuError::NoAdapter)
}

/// Creates a wgpu instance that uses only these backends.
pub fn create_instance(backends: Backends, descriptor: InstanceDescriptor) -> Instance {
    // Nothing here draws indirectly, and the pipelines that check such calls take time to build.
    let flags = descriptor.flags - InstanceFlags::VALIDATION_INDIRECT_CALL;

    Instance::new(InstanceDescriptor {
        backends,
        flags,
        ..descriptor
    })
}
