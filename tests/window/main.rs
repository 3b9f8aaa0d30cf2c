//! Runs the real program in a real window, on a private X server or Wayland compositor.
//!
//! Each test is one scenario. It starts a `Desktop`, launches `Wuzi` on it, and acts as a user
//! would. Methods named `expect_*` and `wait_*` poll until their condition holds, and fail the
//! test after a time limit.

#![cfg(target_os = "linux")]

mod club_rules;
mod coaching;
mod engines;
mod failures;
mod harness;
mod import_export;
mod input;
mod playing;
mod recovery;
mod saving;
mod sound;
mod studying;
mod wayland;
mod windowing;
