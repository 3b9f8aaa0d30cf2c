//! Writing into a record: comments, marks on the board, and the details of the game.

use strum::EnumIter;

use super::{Review, ReviewMode, ReviewPanel, TreeCursor};
use crate::app::context::{Output, Request};
use crate::app::live_record::LiveRecord;
use crate::app::{Detail, Dialog, TextTarget};
use crate::game::{NodeId, Point};
use crate::model::{SaveMetadata, Seating};
use crate::record::{Mark, Record, Winner};

const COMMENT: &str = "C";

#[derive(Clone, Debug, PartialEq)]
pub enum WritingAction {
    /// Shows the comment's field, and lets clicks on the board set marks.
    Begin,
    /// The same, for a window that may have no room for the field but in a dialog.
    BeginInDialog,
    End,
    Tool(MarkTool),
    SetWinner(Option<Winner>),
}

/// What a click on the board puts there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter)]
pub enum MarkTool {
    /// The first letter that the position does not have yet.
    #[default]
    Letter,
    Number,
    Triangle,
    Circle,
    Square,
    Cross,
}

#[derive(Default)]
pub struct Pen {
    pub tool: MarkTool,
    /// While this is not blank, it takes the place of the tool.
    pub label: String,
}

impl Pen {
    pub fn has_label(&self) -> bool {
        !self.label.trim().is_empty()
    }

    /// What a click on a point leaves there. A click on a mark of the pen's own kind removes it.
    fn mark_for(&self, point: Point, marks: &[(Point, Mark)]) -> Option<Mark> {
        let old = marks
            .iter()
            .find(|(marked, _)| *marked == point)
            .map(|(_, mark)| mark);
        let is_unused = |label: &Mark| marks.iter().all(|(_, mark)| mark != label);

        let new = match self.tool {
            _ if self.has_label() => Mark::Label(self.label.trim().to_owned()),
            MarkTool::Letter | MarkTool::Number if matches!(old, Some(Mark::Label(_))) => {
                return None;
            }
            MarkTool::Letter => {
                let letters = ('A'..='Z').chain('a'..='z');
                letters
                    .map(|letter| Mark::Label(letter.into()))
                    .find(is_unused)?
            }
            MarkTool::Number => {
                let numbers = 1..=marks.len() + 1;
                numbers
                    .map(|number| Mark::Label(number.to_string()))
                    .find(is_unused)?
            }
            MarkTool::Triangle => Mark::Triangle,
            MarkTool::Circle => Mark::Circle,
            MarkTool::Square => Mark::Square,
            MarkTool::Cross => Mark::Cross,
        };

        (old != Some(&new)).then_some(new)
    }
}

impl Review {
    /// The pen, while the player is writing on the board.
    pub fn pen(&self) -> Option<&Pen> {
        match &self.mode {
            ReviewMode::Write(pen) => Some(pen),
            _ => None,
        }
    }

    /// The comment at the cursor, exactly as it is written.
    pub fn comment(&self, record: &Record) -> String {
        record.written_text(self.cursor.node(), COMMENT)
    }

    /// Wuzi itself keeps the players, the date and the result of a game that was played in it.
    pub fn has_own_result(&self, record: &Record) -> bool {
        let metadata = SaveMetadata::read(record).unwrap_or_default();
        self.document.is_none() || metadata.setup.is_some()
    }

    pub fn can_write(&self, detail: Detail, record: &Record) -> bool {
        let is_kept_by_wuzi = matches!(detail, Detail::Black | Detail::White | Detail::Date);
        !is_kept_by_wuzi || !self.has_own_result(record)
    }

    pub(in crate::app) fn write(
        &mut self,
        target: TextTarget,
        text: String,
        live: &mut LiveRecord,
    ) {
        let (node, name) = match target {
            TextTarget::ExplorerPlayer => return self.explorer.set_player(text),
            TextTarget::ExplorerYears => return self.explorer.set_years(text),
            TextTarget::Label => return self.set_label(text),
            TextTarget::Comment => (self.cursor.node(), COMMENT),
            TextTarget::SeatName(seat) => (NodeId::ROOT, Seating::name_property(seat)),
            TextTarget::Detail(detail) if self.can_write(detail, self.record(live)) => {
                (NodeId::ROOT, detail.property())
            }
            _ => return,
        };

        self.edit(live, |cursor, record| {
            cursor.write(record, node, name, &text)
        });
    }

    pub(super) fn update_writing(
        &mut self,
        action: WritingAction,
        live: &mut LiveRecord,
        out: &mut Output,
    ) {
        match action {
            WritingAction::Begin => {
                // The player means to write on the position that the board shows.
                if !self.cursor.trail().is_empty() {
                    self.edit(live, TreeCursor::keep_trail);
                }
                self.show_panel(ReviewPanel::Moves);
                self.mode = ReviewMode::Write(Pen::default());
            }
            WritingAction::BeginInDialog => {
                self.update_writing(WritingAction::Begin, live, out);
                out.request(Request::OpenDialog(Dialog::Comment));
            }
            WritingAction::End => self.leave_writing(),
            WritingAction::Tool(tool) => {
                if let ReviewMode::Write(pen) = &mut self.mode {
                    pen.tool = tool;
                    pen.label.clear();
                }
            }
            WritingAction::SetWinner(winner) => {
                let record = self.record(live);
                if !self.has_own_result(record) && record.stated_winner() != winner {
                    self.edit(live, |cursor, record| {
                        cursor.edit(record, |record, changes| {
                            record.change_winner(winner, changes)
                        });
                    });
                }
            }
        }
    }

    fn set_label(&mut self, text: String) {
        if let ReviewMode::Write(pen) = &mut self.mode {
            pen.label = text;
        }
    }

    pub(super) fn leave_writing(&mut self) {
        if self.pen().is_some() {
            self.mode = ReviewMode::Browse;
        }
    }

    pub(super) fn mark(&mut self, point: Point, live: &mut LiveRecord) {
        let node = self.cursor.node();
        let record = self.record(live);
        let Some(pen) = self.pen() else {
            return;
        };
        if !record.size.contains(point) {
            return;
        }

        let mark = pen.mark_for(point, &record.marks(node));
        self.edit(live, |cursor, record| {
            cursor.edit(record, |record, changes| {
                record.set_mark(node, point, mark.as_ref(), changes)
            });
        });
    }
}
