//! The network of `eval` in floating point, with backpropagation.
//!
//! The value learns by the cross-entropy between its chances and the sample's target. The policy
//! learns as a softmax over the candidate moves.

use fearless_simd::{Level, Simd, dispatch};

use super::float_row::FloatRow;
use super::head::{self, LearningHead};
use super::samples::{Sample, SampleCell};
use crate::ai::eval::features::{self, LINES};
use crate::ai::eval::layout::{
    self, ACTIVATION_BITS, HEAD_ROWS, Layer, MAX_ACTIVATION, OUTPUT_ROW, POOL_BITS, POOLED_ROWS,
    ROWS, VIEWS,
};

/// How much the policy's loss counts beside the value's.
pub const POLICY_WEIGHT: f32 = 0.15;

const CEILING: f32 = MAX_ACTIVATION as f32 / (1 << ACTIVATION_BITS) as f32;
const NO_CEILING: f32 = f32::MAX;
const POOL_FACTOR: f32 = 1.0 / (1 << POOL_BITS) as f32;

type Vector = [FloatRow; VIEWS];
const ZERO_VECTOR: Vector = [FloatRow::ZERO; VIEWS];

/// What the forward pass found for one cell, and the backward pass needs.
#[derive(Clone, Copy)]
struct CellPass {
    /// The sum of the cell's inputs.
    vector: Vector,
    /// The policy's activation on the way forward, and its share of the gradient on the way back.
    policy: Vector,
    logit: f32,
}

#[derive(Clone, Copy)]
struct LinePass {
    activation: Vector,
    gradient: Vector,
}

/// What the network says of a sample.
pub struct Prediction {
    pub chances: f32,
    /// The probability of the move that was played, and whether it is the highest.
    pub played: Option<(f32, bool)>,
}

pub struct Network {
    /// These are in the order of `layout`.
    pub weights: Vec<FloatRow>,
    /// These are sums over the current batch.
    pub gradients: Vec<FloatRow>,
    cells: Vec<CellPass>,
    lines: Vec<LinePass>,
    /// The lines that the sample's cells lie on. The other entries of `lines` are stale.
    used_lines: Vec<usize>,
    pooled: [FloatRow; POOLED_ROWS],
    summary: FloatRow,
    value_hidden: FloatRow,
    policy_weights: Vector,
}

impl Network {
    pub fn new() -> Network {
        let line = LinePass {
            activation: ZERO_VECTOR,
            gradient: ZERO_VECTOR,
        };
        Network {
            weights: vec![FloatRow::ZERO; ROWS],
            gradients: vec![FloatRow::ZERO; ROWS],
            cells: Vec::new(),
            lines: vec![line; LINES],
            used_lines: Vec::new(),
            pooled: [FloatRow::ZERO; POOLED_ROWS],
            summary: FloatRow::ZERO,
            value_hidden: FloatRow::ZERO,
            policy_weights: ZERO_VECTOR,
        }
    }

    pub fn predict(&mut self, sample: &Sample, cells: &[SampleCell]) -> Prediction {
        let chances = dispatch!(Level::new(), _ => self.forward(sample, cells));

        let played = sample.played.map(|played| {
            let probabilities = self.move_probabilities(cells);
            let probability = probabilities[played];
            let is_first = probabilities.iter().all(|&other| other <= probability);
            (probability, is_first)
        });
        Prediction { chances, played }
    }

    /// Adds the sample's gradient to `gradients`.
    pub fn learn(&mut self, sample: &Sample, cells: &[SampleCell]) {
        let chances = dispatch!(Level::new(), _ => self.forward(sample, cells));
        dispatch!(Level::new(), simd => self.backward(simd, sample, cells, chances - sample.target));
    }

    /// Returns the mover's chances.
    #[inline(always)]
    fn forward(&mut self, sample: &Sample, cells: &[SampleCell]) -> f32 {
        self.start_lines(cells);
        let cell_sums = self.forward_cells(cells);
        let line_sums = self.forward_lines();
        for view in 0..VIEWS {
            self.pooled[view] = cell_sums[view] * POOL_FACTOR;
            self.pooled[VIEWS + view] = line_sums[view] * POOL_FACTOR;
        }

        let head = &self.weights[layout::first_head_row(sample.mover)..];
        self.summary = head::forward(head, Layer::SUMMARY, &self.pooled).activate(NO_CEILING);
        self.value_hidden = head::forward(head, Layer::VALUE, &[self.summary]).activate(NO_CEILING);
        let logit = (self.value_hidden * head[OUTPUT_ROW]).sum();

        if sample.played.is_some() {
            self.forward_policy(sample.mover, cells);
        }
        1.0 / (1.0 + (-logit).exp())
    }

    #[inline(always)]
    fn start_lines(&mut self, cells: &[SampleCell]) {
        let mut is_used = [false; LINES];
        for cell in cells {
            for line in cell.features.lines {
                is_used[usize::from(line)] = true;
            }
        }

        self.used_lines.clear();
        self.used_lines
            .extend((0..LINES).filter(|&line| is_used[line]));

        for &line in &self.used_lines {
            self.lines[line] = LinePass {
                activation: *vector(&self.weights, features::line_bias(line)),
                gradient: ZERO_VECTOR,
            };
        }
    }

