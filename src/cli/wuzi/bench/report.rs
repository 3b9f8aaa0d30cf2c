//! Sums up the timed frames, as JSON or as a table.

use std::time::Duration;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::Round;
use super::window::Frame;

const TABLE_HEADER: &str =
    "size       frame               time  x floor   build  draw calls  texts shaped  GPU objects";

/// The output of `wuzi bench --json`.
#[derive(Serialize)]
pub struct Report {
    pub adapter: String,
    pub rounds: u32,
    pub frames: Vec<SizeReport>,
}

/// The results at one window size. [`Round`] describes the kinds of frame.
#[derive(Serialize)]
pub struct SizeReport {
    size: String,
    floor_ms: f64,
    floor_p99_ms: f64,
    #[serde(flatten)]
    hover: FrameStats,
    #[serde(flatten)]
    place: FrameStats,
    #[serde(flatten)]
    win: FrameStats,
    #[serde(flatten)]
    worst: FrameStats,
    #[serde(flatten)]
    scroll: FrameStats,
}

/// The results for one kind of frame. Each count is the highest of any frame.
struct FrameStats {
    kind: &'static str,
    median_ms: f64,
    p99_ms: f64,
    median_build_ms: f64,
    draw_calls: u32,
    texts_shaped: u64,
    gpu_objects_created: u64,
}

impl Report {
    pub fn to_text(&self) -> String {
        let Report {
            adapter, rounds, ..
        } = self;
        let title = format!("{adapter}, {rounds} rounds. Times in ms: median / 99th percentile.");

        let mut lines = vec![title, String::new(), TABLE_HEADER.to_owned()];
        for report in &self.frames {
            lines.extend(report.table_rows());
        }

        lines.join("\n")
    }
}

impl SizeReport {
    /// `rounds` must not be empty.
    pub(super) fn new([width, height]: [u32; 2], rounds: &[Round]) -> SizeReport {
        let floor = FrameStats::new("floor", rounds.iter().map(|round| round.floor));

        SizeReport {
            size: format!("{width}x{height}"),
            floor_ms: floor.median_ms,
            floor_p99_ms: floor.p99_ms,
            hover: FrameStats::new("hover", rounds.iter().map(|round| round.hover)),
            place: FrameStats::new("place", rounds.iter().map(|round| round.place)),
            win: FrameStats::new("win", rounds.iter().map(|round| round.win)),
            worst: FrameStats::new("worst", rounds.iter().map(|round| round.worst)),
            scroll: FrameStats::new("scroll", rounds.iter().map(|round| round.scroll)),
        }
    }

    fn table_rows(&self) -> Vec<String> {
        let mut rows = vec![self.time_columns("floor", self.floor_ms, self.floor_p99_ms)];

        for stats in [
            &self.hover,
            &self.place,
            &self.win,
            &self.worst,
            &self.scroll,
        ] {
            rows.push(format!(
                "{}{:9.2}{:8.3}{:12}{:14}{:13}",
                self.time_columns(stats.kind, stats.median_ms, stats.p99_ms),
                stats.median_ms / self.floor_ms,
                stats.median_build_ms,
                stats.draw_calls,
                stats.texts_shaped,
                stats.gpu_objects_created,
            ));
        }

        rows
    }

    fn time_columns(&self, kind: &str, median_ms: f64, p99_ms: f64) -> String {
        format!("{:11}{kind:6}{median_ms:8.2} /{p99_ms:8.2}", self.size)
    }
}

impl FrameStats {
    fn new(kind: &'static str, frames: impl Iterator<Item = Frame> + Clone) -> FrameStats {
        let totals = frames.clone().map(|frame| frame.total);
        let builds = frames.clone().map(|frame| frame.build);
        let draw_calls = frames.clone().map(|frame| frame.draw_calls);
        let texts_shaped = frames.clone().map(|frame| frame.texts_shaped);
        let gpu_objects_created = frames.map(|frame| frame.gpu_objects_created);

        FrameStats {
            kind,
            median_ms: percentile_ms(totals.clone(), 50),
            p99_ms: percentile_ms(totals, 99),
            median_build_ms: percentile_ms(builds, 50),
            draw_calls: draw_calls.max().unwrap_or(0),
            texts_shaped: texts_shaped.max().unwrap_or(0),
            gpu_objects_created: gpu_objects_created.max().unwrap_or(0),
        }
    }
}

/// Every key starts with the kind, as in `hover_p99_ms`, which a derive cannot express.
impl Serialize for FrameStats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let key = |suffix: &str| format!("{}_{suffix}", self.kind);

        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry(&key("ms"), &self.median_ms)?;
        map.serialize_entry(&key("p99_ms"), &self.p99_ms)?;
        map.serialize_entry(&key("build_ms"), &self.median_build_ms)?;
        map.serialize_entry(&key("draw_calls"), &self.draw_calls)?;
        map.serialize_entry(&key("texts_shaped"), &self.texts_shaped)?;
        map.serialize_entry(&key("gpu_objects_created"), &self.gpu_objects_created)?;
        map.end()
    }
}

/// The nearest-rank percentile, in milliseconds with three decimals.
fn percentile_ms(times: impl Iterator<Item = Duration>, percent: usize) -> f64 {
    let mut times: Vec<Duration> = times.collect();
    times.sort_unstable();

    let rank = (times.len() * percent).div_ceil(100);
    times[rank - 1].as_micros() as f64 / 1000.0
}
