//! How each thing rings when it is struck.

use crate::model::Material;

/// One way in which a struck body rings.
#[derive(Clone, Copy)]
pub struct Partial {
    /// Its pitch, as a multiple of the lowest.
    pub multiple: f32,
    pub strength: f32,
    /// The seconds in which it falls to 1/e of its strength.
    pub decay: f32,
}

/// The sound of making a move.
pub enum Timbre {
    /// A body whose lowest partial has this pitch.
    Struck {
        hertz: f32,
        body: &'static [Partial],
    },
    /// A pen on paper.
    Scratched,
}

const fn partial(multiple: f32, strength: f32, decay: f32) -> Partial {
    Partial {
        multiple,
        strength,
        decay,
    }
}

/// The thud of a thick, light board under the tick of slate.
const KAYA: [Partial; 7] = [
    partial(1.0, 0.16, 0.022),
    partial(2.31, 0.20, 0.016),
    partial(4.07, 0.22, 0.011),
    partial(6.62, 0.17, 0.007),
    partial(10.3, 0.12, 0.004),
    partial(15.9, 0.08, 0.0025),
    partial(24.1, 0.05, 0.0012),
];

/// A dense board and a heavy, matte stone give a low, short knock.
const WALNUT: [Partial; 6] = [
    partial(1.0, 0.24, 0.018),
    partial(2.2, 0.27, 0.013),
    partial(3.9, 0.22, 0.008),
    partial(6.1, 0.13, 0.005),
    partial(9.8, 0.07, 0.003),
    partial(14.6, 0.03, 0.0015),
];

/// A hard, thin board clacks, and the glass rings on after it.
const BAMBOO: [Partial; 6] = [
    partial(1.0, 0.12, 0.012),
    partial(2.6, 0.20, 0.009),
    partial(4.9, 0.20, 0.006),
    partial(8.3, 0.14, 0.004),
    partial(11.7, 0.09, 0.020),
    partial(16.9, 0.05, 0.014),
];

/// A rubber stamp on a desk.
const STAMP: [Partial; 4] = [
    partial(1.0, 0.34, 0.013),
    partial(1.9, 0.26, 0.008),
    partial(3.4, 0.16, 0.004),
    partial(7.7, 0.07, 0.002),
];

pub const BELL: [Partial; 4] = [
    partial(1.0, 0.20, 0.26),
    partial(2.0, 0.06, 0.16),
    partial(3.01, 0.025, 0.09),
    partial(4.2, 0.012, 0.05),
];

impl Timbre {
    pub fn from_material(material: Material) -> Timbre {
        let (hertz, body): (f32, &[Partial]) = match material {
            Material::Kaya => (236.0, &KAYA),
            Material::Walnut => (188.0, &WALNUT),
            Material::Bamboo => (372.0, &BAMBOO),
            Material::Print => (164.0, &STAMP),
            Material::Notebook => return Timbre::Scratched,
        };

        Timbre::Struck { hertz, body }
    }
}