    /// Adds each cell to its lines, and returns the sum of the cells.
    #[inline(always)]
    fn forward_cells(&mut self, cells: &[SampleCell]) -> Vector {
        let blank = CellPass {
            vector: ZERO_VECTOR,
            policy: ZERO_VECTOR,
            logit: 0.0,
        };
        self.cells.resize(self.cells.len().max(cells.len()), blank);
        let mut sums = ZERO_VECTOR;

        for (cell, pass) in cells.iter().zip(&mut self.cells) {
            let mut total = ZERO_VECTOR;
            for input in cell.features.inputs() {
                add_to(&mut total, vector(&self.weights, input.into()));
            }
            pass.vector = total;
            if !cell.features.is_active {
                continue;
            }

            let activation = [total[0].activate(CEILING), total[1].activate(CEILING)];
            add_to(&mut sums, &activation);

            for (&line, &pair) in cell.features.lines.iter().zip(&cell.features.class_pairs) {
                let gate = vector(&self.weights, layout::line_gate(pair.into()));
                let line = &mut self.lines[usize::from(line)];
                add_to(&mut line.activation, &product(&activation, gate));
            }
        }

        sums
    }

    /// Activates the lines, and returns their sum, less what it is on an empty board.
    #[inline(always)]
    fn forward_lines(&mut self) -> Vector {
        let mut sums = ZERO_VECTOR;

        for &line in &self.used_lines {
            let bias = vector(&self.weights, features::line_bias(line));
            for view in 0..VIEWS {
                let activation = &mut self.lines[line].activation[view];
                *activation = activation.activate(CEILING);
                sums[view] += *activation - bias[view].activate(CEILING);
            }
        }

        sums
    }

    #[inline(always)]
    fn forward_policy(&mut self, mover: usize, cells: &[SampleCell]) {
        let head = &self.weights[layout::first_head_row(mover)..];
        let summary = [self.summary];
        let mut biases = ZERO_VECTOR;
        for (view, bias) in biases.iter_mut().enumerate() {
            *bias = head::forward(head, Layer::POLICY_BIAS[view], &summary);
            self.policy_weights[view] = head::forward(head, Layer::POLICY_WEIGHTS[view], &summary);
        }

        for (cell, pass) in cells.iter().zip(&mut self.cells) {
            if !cell.is_candidate {
                continue;
            }

            let mut total = pass.vector;
            add_to(&mut total, &biases);
            for (&line, &pair) in cell.features.lines.iter().zip(&cell.features.class_pairs) {
                let gate = vector(&self.weights, layout::policy_gate(mover, pair.into()));
                let line = &self.lines[usize::from(line)];
                add_to(&mut total, &product(&line.activation, gate));
            }

            pass.policy = [total[0].activate(NO_CEILING), total[1].activate(NO_CEILING)];
            let [black_view, white_view] = product(&pass.policy, &self.policy_weights);
            pass.logit = (black_view + white_view).sum();
        }
    }

    /// For each cell, the probability that it is the best move.
    fn move_probabilities(&self, cells: &[SampleCell]) -> Vec<f32> {
        // Odds below this would make subnormal gradients, which are slow.
        const LOWEST_LOGIT: f32 = -25.0;

        let logits = || {
            let pairs = cells.iter().zip(&self.cells);
            pairs.map(|(cell, pass)| cell.is_candidate.then_some(pass.logit))
        };
        let highest = logits().flatten().fold(f32::MIN, f32::max);

        let mut odds: Vec<f32> = logits()
            .map(|logit| logit.map_or(0.0, |logit| (logit - highest).max(LOWEST_LOGIT).exp()))
            .collect();
        let total: f32 = odds.iter().sum();
        for share in &mut odds {
            *share /= total;
        }
        odds
    }

    #[inline(always)]
    fn backward<S: Simd>(
        &mut self,
        simd: S,
        sample: &Sample,
        cells: &[SampleCell],
        value_error: f32,
    ) {
        // A closure here would not be inlined, and would lose the vector instructions.
        let mut policy_gradients = None;
        if let Some(played) = sample.played {
            policy_gradients = Some(self.backward_policy(sample.mover, cells, played));
        }

        let first_row = layout::first_head_row(sample.mover);
        let mut head = LearningHead {
            simd,
            weights: &self.weights[first_row..][..HEAD_ROWS],
            gradients: &mut self.gradients[first_row..][..HEAD_ROWS],
        };
        let summary = [self.summary];
        let mut summary_gradient = [FloatRow::ZERO];

        if let Some([biases, weights]) = policy_gradients {
            for view in 0..VIEWS {
                let bias_layer = Layer::POLICY_BIAS[view];
                let weights_layer = Layer::POLICY_WEIGHTS[view];
                head.backward(bias_layer, &summary, biases[view], &mut summary_gradient);
                head.backward(
                    weights_layer,
                    &summary,
                    weights[view],
                    &mut summary_gradient,
                );
            }
        }

        head.gradients[OUTPUT_ROW] += self.value_hidden * value_error;
        let output_gradient = head.weights[OUTPUT_ROW] * value_error;
        let hidden = output_gradient.through(self.value_hidden, NO_CEILING);
        head.backward(Layer::VALUE, &summary, hidden, &mut summary_gradient);

        let mut pooled = [FloatRow::ZERO; POOLED_ROWS];
        let hidden = summary_gradient[0].through(self.summary, NO_CEILING);
        head.backward(Layer::SUMMARY, &self.pooled, hidden, &mut pooled);

        self.backward_lines([pooled[2] * POOL_FACTOR, pooled[3] * POOL_FACTOR]);
        let cell_sums = [pooled[0] * POOL_FACTOR, pooled[1] * POOL_FACTOR];
        self.backward_cells(cells, cell_sums, sample.played.is_some());
    }

