//! How the graphics driver can fail.

use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

const DRIVER_ADVICE: &str = if cfg!(target_os = "linux") {
    "install a Vulkan driver (Debian and Ubuntu: libvulkan1 mesa-vulkan-drivers) \
     or an OpenGL one (libegl1 libgl1-mesa-dri)"
} else if cfg!(target_os = "macos") {
    "update macOS"
} else {
    "install the latest graphics driver from Windows Update or from the computer's maker"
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
    #[error("the graphics driver failed ({0}); restart the computer, or {DRIVER_ADVICE}")]
    Failed(String),
}

impl GpuError {
    /// The cause is put on one line.
    pub fn from_cause(cause: impl Display) -> GpuError {
        let text = cause.to_string();
        let words: Vec<&str> = text.split_whitespace().collect();

        GpuError::Failed(words.join(" "))
    }

    /// What went wrong, without the advice.
    pub fn cause(&self) -> String {
        match self {
            GpuError::Failed(cause) => cause.clone(),
            other => other.to_string(),
        }
    }
}

/// Runs work on the GPU. When the driver has lost the device, wgpu panics in `poll` and elsewhere,
/// and so does glyphon. That becomes an error here, after which the device must not be used again.
pub fn survive_panic<T>(work: impl FnOnce() -> Result<T, GpuError>) -> Result<T, GpuError> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(payload.downcast_ref::<&str>().copied());

        Err(GpuError::from_cause(message.unwrap_or("a panic")))
    })
}
