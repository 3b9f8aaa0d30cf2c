//! Chooses the graphics API and the adapter.

use std::collections::VecDeque;
use std::path::Path;

use wgpu::{
    Adapter, Backends, DeviceType, Instance, InstanceDescriptor, InstanceFlags, PowerPreference,
};

use super::GpuError;

/// The APIs, best first. Each is loaded only if no GPU has worked with those before it.
const APIS: &[Backends] = if cfg!(windows) {
    &[Backends::DX12, Backends::VULKAN, Backends::GL]
} else if cfg!(target_os = "macos") {
    &[Backends::METAL]
} else {
    &[Backends::VULKAN, Backends::GL]
};

/// Linux offers a GPU through one of these: the kernel's own drivers, NVIDIA's, or those of WSL.
const GPU_DEVICES: [&str; 3] = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"];

/// An adapter that may or may not work.
pub struct Candidate {
    pub instance: Instance,
    pub adapter: Adapter,
}

/// Tries the adapters in turn, best first, and returns what `open` makes of the first that works.
pub fn first_working<T>(
    descriptor: impl Fn() -> InstanceDescriptor,
    mut open: impl FnMut(Candidate) -> Result<T, GpuError>,
) -> Result<T, GpuError> {
    let found = apis()
        .into_iter()
        .flat_map(|api| candidates(api, descriptor()));
    let mut causes = Vec::new();

    for candidate in software_last(found, Candidate::should_wait) {
        let name = describe(&candidate.adapter);
        // A driver may end the process, and the log then shows which one it was.
        log::info!("trying {name}");

        match super::survive_panic(|| open(candidate)) {
            Ok(opened) => return Ok(opened),
            Err(error) => {
                log::warn!("cannot use {name}: {}", error.cause());
                causes.push(format!("{name}: {}", error.cause()));
            }
        }
    }

    if !causes.is_empty() {
        return Err(GpuError::Failed(causes.join("; ")));
    }
    Err(std::env::var("WGPU_BACKEND").map_or(GpuError::NoAdapter, GpuError::NoChosenAdapter))
}

/// The adapter that [`first_working`] would try first, if it can be found without a display.
/// OpenGL's cannot, for it could not draw to a window later.
pub fn first_without_display() -> Option<Candidate> {
    let api = apis()[0];
    if api.contains(Backends::GL) {
        return None;
    }

    let descriptor = InstanceDescriptor::new_without_display_handle_from_env();
    let best = candidates(api, descriptor).into_iter().next()?;
    (!best.should_wait()).then_some(best)
}

/// The adapters of one API, best first.
pub(super) fn candidates(backends: Backends, descriptor: InstanceDescriptor) -> Vec<Candidate> {
    // Nothing here draws indirectly, and the pipelines that check such calls take time to build.
    let flags = descriptor.flags - InstanceFlags::VALIDATION_INDIRECT_CALL;
    let instance = Instance::new(InstanceDescriptor {
        backends,
        flags,
        ..descriptor
    });

    let preference = PowerPreference::from_env().unwrap_or_default();
    let mut adapters = pollster::block_on(instance.enumerate_adapters(backends));
    adapters.sort_by_key(|adapter| rank(adapter.get_info().device_type, preference));
    if adapters.is_empty() {
        log::info!("{backends:?} has no adapter");
    }

    let with_instance = |adapter| Candidate {
        instance: instance.clone(),
        adapter,
    };
    adapters.into_iter().map(with_instance).collect()
}

/// Names the adapter and its API.
pub(super) fn describe(adapter: &Adapter) -> String {
    let info = adapter.get_info();
    format!("{} ({:?})", info.name, info.backend)
}

impl Candidate {
    /// A software adapter waits until every API has been searched for a GPU. Where there is none,
    /// that search would only slow the start.
    fn should_wait(&self) -> bool {
        let is_software = self.adapter.get_info().device_type == DeviceType::Cpu;
        let may_have_gpu = !cfg!(target_os = "linux")
            || GPU_DEVICES.iter().any(|device| Path::new(device).exists());

        is_software && may_have_gpu
    }
}

/// If `WGPU_BACKEND` is set, only the APIs that it names are used.
fn apis() -> Vec<Backends> {
    Backends::from_env().map_or(APIS.to_vec(), |chosen| vec![chosen])
}

/// Lower is better. A board needs little power, so a laptop's second GPU is left asleep.
fn rank(kind: DeviceType, preference: PowerPreference) -> u8 {
    match kind {
        DeviceType::DiscreteGpu if preference == PowerPreference::HighPerformance => 0,
        DeviceType::IntegratedGpu => 1,
        DeviceType::DiscreteGpu => 2,
        DeviceType::VirtualGpu | DeviceType::Other => 3,
        DeviceType::Cpu => 4,
    }
}

/// Moves the software adapters to the end, and takes no more from `found` than it is asked for.
fn software_last<T>(
    found: impl Iterator<Item = T>,
    is_software: impl Fn(&T) -> bool,
) -> impl Iterator<Item = T> {
    let mut found = found.fuse();
    let mut software = VecDeque::new();

    std::iter::from_fn(move || {
        for adapter in found.by_ref() {
            if !is_software(&adapter) {
                return Some(adapter);
            }
            software.push_back(adapter);
        }
        software.pop_front()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use DeviceType::{Cpu, DiscreteGpu, IntegratedGpu, VirtualGpu};

    #[test]
    fn a_gpu_of_any_api_comes_before_software() {
        let found = ["software vulkan", "gpu opengl", "software opengl"];
        let order: Vec<_> =
            software_last(found.into_iter(), |name| name.starts_with("software")).collect();

        assert_eq!(order, ["gpu opengl", "software vulkan", "software opengl"]);
    }

    #[test]
    fn later_apis_are_not_loaded_once_a_gpu_is_found() {
        let opengl = std::iter::once_with(|| panic!("OpenGL was loaded"));
        let found = ["gpu vulkan"].into_iter().chain(opengl);

        assert_eq!(software_last(found, |_| false).next(), Some("gpu vulkan"));
    }

    #[test]
    fn the_low_power_gpu_comes_first_unless_the_user_asks_otherwise() {
        let order = |preference| {
            let mut kinds = [Cpu, VirtualGpu, DiscreteGpu, IntegratedGpu];
            kinds.sort_by_key(|&kind| rank(kind, preference));
            kinds
        };

        assert_eq!(
            order(PowerPreference::None),
            [IntegratedGpu, DiscreteGpu, VirtualGpu, Cpu]
        );
        assert_eq!(order(PowerPreference::HighPerformance)[0], DiscreteGpu);
    }

    #[test]
    fn an_adapter_that_fails_gives_way_to_the_next_and_its_cause_is_kept() {
        let mut tried = Vec::new();
        let result: Result<(), _> = first_working(
            InstanceDescriptor::new_without_display_handle_from_env,
            |candidate| {
                tried.push(describe(&candidate.adapter));
                panic!("on purpose")
            },
        );

        // Mesa offers both Vulkan and OpenGL.
        let least = if cfg!(target_os = "linux") { 2 } else { 1 };
        assert!(tried.len() >= least, "{tried:?}");

        let message = result.unwrap_err().to_string();
        for name in tried {
            assert!(
                message.contains(&format!("{name}: on purpose")),
                "{message}"
            );
        }
    }
}
