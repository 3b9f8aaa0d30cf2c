//! Turns winit's mouse, touch and keyboard events into the interface's `Input`.

use std::time::{Duration, Instant};

use winit::dpi::PhysicalPosition;
use winit::event::{Ime, KeyEvent, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent};
use winit::keyboard::{Key as LogicalKey, KeyCode, ModifiersState, NamedKey, PhysicalKey};

use crate::scene::Pos;
use crate::ui::{Input, Key, KeyPress, WHEEL_STEP};

/// The modifier of shortcuts: Cmd on macOS, and Ctrl elsewhere.
const COMMAND: ModifiersState = if cfg!(target_os = "macos") {
    ModifiersState::SUPER
} else {
    ModifiersState::CONTROL
};

/// A press that comes this soon after the focus is what brought the focus. Some desktops report the
/// press first, and others the focus.
const FOCUS_CLICK_TIME: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct InputMapper {
    /// Whether a text field has the focus, so that the keys type and are no shortcuts.
    pub is_typing: bool,
    modifiers: ModifiersState,
    /// The finger that acts as the pointer. It is the latest to touch the screen.
    finger: Option<u64>,
    focus: Focus,
}

#[derive(Clone, Copy, Default)]
enum Focus {
    #[default]
    Held,
    Lost,
    Regained(Instant),
}

impl InputMapper {
    /// `scale` is the number of physical pixels to a logical one.
    pub fn translate(&mut self, event: &WindowEvent, scale: f32, now: Instant) -> Vec<Input> {
        match event {
            WindowEvent::CursorMoved { position, .. } => vec![pointer_moved(*position)],
            WindowEvent::CursorLeft { .. } if self.finger.is_none() => vec![Input::PointerGone],
            WindowEvent::MouseInput {
                state,
                button: MouseButton::Left,
                ..
            } => {
                if state.is_pressed() {
                    Vec::from_iter(self.mouse_press(now))
                } else {
                    vec![Input::Release]
                }
            }
            WindowEvent::Focused(has_focus) => {
                self.focus = match (has_focus, self.focus) {
                    (false, _) => Focus::Lost,
                    (true, Focus::Lost) => Focus::Regained(now),
                    (true, unchanged) => unchanged,
                };
                Vec::new()
            }
            WindowEvent::MouseWheel { delta, .. } => vec![scrolled(*delta, scale)],
            WindowEvent::Touch(touch) => self.touch(touch),
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                vec![Input::Shift(self.modifiers.shift_key())]
            }
            WindowEvent::Ime(event) => Vec::from_iter(input_method_event(event)),
            // A synthetic press is of a key that was already down when the window got the focus.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => Vec::from_iter(self.key_event(event)),
            _ => Vec::new(),
        }
    }

    /// The click that brings the window forward does nothing else.
    fn mouse_press(&mut self, now: Instant) -> Option<Input> {
        let only_focuses = match std::mem::take(&mut self.focus) {
            Focus::Held => false,
            Focus::Lost => true,
            Focus::Regained(time) => now < time + FOCUS_CLICK_TIME,
        };

        (!only_focuses).then_some(Input::Press { touch: false })
    }

    fn touch(&mut self, touch: &Touch) -> Vec<Input> {
        let moved = pointer_moved(touch.location);

        match touch.phase {
            // On Windows a touch can end without any event, so a new one replaces the old.
            TouchPhase::Started => {
                let lifted = self.finger.replace(touch.id).map(|_| Input::PointerGone);
                let pressed = [moved, Input::Press { touch: true }];
                lifted.into_iter().chain(pressed).collect()
            }
            _ if self.finger != Some(touch.id) => Vec::new(),
            TouchPhase::Moved => vec![moved],
            TouchPhase::Ended => {
                self.finger = None;
                vec![moved, Input::Release, Input::PointerGone]
            }
            TouchPhase::Cancelled => {
                self.finger = None;
                vec![Input::PointerGone]
            }
        }
    }

    fn key_event(&self, event: &KeyEvent) -> Option<Input> {
        if !event.state.is_pressed() {
            return None;
        }

        if self.is_typing
            && let Some(text) = &event.text
            && self.types(text)
        {
            return Some(Input::Text(text.to_string()));
        }

        let key = map_key(&event.logical_key, event.physical_key)?;
        let press = self.mac_caret_key(key, event.repeat);
        press
            .or_else(|| self.key_press(key, event.repeat))
            .map(Input::Key)
    }

    /// Whether a key's text is meant as text. On a Mac, Option types further characters.
    fn types(&self, text: &str) -> bool {
        let mut chord = self.modifiers - ModifiersState::SHIFT;
        if cfg!(target_os = "macos") {
            chord -= ModifiersState::ALT;
        }

        chord.is_empty() && !text.contains(char::is_control)
    }

    /// In a Mac's text fields, Option goes by words and Cmd with an arrow goes to an end.
    fn mac_caret_key(&self, key: Key, repeat: bool) -> Option<KeyPress> {
        if !cfg!(target_os = "macos") || !self.is_typing {
            return None;
        }

        let (key, command) = match (key, self.modifiers - ModifiersState::SHIFT) {
            (Key::Arrow(_, 0) | Key::Backspace | Key::Delete, ModifiersState::ALT) => (key, true),
            (Key::Arrow(right, up), COMMAND) if right < 0 || up > 0 => (Key::Home, up != 0),
            (Key::Arrow(_, up), COMMAND) => (Key::End, up != 0),
            _ => return None,
        };
        Some(KeyPress {
            key,
            command,
            shift: self.modifiers.shift_key(),
            repeat,
        })
    }

    /// Other modifiers belong to the desktop, so that Alt+Tab and Super+R do nothing here.
    fn key_press(&self, key: Key, repeat: bool) -> Option<KeyPress> {
        let other_modifiers = self.modifiers - COMMAND - ModifiersState::SHIFT;
        if !other_modifiers.is_empty() {
            return None;
        }

        Some(KeyPress {
            key,
            command: self.modifiers.contains(COMMAND),
            shift: self.modifiers.shift_key(),
            repeat,
        })
    }
}

