//! Colours, and their conversion to linear light.

use std::sync::LazyLock;

/// An sRGB colour as red, green, blue and alpha. The alpha is not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgba(pub [u8; 4]);

impl Rgba {
    pub const CLEAR: Rgba = Rgba([0; 4]);
    pub const BLACK: Rgba = Rgba::hex(0x000000);
    pub const WHITE: Rgba = Rgba::hex(0xffffff);

    /// The opaque colour that is written `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Rgba {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Rgba([red, green, blue, u8::MAX])
    }

    pub fn is_opaque(self) -> bool {
        let [.., alpha] = self.0;
        alpha == u8::MAX
    }

    /// Multiplies the alpha by `opacity`, which is clamped to the range from 0 to 1.
    pub const fn faded(self, opacity: f32) -> Rgba {
        let [red, green, blue, alpha] = self.0;
        let faded_alpha = (alpha as f32 * opacity.clamp(0.0, 1.0) + 0.5) as u8;
        Rgba([red, green, blue, faded_alpha])
    }

    /// Blends each channel in sRGB. A `share` of 0 gives this colour, and 1 gives `other`.
    pub fn mixed(self, other: Rgba, share: f32) -> Rgba {
        let mix = |channel: usize| mix_channel(self.0[channel], other.0[channel], share);
        Rgba(std::array::from_fn(mix))
    }

    /// The colour under a lamp. A white lamp changes nothing.
    pub fn lit_by(self, lamp: Rgba) -> Rgba {
        let shares = lamp.encoded();
        let scale = |channel: usize| mix_channel(0, self.0[channel], shares[channel]);
        Rgba(std::array::from_fn(scale))
    }

    /// The brightness in linear light, from 0 to 1.
    pub fn luminance(self) -> f32 {
        // Every stone of every frame asks for this, and a table is far quicker than the power.
        static LINEAR: LazyLock<[f32; 256]> =
            LazyLock::new(|| std::array::from_fn(|value| to_linear(value as f32 / 255.0)));

        let [red, green, blue, _] = self.0.map(|channel| LINEAR[usize::from(channel)]);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// The channels from 0 to 1, still in sRGB.
    pub fn encoded(self) -> [f32; 4] {
        self.0.map(|channel| f32::from(channel) / 255.0)
    }
}

fn mix_channel(from: u8, to: u8, share: f32) -> u8 {
    let from = f32::from(from);
    let to = f32::from(to);
    (from + (to - from) * share).round() as u8
}

/// Decodes a channel with the transfer function of the sRGB standard.
fn to_linear(value: f32) -> f32 {
    if value <= 0.04045 {
        value / 12.92
    } else {
        ((value + 0.055) / 1.055).powf(2.4)
    }
}
