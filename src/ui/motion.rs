//! Animation. Painting asks for a value by key, and a key that is not asked for in a frame is forgotten.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::node::Id;
use crate::game::Point;

/// An animation starts this many seconds in, so that its cause shows in the very first frame.
const HEAD_START: f32 = 1.0 / 60.0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum AnimationKey {
    Hover(Id),
    Press(Id),
    Chosen(Id),
    Dialog,
    Toast,
    Stone(Point),
    Ghost,
    GhostColumn,
    GhostRow,
    Halos,
    /// Of ghost stones, by its first.
    Line(Point),
    Notice(Point),
    Busy,
}

/// When the picture will next change by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NextFrame {
    Soon,
    At(Instant),
    Never,
}

struct Tween {
    from: f32,
    to: f32,
    /// `None` if it is at rest from the start.
    began: Option<Instant>,
    in_use: bool,
}

pub struct Animations {
    tweens: HashMap<AnimationKey, Tween>,
    /// The time of this frame, or `None` if things jump to their ends.
    now: Option<Instant>,
    next_frame: NextFrame,
}

pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}

impl Tween {
    fn progress(&self, now: Option<Instant>, seconds: f32) -> f32 {
        let elapsed = self
            .began
            .zip(now)
            .map(|(began, now)| now.saturating_duration_since(began).as_secs_f32());
        elapsed.map_or(1.0, |elapsed| ((elapsed + HEAD_START) / seconds).min(1.0))
    }

    fn value(&self, progress: f32) -> f32 {
        if progress < 1.0 {
            self.from + (self.to - self.from) * ease_out(progress)
        } else {
            self.to
        }
    }
}

impl Animations {
    pub fn new() -> Animations {
        Animations {
            tweens: HashMap::new(),
            now: None,
            next_frame: NextFrame::Never,
        }
    }

    /// With no time, everything is painted at rest.
    pub fn begin_frame(&mut self, now: Option<Instant>) {
        self.tweens
            .retain(|_, tween| std::mem::take(&mut tween.in_use));
        (self.now, self.next_frame) = (now, NextFrame::Never);
    }

    pub fn next_frame(&self) -> NextFrame {
        self.next_frame
    }

    /// Runs evenly from 0 to 1, from when the key is first asked for.
    pub fn arrival(&mut self, key: AnimationKey, seconds: f32) -> f32 {
        let now = self.now;
        let progress = self.tween(key, 1.0, now).progress(now, seconds);
        self.note(progress);
        progress
    }

    /// Eases after a target that may move. It starts at the target.
    pub fn follow(&mut self, key: AnimationKey, target: f32, seconds: f32) -> f32 {
        let now = self.now;
        let tween = self.tween(key, target, None);
        if tween.to != target {
            *tween = Tween {
                from: tween.value(tween.progress(now, seconds)),
                to: target,
                began: now,
                in_use: true,
            };
        }
        let progress = tween.progress(now, seconds);
        let value = tween.value(progress);
        self.note(progress);
        value
    }

    /// Counts periods from when the key is first asked for, and wakes for no frame between them.
    pub fn beats(&mut self, key: AnimationKey, period: Duration) -> Option<u32> {
        let now = self.now?;
        let began = *self.tween(key, 0.0, None).began.get_or_insert(now);
        let beats = now
            .saturating_duration_since(began)
            .div_duration_f64(period) as u32;
        self.next_frame = self
            .next_frame
            .min(NextFrame::At(began + period * (beats + 1)));
        Some(beats)
    }

    fn tween(&mut self, key: AnimationKey, value: f32, began: Option<Instant>) -> &mut Tween {
        let tween = self.tweens.entry(key).or_insert(Tween {
            from: value,
            to: value,
            began,
            in_use: true,
        });
        tween.in_use = true;
        tween
    }

    fn note(&mut self, progress: f32) {
        if progress < 1.0 {
            self.next_frame = NextFrame::Soon;
        }
    }
}
