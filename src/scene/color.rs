/// sRGB with straight alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgba(pub [u8; 4]);

impl Rgba {
    pub const CLEAR: Rgba = Rgba([0; 4]);
    pub const BLACK: Rgba = Rgba::hex(0x000000);
    pub const WHITE: Rgba = Rgba::hex(0xffffff);

    pub const fn hex(rgb: u32) -> Rgba {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Rgba([red, green, blue, 255])
    }

    pub const fn faded(mut self, opacity: f32) -> Rgba {
        self.0[3] = (self.0[3] as f32 * opacity.clamp(0.0, 1.0) + 0.5) as u8;
        self
    }

    pub fn mixed(self, other: Rgba, share: f32) -> Rgba {
        let mix = |from: u8, to: u8| {
            (f32::from(from) + (f32::from(to) - f32::from(from)) * share).round() as u8
        };
        Rgba(std::array::from_fn(|channel| {
            mix(self.0[channel], other.0[channel])
        }))
    }

    pub fn encoded(self) -> [f32; 4] {
        self.0.map(|channel| f32::from(channel) / 255.0)
    }

    pub fn linear(self) -> [f32; 4] {
        let decode = |value: f32| {
            if value <= 0.04045 {
                value / 12.92
            } else {
                ((value + 0.055) / 1.055).powf(2.4)
            }
        };
        let [red, green, blue, alpha] = self.encoded();
        [decode(red), decode(green), decode(blue), alpha]
    }
}
