//! Runs the program in an empty folder and an empty environment, and checks how it ended.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::{NamedTempFile, TempDir};

/// With this variable set, the Vulkan loader finds no driver.
pub const NO_VULKAN: (&str, &str) = ("VK_ICD_FILENAMES", "/no/such/driver.json");
/// With this variable set, EGL finds no OpenGL driver.
pub const NO_OPENGL: (&str, &str) = ("__EGL_VENDOR_LIBRARY_FILENAMES", "/no/such/driver.json");

/// A finished run of the program.
pub struct Run {
    arguments: String,
    exit_code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
    /// The folder that was the program's home and its working directory.
    folder: TempDir,
}

/// Runs the program. The arguments are split at spaces only, so one may hold a newline.
pub fn wuzi(arguments: &str) -> Run {
    wuzi_with_env(arguments, &[])
}

pub fn wuzi_with_env(arguments: &str, env: &[(&str, &str)]) -> Run {
    let folder = TempDir::new().unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_wuzi"))
        .args(arguments.split(' ').filter(|word| !word.is_empty()))
        .current_dir(&folder)
        .env_clear()
        .env("HOME", folder.path())
        .env("XDG_RUNTIME_DIR", folder.path())
        .envs(env.iter().copied())
        .output()
        .unwrap();

    Run {
        arguments: arguments.to_owned(),
        exit_code: output.status.code(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
        folder,
    }
}

/// Runs the program with one more argument: a file that holds `record`.
pub fn wuzi_on_record(arguments: &str, record: impl AsRef<[u8]>) -> Run {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, record).unwrap();

    wuzi(&format!("{arguments} {}", file.path().display()))
}

impl Run {
    /// The path of a file in the folder where the program ran.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Checks that the run succeeded, and parses what it printed.
    #[track_caller]
    pub fn json(&self) -> Value {
        self.assert_success();
        serde_json::from_str(&self.stdout).unwrap()
    }

    #[track_caller]
    pub fn assert_success(&self) {
        assert_eq!(self.exit_code, Some(0), "{}", self.summary());
    }

    /// Checks that the work could not be done, and that the message mentions `cause`.
    #[track_caller]
    pub fn assert_failure(&self, cause: &str) {
        self.assert_error(1, cause);
    }

    /// Checks that the arguments were refused, and that the message mentions `cause`.
    #[track_caller]
    pub fn assert_usage_error(&self, cause: &str) {
        self.assert_error(2, cause);
    }

    /// An error is one line on standard error. Nothing else is printed, and no picture is written.
    #[track_caller]
    fn assert_error(&self, exit_code: i32, cause: &str) {
        let summary = self.summary();

        assert_eq!(self.exit_code, Some(exit_code), "{summary}");
        assert!(self.stderr.starts_with("wuzi: "), "{summary}");
        assert_eq!(self.stderr.lines().count(), 1, "{summary}");
        assert!(self.stderr.contains(cause), "{summary}");
        assert_eq!(self.stdout, "", "{summary}");
        assert!(!self.path("x.png").exists(), "{summary}");
    }

    fn summary(&self) -> String {
        format!("`wuzi {}` printed {:?}", self.arguments, self.stderr)
    }
}