    /// Returns the gradients of the biases and of the weights that the summary supplied.
    #[inline(always)]
    fn backward_policy(
        &mut self,
        mover: usize,
        cells: &[SampleCell],
        played: usize,
    ) -> [Vector; 2] {
        let mut errors = self.move_probabilities(cells);
        errors[played] -= 1.0;

        let mut bias_gradient = ZERO_VECTOR;
        let mut weights_gradient = ZERO_VECTOR;

        for ((cell, pass), error) in cells.iter().zip(&mut self.cells).zip(errors) {
            if !cell.is_candidate {
                continue;
            }

            let error = POLICY_WEIGHT * error;
            let mut gradient = ZERO_VECTOR;
            for view in 0..VIEWS {
                let activation = pass.policy[view];
                weights_gradient[view] += activation * error;
                gradient[view] =
                    (self.policy_weights[view] * error).through(activation, NO_CEILING);
            }
            pass.policy = gradient;
            add_to(&mut bias_gradient, &gradient);

            for (&line, &pair) in cell.features.lines.iter().zip(&cell.features.class_pairs) {
                let gate = layout::policy_gate(mover, pair.into());
                let line = &mut self.lines[usize::from(line)];

                let to_line = product(&gradient, vector(&self.weights, gate));
                let to_gate = product(&gradient, &line.activation);
                add_to(&mut line.gradient, &to_line);
                add_to(vector_mut(&mut self.gradients, gate), &to_gate);
            }
        }

        [bias_gradient, weights_gradient]
    }

    /// Leaves in each line the gradient of what its cells passed on.
    #[inline(always)]
    fn backward_lines(&mut self, sums_gradient: Vector) {
        for &number in &self.used_lines {
            let line = &mut self.lines[number];
            let bias = vector(&self.weights, features::line_bias(number));
            let bias_gradient = vector_mut(&mut self.gradients, features::line_bias(number));

            for view in 0..VIEWS {
                let total = line.gradient[view] + sums_gradient[view];
                line.gradient[view] = total.through(line.activation[view], CEILING);

                let when_empty = sums_gradient[view].through(bias[view], CEILING);
                bias_gradient[view] += line.gradient[view] - when_empty;
            }
        }
    }

    #[inline(always)]
    fn backward_cells(&mut self, cells: &[SampleCell], sums_gradient: Vector, has_policy: bool) {
        for (cell, pass) in cells.iter().zip(&self.cells) {
            let mut gradient = ZERO_VECTOR;

            if cell.features.is_active {
                let activation = [
                    pass.vector[0].activate(CEILING),
                    pass.vector[1].activate(CEILING),
                ];

                gradient = sums_gradient;
                for (&line, &pair) in cell.features.lines.iter().zip(&cell.features.class_pairs) {
                    let gate = layout::line_gate(pair.into());
                    let from_line = &self.lines[usize::from(line)].gradient;

                    let to_cell = product(from_line, vector(&self.weights, gate));
                    let to_gate = product(from_line, &activation);
                    add_to(&mut gradient, &to_cell);
                    add_to(vector_mut(&mut self.gradients, gate), &to_gate);
                }
                for view in 0..VIEWS {
                    gradient[view] = gradient[view].through(activation[view], CEILING);
                }
            }

            if has_policy && cell.is_candidate {
                add_to(&mut gradient, &pass.policy);
            }
            for input in cell.features.inputs() {
                add_to(vector_mut(&mut self.gradients, input.into()), &gradient);
            }
        }
    }
}

#[inline(always)]
fn vector(rows: &[FloatRow], index: usize) -> &Vector {
    &rows.as_chunks().0[index]
}

#[inline(always)]
fn vector_mut(rows: &mut [FloatRow], index: usize) -> &mut Vector {
    &mut rows.as_chunks_mut().0[index]
}

#[inline(always)]
fn add_to(total: &mut Vector, part: &Vector) {
    total[0] += part[0];
    total[1] += part[1];
}

#[inline(always)]
fn product(first: &Vector, second: &Vector) -> Vector {
    [first[0] * second[0], first[1] * second[1]]
}
