//! Values that change over time.
//!
//! Painting asks for each value by a key. A key that is not asked for in a frame is forgotten, so
//! its animation starts again the next time.

use std::collections::HashMap;
use std::hash::Hash;
use std::time::{Duration, Instant};

/// An animation starts this many seconds in, so that its cause shows in the very first frame.
const HEAD_START: f32 = 1.0 / 60.0;

/// When the picture will next change by itself. The sooner of two is the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NextFrame {
    Soon,
    At(Instant),
    Never,
}

/// The animations that are in use, by keys of type `K`.
pub struct Animations<K> {
    tweens: HashMap<K, Tween>,
    /// The time of this frame, or `None` if every animation jumps to its end.
    now: Option<Instant>,
    next_frame: NextFrame,
}

struct Tween {
    from: f32,
    to: f32,
    /// This is `None` if the value has been at rest from the start.
    began: Option<Instant>,
    /// Whether this frame has asked for the value.
    is_used: bool,
}

/// Maps a steady progress from 0 to 1 to one that starts fast and slows down.
pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}

impl<K: Eq + Hash> Animations<K> {
    pub fn new() -> Self {
        Animations {
            tweens: HashMap::new(),
            now: None,
            next_frame: NextFrame::Never,
        }
    }

    /// Starts a frame. Without a time, everything is painted at rest.
    pub fn begin_frame(&mut self, now: Option<Instant>) {
        self.tweens
            .retain(|_, tween| std::mem::take(&mut tween.is_used));
        self.now = now;
        self.next_frame = NextFrame::Never;
    }

    pub fn next_frame(&self) -> NextFrame {
        self.next_frame
    }

    /// Runs steadily from 0 to 1, starting when the key is first asked for.
    pub fn progress(&mut self, key: K, seconds: f32) -> f32 {
        let now = self.now;
        let progress = self.tween(key, 1.0, now).progress(now, seconds);

        self.request_frame_if_running(progress);
        progress
    }

    /// The same as [`Animations::progress`], but slowing down towards the end.
    pub fn eased_progress(&mut self, key: K, seconds: f32) -> f32 {
        ease_out(self.progress(key, seconds))
    }

    /// Eases towards a target that may move. The value starts at the first target.
    pub fn follow(&mut self, key: K, target: f32, seconds: f32) -> f32 {
        let now = self.now;
        let tween = self.tween(key, target, None);
        if tween.to != target {
            tween.from = tween.value(tween.progress(now, seconds));
            tween.to = target;
            tween.began = now;
        }

        let progress = tween.progress(now, seconds);
        let value = tween.value(progress);

        self.request_frame_if_running(progress);
        value
    }

    /// Whether `delay` has passed since the key was first asked for. It asks for one frame, at that
    /// moment. A frame that is painted at rest does not wait.
    pub fn has_waited(&mut self, key: K, delay: Duration) -> bool {
        let Some(now) = self.now else {
            return true;
        };

        let due = *self.tween(key, 0.0, None).began.get_or_insert(now) + delay;
        if now < due {
            self.next_frame = self.next_frame.min(NextFrame::At(due));
        }
        now >= due
    }

    /// Counts the periods since the key was first asked for, and asks for no frames between them.
    /// A frame that is painted at rest gets `None`.
    pub fn beats(&mut self, key: K, period: Duration) -> Option<u32> {
        let now = self.now?;
        let began = *self.tween(key, 0.0, None).began.get_or_insert(now);
        let beats = now
            .saturating_duration_since(began)
            .div_duration_f64(period) as u32;

        let next_beat = began + period * (beats + 1);
        self.next_frame = self.next_frame.min(NextFrame::At(next_beat));
        Some(beats)
    }

    /// The key's tween, marked as used. `value` and `began` apply only if it is new.
    fn tween(&mut self, key: K, value: f32, began: Option<Instant>) -> &mut Tween {
        let tween = self.tweens.entry(key).or_insert(Tween {
            from: value,
            to: value,
            began,
            is_used: true,
        });

        tween.is_used = true;
        tween
    }

    fn request_frame_if_running(&mut self, progress: f32) {
        if progress < 1.0 {
            self.next_frame = NextFrame::Soon;
        }
    }
}

impl Tween {
    fn progress(&self, now: Option<Instant>, seconds: f32) -> f32 {
        let (Some(began), Some(now)) = (self.began, now) else {
            return 1.0;
        };

        let elapsed = now.saturating_duration_since(began).as_secs_f32();
        ((elapsed + HEAD_START) / seconds).min(1.0)
    }

    fn value(&self, progress: f32) -> f32 {
        if progress < 1.0 {
            self.from + (self.to - self.from) * ease_out(progress)
        } else {
            self.to
        }
    }
}