fn input_method_event(event: &Ime) -> Option<Input> {
    match event {
        Ime::Enabled => None,
        Ime::Preedit(text, selection) => Some(Input::Preedit {
            text: text.clone(),
            caret: selection.map(|(_, end)| end),
        }),
        Ime::Commit(text) => Some(Input::Text(text.clone())),
        Ime::Disabled => Some(Input::Preedit {
            text: String::new(),
            caret: None,
        }),
    }
}

fn pointer_moved(position: PhysicalPosition<f64>) -> Input {
    Input::PointerMoved(Pos::new(position.x as f32, position.y as f32))
}

fn scrolled(delta: MouseScrollDelta, scale: f32) -> Input {
    Input::Scroll(match delta {
        MouseScrollDelta::LineDelta(_, lines) => -lines * WHEEL_STEP * scale,
        MouseScrollDelta::PixelDelta(pixels) => -pixels.y as f32,
    })
}

fn map_key(logical: &LogicalKey, physical: PhysicalKey) -> Option<Key> {
    // Digits go by their place, because a French layout needs Shift for them.
    if let Some(digit) = digit_at(physical) {
        return Some(Key::Digit(digit));
    }

    match logical {
        LogicalKey::Character(text) if text.is_ascii() => {
            let letter = text.chars().next().filter(char::is_ascii_alphabetic)?;
            Some(Key::Letter(letter.to_ascii_lowercase()))
        }
        // The layout is not Latin, or an input method has taken the key.
        LogicalKey::Character(_)
        | LogicalKey::Unidentified(_)
        | LogicalKey::Named(NamedKey::Process) => letter_at(physical).map(Key::Letter),
        LogicalKey::Named(named) => map_named_key(*named),
        LogicalKey::Dead(_) => None,
    }
}

