//! The real program in a real window, on a private X server or Wayland compositor.

#![cfg(target_os = "linux")]

mod club_rules;
mod coaching;
mod desktop;
mod import_export;
mod playing;
mod program;
mod recovery;
mod saving;
mod sound;
mod wayland;
