//! Tests of the store, on real files in temporary folders.

mod home;
mod library;
mod recovery;
mod saving;
mod studies;
mod toml_comments;
mod toml_reading;
mod toml_writing;
mod version_1;
mod version_2;
mod window;
mod worker;
