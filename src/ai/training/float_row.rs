//! A row of the network in floating point.
//!
//! The compiler turns these loops into vector instructions where they are inlined into a
//! `dispatch!`. They fix the order of every addition, so any instructions round alike.

use std::ops::{Add, AddAssign, Mul, Sub};

use crate::ai::eval::layout::LANES;

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct FloatRow(pub [f32; LANES]);

impl FloatRow {
    pub const ZERO: FloatRow = FloatRow([0.0; LANES]);

    #[inline(always)]
    pub fn zip(mut self, other: FloatRow, combine: impl Fn(f32, f32) -> f32) -> FloatRow {
        for lane in 0..LANES {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }

    #[inline(always)]
    pub fn map(self, change: impl Fn(f32) -> f32) -> FloatRow {
        self.zip(self, |value, _| change(value))
    }

    /// Adds the upper half to the lower until one number is left.
    #[inline(always)]
    pub fn sum(mut self) -> f32 {
        let mut half = LANES / 2;
        while half > 0 {
            for lane in 0..half {
                self.0[lane] += self.0[lane + half];
            }
            half /= 2;
        }
        self.0[0]
    }

    /// Holds each lane between zero and `ceiling`.
    #[inline(always)]
    pub fn activate(self, ceiling: f32) -> FloatRow {
        let above_zero = self.map(|value| if value > 0.0 { value } else { 0.0 });
        above_zero.map(|value| if value < ceiling { value } else { ceiling })
    }

    /// Passes this gradient back through `activate`, which gave `activation`.
    #[inline(always)]
    pub fn through(self, activation: FloatRow, ceiling: f32) -> FloatRow {
        self.zip(activation, |gradient, value| {
            let is_free = (value > 0.0) & (value < ceiling);
            if is_free { gradient } else { 0.0 }
        })
    }
}

impl Add for FloatRow {
    type Output = FloatRow;

    #[inline(always)]
    fn add(self, other: FloatRow) -> FloatRow {
        self.zip(other, f32::add)
    }
}

impl AddAssign for FloatRow {
    #[inline(always)]
    fn add_assign(&mut self, other: FloatRow) {
        *self = *self + other;
    }
}

impl Sub for FloatRow {
    type Output = FloatRow;

    #[inline(always)]
    fn sub(self, other: FloatRow) -> FloatRow {
        self.zip(other, f32::sub)
    }
}

impl Mul for FloatRow {
    type Output = FloatRow;

    #[inline(always)]
    fn mul(self, other: FloatRow) -> FloatRow {
        self.zip(other, f32::mul)
    }
}

impl Mul<f32> for FloatRow {
    type Output = FloatRow;

    #[inline(always)]
    fn mul(self, factor: f32) -> FloatRow {
        self.map(|value| value * factor)
    }
}
