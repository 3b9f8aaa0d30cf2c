//! Turns what a tab shows into a file to save or text to copy.

use std::sync::Arc;

use jiff::ZonedDateTime;

use super::context::Output;
use super::{Diagram, Effect, Handout, Toast};
use crate::game::{NodeId, OpeningRule, Position, Rule, Size};
use crate::model::{Document, ExportFormat, GameSummary, SaveMetadata};
use crate::record::{ExportLoss, Record, move_text};

const MAX_FILE_NAME_CHARS: usize = 48;
/// An animation has no more frames than this, which is twice the moves that fill the largest board.
pub const MAX_FRAMES: usize = 1_000;

/// The games that a tab offers for export. A file holds them whole, while a picture and copied
/// text show one game as far as `node`.
pub(super) struct ExportSource {
    pub games: Arc<Vec<Record>>,
    /// The index of the game on the board.
    pub shown: usize,
    pub node: NodeId,
}

/// All that the platform needs to write any format, since the file dialog can still change it.
#[derive(Debug)]
pub struct ExportRequest {
    pub format: ExportFormat,
    /// The file name to suggest, without an extension.
    pub name: String,
    pub games: Arc<Vec<Record>>,
    /// The index of the game on the board.
    pub shown: usize,
    pub node: NodeId,
    /// What a picture shows in place of the board.
    pub handout: Option<Handout>,
}

/// What a still picture shows.
#[derive(Debug)]
pub enum Figure {
    Board(Diagram),
    Handout(Handout),
}

impl ExportRequest {
    pub fn figure(&self) -> Figure {
        match &self.handout {
            Some(handout) => Figure::Handout(handout.clone()),
            None => Figure::Board(Diagram::from_record(&self.games[self.shown], self.node)),
        }
    }

    pub fn is_too_long_to_animate(&self) -> bool {
        self.line().len() > MAX_FRAMES
    }

    /// What an animation shows: each position of the line that runs through `node`.
    pub fn diagrams_of_game(&self) -> impl Iterator<Item = Diagram> {
        let record = &self.games[self.shown];
        self.line()
            .into_iter()
            .map(|node| Diagram::from_record(record, node))
    }

    fn line(&self) -> Vec<NodeId> {
        let record = &self.games[self.shown];
        record.path(record.main_line_end(self.node))
    }
}

impl ExportSource {
    pub fn from_record(record: Record, node: NodeId) -> ExportSource {
        ExportSource {
            games: Arc::new(vec![record]),
            shown: 0,
            node,
        }
    }

    pub fn from_position(position: &Position) -> ExportSource {
        ExportSource::from_record(Record::starting_from(position), NodeId::ROOT)
    }

    pub fn from_document(document: &Document, shown: usize, node: NodeId) -> ExportSource {
        ExportSource {
            games: Arc::clone(document.games()),
            shown,
            node,
        }
    }

    /// A game of the library, at the node where play stands.
    pub fn from_saved(document: &Document) -> ExportSource {
        let record = &document.games()[0];
        let node = SaveMetadata::read(record)
            .unwrap_or_default()
            .current_node(record);

        ExportSource::from_document(document, 0, node)
    }

    pub fn export(self, format: ExportFormat, date: &ZonedDateTime, out: &mut Output) {
        self.export_with(format, None, date, out);
    }

    pub fn export_with(
        self,
        format: ExportFormat,
        handout: Option<Handout>,
        date: &ZonedDateTime,
        out: &mut Output,
    ) {
        let record = &self.games[self.shown];
        if format == ExportFormat::Copy {
            return copy_moves(record, self.node, out);
        }

        let request = ExportRequest {
            format,
            name: file_name(record, date),
            node: self.node,
            games: self.games,
            shown: self.shown,
            handout,
        };
        out.effect(match format {
            ExportFormat::CopyPicture => Effect::CopyPicture(Box::new(request.figure())),
            _ => Effect::SaveAs(Box::new(request)),
        });
    }
}

fn copy_moves(record: &Record, node: NodeId, out: &mut Output) {
    let (points, is_rearranged) = match record.moves_in_turn(node) {
        Ok(moves) => moves,
        Err(error) => return out.toast(Toast::CannotExport(error)),
    };
    if points.is_empty() {
        return out.toast(Toast::NothingToCopy);
    }

    let mut losses = Vec::new();
    if record.size != Size::default() || record.rule != Rule::default() {
        losses.push(ExportLoss::SizeAndRule);
    }
    if record.opening_rule() != OpeningRule::Free {
        losses.push(ExportLoss::Opening);
    }
    if is_rearranged {
        losses.push(ExportLoss::SetUp);
    }

    let text = move_text::write(&points);
    out.effect(Effect::Copy { text, losses });
}

/// Names the file after the players and the title, or else after the date.
fn file_name(record: &Record, date: &ZonedDateTime) -> String {
    let summary = GameSummary::from_record(record);

    // The players of a game played in Wuzi have only stock names, such as "Player".
    let mut parts = Vec::new();
    if summary.setup().is_none() {
        parts.extend(summary.names.into_iter().flatten());
    }
    parts.extend(summary.title);

    // A record may call its players anything, so only letters and digits are taken from it.
    let words: Vec<&str> = parts
        .iter()
        .flat_map(|part| part.split(|character: char| !character.is_alphanumeric()))
        .filter(|word| !word.is_empty())
        .collect();
    if words.is_empty() {
        return format!("wuzi-{}", date.strftime("%Y-%m-%d-%H%M"));
    }

    words.join("-").chars().take(MAX_FILE_NAME_CHARS).collect()
}
