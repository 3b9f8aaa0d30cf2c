//! winit's events as the interface's input.

use winit::dpi::PhysicalPosition;
use winit::event::{ElementState, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent};
use winit::keyboard::{self, KeyCode, ModifiersState, NamedKey, PhysicalKey};

use crate::scene::Pos;
use crate::ui::{Input, Key, KeyPress, WHEEL_STEP};

#[derive(Default)]
pub struct InputMapper {
    modifiers: ModifiersState,
    /// The finger that acts as the pointer. Any other is ignored, as a resting palm should be.
    finger: Option<u64>,
}

impl InputMapper {
    pub fn translate(&mut self, event: &WindowEvent, scale: f32) -> Vec<Input> {
        match event {
            WindowEvent::CursorMoved { position, .. } => vec![moved(*position)],
            WindowEvent::CursorLeft { .. } if self.finger.is_none() => vec![Input::PointerGone],
            WindowEvent::MouseInput {
                state,
                button: MouseButton::Left,
                ..
            } => {
                vec![if state.is_pressed() {
                    Input::Press { touch: false }
                } else {
                    Input::Release
                }]
            }
            WindowEvent::MouseWheel { delta, .. } => vec![Input::Scroll(match delta {
                MouseScrollDelta::LineDelta(_, lines) => -lines * WHEEL_STEP * scale,
                MouseScrollDelta::PixelDelta(pixels) => -pixels.y as f32,
            })],
            WindowEvent::Touch(touch) => self.touch(touch),
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                Vec::new()
            }
            // Synthetic presses are of keys that were already down when the window got the focus.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } if event.state == ElementState::Pressed => {
                let press = key(&event.logical_key, event.physical_key)
                    .and_then(|key| self.press(key, event.repeat));
                press.map(Input::Key).into_iter().collect()
            }
            _ => Vec::new(),
        }
    }

    fn touch(&mut self, touch: &Touch) -> Vec<Input> {
        match touch.phase {
            TouchPhase::Started if self.finger.is_none() => {
                self.finger = Some(touch.id);
                vec![moved(touch.location), Input::Press { touch: true }]
            }
            _ if self.finger != Some(touch.id) => Vec::new(),
            TouchPhase::Started | TouchPhase::Moved => vec![moved(touch.location)],
            TouchPhase::Ended => {
                self.finger = None;
                vec![moved(touch.location), Input::Release, Input::PointerGone]
            }
            TouchPhase::Cancelled => {
                self.finger = None;
                vec![Input::PointerGone]
            }
        }
    }

    /// `None` with a modifier that belongs to the desktop, so that Alt+Tab and Super+R do nothing here.
    fn press(&self, key: Key, repeat: bool) -> Option<KeyPress> {
        let command = if cfg!(target_os = "macos") {
            ModifiersState::SUPER
        } else {
            ModifiersState::CONTROL
        };
        let press = KeyPress {
            key,
            command: self.modifiers.contains(command),
            shift: self.modifiers.shift_key(),
            repeat,
        };
        (self.modifiers - command - ModifiersState::SHIFT)
            .is_empty()
            .then_some(press)
    }
}

fn moved(position: PhysicalPosition<f64>) -> Input {
    Input::PointerMoved(Pos::new(position.x as f32, position.y as f32))
}

fn key(logical: &keyboard::Key, physical: PhysicalKey) -> Option<Key> {
    // By their place, since a French layout needs Shift for them.
    let digits = [
        KeyCode::Digit1,
        KeyCode::Digit2,
        KeyCode::Digit3,
        KeyCode::Digit4,
    ];
    if let Some((_, digit)) = digits
        .into_iter()
        .zip(1..)
        .find(|(code, _)| physical == *code)
    {
        return Some(Key::Digit(digit));
    }
    Some(match logical {
        keyboard::Key::Named(NamedKey::ArrowLeft) => Key::Arrow(-1, 0),
        keyboard::Key::Named(NamedKey::ArrowRight) => Key::Arrow(1, 0),
        keyboard::Key::Named(NamedKey::ArrowUp) => Key::Arrow(0, 1),
        keyboard::Key::Named(NamedKey::ArrowDown) => Key::Arrow(0, -1),
        keyboard::Key::Named(NamedKey::Enter | NamedKey::Space) => Key::Confirm,
        keyboard::Key::Named(NamedKey::Tab) => Key::Tab,
        keyboard::Key::Named(NamedKey::Escape) => Key::Escape,
        keyboard::Key::Named(NamedKey::Delete) => Key::Delete,
        // A Mac's keyboard calls this one Delete.
        keyboard::Key::Named(NamedKey::Backspace) if cfg!(target_os = "macos") => Key::Delete,
        keyboard::Key::Named(NamedKey::PageUp) => Key::PageUp,
        keyboard::Key::Named(NamedKey::PageDown) => Key::PageDown,
        keyboard::Key::Named(NamedKey::Home) => Key::Home,
        keyboard::Key::Named(NamedKey::End) => Key::End,
        keyboard::Key::Named(NamedKey::F1) => Key::F1,
        keyboard::Key::Named(NamedKey::F11) => Key::F11,
        keyboard::Key::Character(text) if text.is_ascii() => Key::Letter(
            text.chars()
                .next()
                .filter(char::is_ascii_alphabetic)?
                .to_ascii_lowercase(),
        ),
        // A non-Latin layout, or an input method that has taken the key.
        keyboard::Key::Character(_)
        | keyboard::Key::Unidentified(_)
        | keyboard::Key::Named(NamedKey::Process) => Key::Letter(letter_at(physical)?),
        _ => return None,
    })
}

/// The letter in this place on a US keyboard.
fn letter_at(physical: PhysicalKey) -> Option<char> {
    use KeyCode::*;
    let codes = [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
        KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ];
    codes
        .into_iter()
        .zip('a'..='z')
        .find(|(code, _)| physical == *code)
        .map(|(_, letter)| letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_goes_by_its_label_where_that_is_latin_and_else_by_its_place() {
        let typed = |text: &str, code| {
            key(
                &keyboard::Key::Character(text.into()),
                PhysicalKey::Code(code),
            )
        };
        assert_eq!(typed("A", KeyCode::KeyQ), Some(Key::Letter('a')));
        assert_eq!(typed(",", KeyCode::KeyM), None);
        assert_eq!(typed("я", KeyCode::KeyZ), Some(Key::Letter('z')));
        assert_eq!(
            key(&NamedKey::Process.into(), KeyCode::KeyR.into()),
            Some(Key::Letter('r'))
        );
    }

    #[test]
    fn the_desktops_own_chords_are_left_alone() {
        let with = |modifiers| {
            InputMapper {
                modifiers,
                finger: None,
            }
            .press(Key::Letter('r'), false)
            .is_some()
        };
        assert!(with(ModifiersState::SHIFT));
        assert!(
            !with(ModifiersState::ALT) && !with(ModifiersState::CONTROL | ModifiersState::SUPER)
        );
    }
}
