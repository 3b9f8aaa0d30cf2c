//! Moving through the record under review, and changing its tree.

use super::{CursorAction, OpenDocument, Review, ReviewPanel, TreeCursor, shown_record};
use crate::app::context::{Context, Output, Request};
use crate::app::live_record::LiveRecord;
use crate::app::{RuleNotice, Sound, Toast};
use crate::game::{Point, Symmetry};
use crate::record::{Move, Record};

impl Review {
    pub(super) fn update_cursor(
        &mut self,
        action: CursorAction,
        live: &mut LiveRecord,
        out: &mut Output,
    ) {
        let record = shown_record(&self.document, live);

        match action {
            CursorAction::Step(nodes) => self.cursor.step(record, nodes),
            CursorAction::Sideways(places) => self.cursor.step_sideways(record, places),
            CursorAction::To(node) => self.cursor.go(record, node),
            CursorAction::Game(index) => {
                if let Some(open) = &mut self.document
                    && open.select_game(index)
                {
                    self.cursor = TreeCursor::at_end(open.record());
                    self.analysis.stop();
                }
            }
            CursorAction::KeepTrail if self.cursor.trail().is_empty() => {}
            CursorAction::KeepTrail => self.edit(live, TreeCursor::keep_trail),
            CursorAction::Pass => self.pass(live),
            CursorAction::Promote if self.cursor.is_in_variation(record) => {
                self.edit(live, TreeCursor::promote);
            }
            CursorAction::Reorder(places) if self.cursor.can_reorder(record, places) => {
                self.edit(live, |cursor, record| cursor.reorder(record, places));
            }
            CursorAction::Transform(symmetry) => self.transform(symmetry, live),
            CursorAction::Delete if self.can_delete_line(live) => {
                self.edit(live, TreeCursor::delete);
                out.toast(Toast::LineDeleted);
            }
            CursorAction::Promote | CursorAction::Reorder(_) | CursorAction::Delete => {}
            CursorAction::CloseRecord => self.open_live(live, live.node()),
        }
    }

    /// Follows the variation that starts at this point, or makes one. Exploring makes none.
    pub(super) fn place(&mut self, point: Point, live: &mut LiveRecord, cx: &mut Context) {
        let record = shown_record(&self.document, live);
        let position = self.cursor.position();

        if let Some(node) = self.cursor.child_at(record, point) {
            self.cursor.go(record, node);
        } else if position.winner().is_some() || position.check(point).is_err() {
            let notice = RuleNotice::for_foul(position, point);
            return cx.out.request(Request::SetNotice(notice));
        } else if self.panel == ReviewPanel::Explorer {
            self.cursor.extend_trail(point);
        } else {
            let new_move = Move {
                color: position.to_move,
                point: Some(point),
            };
            self.edit(live, |cursor, record| cursor.add(record, new_move));
        }

        cx.sound(Sound::Click);
    }

    fn pass(&mut self, live: &mut LiveRecord) {
        let record = shown_record(&self.document, live);
        let pass = Move {
            color: self.cursor.position().to_move,
            point: None,
        };

        match record.child_with_move(self.cursor.node(), pass) {
            _ if !self.cursor.can_pass() => {}
            Some(node) => self.cursor.go(record, node),
            None => self.edit(live, |cursor, record| cursor.add(record, pass)),
        }
    }

    /// Changes the tree at the cursor, in whichever record is shown.
    pub(super) fn edit(
        &mut self,
        live: &mut LiveRecord,
        edit: impl FnOnce(&mut TreeCursor, &mut Record),
    ) {
        match &mut self.document {
            Some(open) => open.edit_tree(|record| edit(&mut self.cursor, record)),
            None => edit(&mut self.cursor, live.edit()),
        }
    }

    /// Adds the lines, comments and marks of these games to the record on the board.
    pub(in crate::app) fn merge(
        &mut self,
        games: &[Record],
        live: &mut LiveRecord,
        out: &mut Output,
    ) {
        if let Err(error) = self.record(live).check_merge(games) {
            return out.toast(Toast::CannotMerge(error));
        }

        let mut moves = 0;
        self.edit(live, |cursor, record| moves = cursor.merge(record, games));
        out.toast(Toast::Merged { moves });
    }

    fn transform(&mut self, symmetry: Symmetry, live: &mut LiveRecord) {
        // The live game goes on as it was played, so a copy of it is turned.
        if self.document.is_none() {
            self.document = Some(OpenDocument::copy_of(live.record()));
        }

        self.edit(live, |cursor, record| cursor.transform(record, symmetry));
    }
}
