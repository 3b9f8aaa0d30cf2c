//! The real program in a real window, on a private X server or Wayland compositor.

#![cfg(target_os = "linux")]

mod club_rules;
mod coaching;
mod harness;
mod import_export;
mod playing;
mod recovery;
mod saving;
mod sound;
mod wayland;