fn map_named_key(named: NamedKey) -> Option<Key> {
    Some(match named {
        NamedKey::ArrowLeft => Key::Arrow(-1, 0),
        NamedKey::ArrowRight => Key::Arrow(1, 0),
        NamedKey::ArrowUp => Key::Arrow(0, 1),
        NamedKey::ArrowDown => Key::Arrow(0, -1),
        NamedKey::Enter | NamedKey::Space => Key::Confirm,
        NamedKey::Tab => Key::Tab,
        NamedKey::Escape => Key::Escape,
        NamedKey::Delete => Key::Delete,
        NamedKey::Backspace => Key::Backspace,
        NamedKey::PageUp => Key::PageUp,
        NamedKey::PageDown => Key::PageDown,
        NamedKey::Home => Key::Home,
        NamedKey::End => Key::End,
        NamedKey::F1 => Key::F1,
        NamedKey::F11 => Key::F11,
        _ => return None,
    })
}

fn digit_at(physical: PhysicalKey) -> Option<u8> {
    match physical {
        PhysicalKey::Code(KeyCode::Digit1) => Some(1),
        PhysicalKey::Code(KeyCode::Digit2) => Some(2),
        PhysicalKey::Code(KeyCode::Digit3) => Some(3),
        PhysicalKey::Code(KeyCode::Digit4) => Some(4),
        _ => None,
    }
}

/// The letter in this place on a US keyboard.
fn letter_at(physical: PhysicalKey) -> Option<char> {
    use KeyCode::*;

    let codes = [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
        KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ];
    let index = codes.into_iter().position(|code| physical == code)?;

    ('a'..='z').nth(index)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(text: &str, code: KeyCode) -> Option<Key> {
        map_key(&LogicalKey::Character(text.into()), code.into())
    }

    fn is_handled_with(modifiers: ModifiersState) -> bool {
        let mapper = InputMapper {
            modifiers,
            ..InputMapper::default()
        };
        mapper.key_press(Key::Letter('r'), false).is_some()
    }

    #[test]
    fn a_letter_goes_by_its_label_where_that_is_latin_and_else_by_its_place() {
        assert_eq!(typed("A", KeyCode::KeyQ), Some(Key::Letter('a')));
        assert_eq!(typed(",", KeyCode::KeyM), None);
        assert_eq!(typed("я", KeyCode::KeyZ), Some(Key::Letter('z')));

        let taken_by_input_method = map_key(&NamedKey::Process.into(), KeyCode::KeyR.into());
        assert_eq!(taken_by_input_method, Some(Key::Letter('r')));
    }

    #[test]
    fn the_click_that_brings_the_focus_does_nothing_else_in_either_order() {
        let start = Instant::now();
        let presses_after = |focus_events: &[bool], delay: u64| {
            let mut mapper = InputMapper::default();
            for &has_focus in focus_events {
                mapper.translate(&WindowEvent::Focused(has_focus), 1.0, start);
            }

            let now = start + Duration::from_millis(delay);
            [(); 2].map(|()| mapper.mouse_press(now).is_some())
        };

        assert_eq!(presses_after(&[true, false], 5000), [false, true]);
        assert_eq!(presses_after(&[true, false, true], 10), [false, true]);
        assert_eq!(presses_after(&[true, false, true], 600), [true, true]);
        assert_eq!(presses_after(&[], 0), [true, true]);
    }

    #[test]
    fn a_lost_finger_does_not_block_the_next() {
        let mut mapper = InputMapper::default();
        let mut releases = |id, phase| {
            let inputs = mapper.touch(&Touch {
                device_id: winit::event::DeviceId::dummy(),
                phase,
                location: PhysicalPosition::new(1.0, 1.0),
                force: None,
                id,
            });
            inputs.iter().any(|input| matches!(input, Input::Release))
        };

        assert!(!releases(1, TouchPhase::Started));
        assert!(!releases(2, TouchPhase::Started));
        assert!(releases(2, TouchPhase::Ended));
        assert!(!releases(1, TouchPhase::Ended));
    }

    #[test]
    fn the_desktops_own_chords_are_left_alone() {
        assert!(is_handled_with(ModifiersState::SHIFT));
        assert!(!is_handled_with(ModifiersState::ALT));
        assert!(!is_handled_with(
            ModifiersState::CONTROL | ModifiersState::SUPER
        ));
    }
}
