//! Where the characters of a shaped paragraph lie, for placing a caret among them.

use std::ops::Range;

use glyphon::{Buffer, LayoutRun};
use unicode_segmentation::UnicodeSegmentation;

/// One line on the screen. Ranges count bytes of the text.
#[derive(Clone, Debug, Default)]
pub struct TextLine {
    /// It includes the space at which the line was wrapped, which has no cluster.
    pub range: Range<usize>,
    /// They are in the order of the text.
    pub clusters: Vec<Cluster>,
}

/// What a reader takes for one character. In a right-to-left script it ends left of its start.
#[derive(Clone, Debug)]
pub struct Cluster {
    pub range: Range<usize>,
    pub start_x: f32,
    pub end_x: f32,
}

/// There is at least one line, and together they cover all `length` bytes of the paragraph.
pub(super) fn from_buffer(buffer: &Buffer, length: usize) -> Vec<TextLine> {
    let mut lines: Vec<TextLine> = Vec::new();

    for run in buffer.layout_runs() {
        let clusters = clusters(&run);

        let mut start = 0;
        if let Some(previous) = lines.last_mut() {
            start = clusters.first().map_or(length, |first| first.range.start);
            previous.range.end = start;
        }

        let range = start..length;
        lines.push(TextLine { range, clusters });
    }

    if lines.is_empty() {
        lines.push(TextLine::default());
    }
    lines
}

fn clusters(run: &LayoutRun) -> Vec<Cluster> {
    let mut clusters = Vec::new();

    // A ligature is one glyph for several characters, which share its width.
    for glyph in run.glyphs {
        let content = run.text.get(glyph.start..glyph.end).unwrap_or_default();
        let width = glyph.w / content.graphemes(true).count().max(1) as f32;
        let (mut x, step) = if glyph.level.is_rtl() {
            (glyph.x + glyph.w, -width)
        } else {
            (glyph.x, width)
        };

        for (offset, grapheme) in content.grapheme_indices(true) {
            let start = glyph.start + offset;
            clusters.push(Cluster {
                range: start..start + grapheme.len(),
                start_x: x,
                end_x: x + step,
            });
            x += step;
        }
    }

    // An accent may be a further glyph for the same character.
    clusters.sort_by_key(|cluster| cluster.range.start);
    clusters.dedup_by_key(|cluster| cluster.range.start);
    clusters
}
