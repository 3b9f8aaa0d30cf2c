//! What the program's probe reports after each command.

use std::ops::Index;

use serde_json::Value;

/// A JSON object, which can be indexed by key. `src/platform/probe.rs` lists the keys.
pub struct State(Value);

impl State {
    pub fn from_json(json: &str) -> State {
        State(serde_json::from_str(json).unwrap())
    }

    /// Whether the picture is up to date and nothing is animating.
    pub fn is_at_rest(&self) -> bool {
        self["at_rest"] == true
    }

    /// How many frames have been drawn.
    pub fn frames(&self) -> u64 {
        self["frames"].as_u64().unwrap()
    }

    /// The width and height of the picture, in physical pixels.
    pub fn size(&self) -> [u32; 2] {
        serde_json::from_value(self["size"].clone()).unwrap()
    }

    /// The distance between the board's lines, in physical pixels.
    pub fn pitch(&self) -> f64 {
        self["pitch"].as_f64().unwrap()
    }

    /// The moves of the live game.
    pub fn moves(&self) -> Vec<&str> {
        self["moves"].as_str().unwrap().split_whitespace().collect()
    }

    /// The texts in the dialog if one is open, or else on the screen.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let texts = self["texts"].as_array().unwrap();
        texts.iter().map(|text| text.as_str().unwrap())
    }

    /// The centre of a point such as `h8` or a control such as `undo-0`, if it is shown.
    pub fn position(&self, name: &str) -> Option<[i64; 2]> {
        serde_json::from_value(self["places"][name].clone()).ok()
    }
}

impl Index<&str> for State {
    type Output = Value;

    fn index(&self, key: &str) -> &Value {
        &self.0[key]
    }
}
