//! The real program in a real window, on a private X server or Wayland compositor.

#![cfg(target_os = "linux")]

mod club;
mod coaching;
mod desktop;
mod exchanging;
mod keeping;
mod playing;
mod program;
mod sound;
mod surviving;
mod wayland;
