//! Gradient descent by AdamW, on the parts that the weights are summed from.
//!
//! Every part exists once for all the rules, and again for each rule alone. So a rule learns from
//! all the games, and from its own what is different.

use std::collections::HashMap;

use fearless_simd::{Level, dispatch};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::float_row::FloatRow;
use super::parts::{self, Part, Precision};
use crate::ai::eval::Weights;
use crate::game::{Color, Rule};

const LEARNING_RATE: f32 = 0.005;
/// The parts of a single rule learn this much more slowly than the shared ones.
const RULE_RATE_FACTOR: f32 = 0.3;
/// The learning rate rises to its full value over so many batches, and then falls to zero.
const WARM_UP_STEPS: f32 = 100.0;
const WEIGHT_DECAY: f32 = 0.02;
/// This is large, to keep a number that is rarely seen from leaping when it is.
const EPSILON: f32 = 0.02;

/// Who learns a part.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Owner {
    AllRules,
    /// The colour is 0 unless the rule treats the colours differently.
    OneRule(Rule, usize),
}

/// The running means of a part's gradient and of its square.
#[derive(Clone, Copy)]
struct Moments {
    mean: FloatRow,
    square: FloatRow,
}

/// Which parts one rule's weights are made of, as indices into the optimiser's lists.
#[derive(Default)]
struct RuleParts {
    by_row: Vec<Vec<usize>>,
    /// Each of them once, in order.
    all: Vec<usize>,
}

pub struct Optimiser {
    values: Vec<FloatRow>,
    gradients: Vec<FloatRow>,
    moments: Vec<Moments>,
    rates: Vec<f32>,
    /// These are indexed by rule.
    rule_parts: Vec<RuleParts>,
    steps: f32,
}

impl Optimiser {
    pub fn new() -> Optimiser {
        let mut optimiser = Optimiser {
            values: Vec::new(),
            gradients: Vec::new(),
            moments: Vec::new(),
            rates: Vec::new(),
            rule_parts: Vec::new(),
            steps: 0.0,
        };
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
        let mut indices = HashMap::new();
        let recipes = parts::recipes();

        for rule in Weights::RULES {
            let mut rule_parts = RuleParts::default();
            let colors_differ = rule.has_fouls(Color::Black);

            for recipe in &recipes {
                let color = if colors_differ { recipe.color } else { 0 };
                let mut row = Vec::new();

                for &part in &recipe.parts {
                    for owner in [Owner::AllRules, Owner::OneRule(rule, color)] {
                        let add = || optimiser.add_part(part, owner, &mut rng);
                        row.push(*indices.entry((part, owner)).or_insert_with(add));
                    }
                }
                rule_parts.all.extend(&row);
                rule_parts.by_row.push(row);
            }

            rule_parts.all.sort_unstable();
            rule_parts.all.dedup();
            optimiser.rule_parts.push(rule_parts);
        }

        optimiser
    }

    /// Returns the new part's index.
    fn add_part(&mut self, part: Part, owner: Owner, rng: &mut impl Rng) -> usize {
        let settings = part.kind.settings();

        if owner == Owner::AllRules {
            let random = |_| settings.mean + settings.spread * rng.random_range(-1.0..1.0);
            self.values.push(FloatRow(std::array::from_fn(random)));
            self.rates.push(settings.rate);
        } else {
            self.values.push(FloatRow::ZERO);
            self.rates.push(settings.rate * RULE_RATE_FACTOR);
        }

        self.gradients.push(FloatRow::ZERO);
        self.moments.push(Moments {
            mean: FloatRow::ZERO,
            square: FloatRow::ZERO,
        });
        self.values.len() - 1
    }

    /// Sums the parts into this rule's weights.
    pub fn write_weights(&self, rule: Rule, weights: &mut [FloatRow]) {
        dispatch!(Level::new(), _ => self.sum_parts(rule, weights));
    }

    /// Learns from the gradients of this rule's weights, and clears them. `progress` runs from 0 to
    /// 1 over the training.
    pub fn step(&mut self, rule: Rule, row_gradients: &mut [FloatRow], progress: f32) {
        self.steps += 1.0;
        let warm_up = (self.steps / WARM_UP_STEPS).min(1.0);
        let rate = LEARNING_RATE * warm_up * (1.0 - progress);

        dispatch!(Level::new(), _ => self.update_parts(rule, row_gradients, rate));
    }

    #[inline(always)]
    fn sum_parts(&self, rule: Rule, weights: &mut [FloatRow]) {
        for (row, parts) in self.rule_parts[rule as usize].by_row.iter().enumerate() {
            let mut total = FloatRow::ZERO;
            for &part in parts {
                total += self.values[part];
            }
            weights[row] = Precision::of_row(row).round(total);
        }
    }

    #[inline(always)]
    fn update_parts(&mut self, rule: Rule, row_gradients: &mut [FloatRow], rate: f32) {
        // The tiny term keeps idle moments clear of subnormal numbers, which are slow.
        const TINY: f32 = 1e-20;

        let rule_parts = &self.rule_parts[rule as usize];
        for (row_gradient, parts) in row_gradients.iter_mut().zip(&rule_parts.by_row) {
            let gradient = std::mem::replace(row_gradient, FloatRow::ZERO);
            for &part in parts {
                self.gradients[part] += gradient;
            }
        }

        for &part in &rule_parts.all {
            let gradient = std::mem::replace(&mut self.gradients[part], FloatRow::ZERO);
            let Moments { mean, square } = &mut self.moments[part];
            *mean = mean.zip(gradient, |mean, new| 0.9 * mean + 0.1 * new + TINY);
            *square = square.zip(gradient, |mean, new| {
                0.995 * mean + 0.005 * new * new + TINY
            });

            let direction = mean.zip(*square, |mean, square| mean / (square.sqrt() + EPSILON));
            let value = &mut self.values[part];
            *value = *value - (direction + *value * WEIGHT_DECAY) * (rate * self.rates[part]);
        }
    }
}
