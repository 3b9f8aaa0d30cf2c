//! The Review tab: which record it shows, and what the player does to it.

use super::{App, CursorAction, EditorAction, RuleNotice, Tab, Toast, TreeCursor};
use crate::game::{Color, Game, NodeId, Point, Position};
use crate::model::{Document, DocumentId, GameSetup, SaveMetadata};
use crate::record::{Move, Record};

/// A document of more nodes would take too long to write after every edit.
const MAX_KEPT_NODES: usize = 1_000_000;

pub struct Review {
    pub cursor: TreeCursor,
    /// `None` while it shows the game in play.
    pub opened: Option<OpenDocument>,
    pub arranging: Option<PositionEditor>,
}

pub struct OpenDocument {
    pub(super) document: Document,
    pub game: usize,
    /// Of the file that it came from.
    pub file_name: Option<String>,
    /// Otherwise the first edit puts a copy there. The file that it came from is never written.
    pub(super) is_in_library: bool,
    is_known_too_large: bool,
}

/// A position that is being set up.
pub struct PositionEditor {
    pub position: Position,
    /// `None` removes stones.
    pub brush: Option<Color>,
}

impl Review {
    pub(super) fn of_game_in_play(record: &Record, cursor: NodeId) -> Review {
        Review {
            cursor: TreeCursor::new(record, cursor),
            opened: None,
            arranging: None,
        }
    }
}

impl OpenDocument {
    pub fn games(&self) -> usize {
        self.document.games().len()
    }
}

impl App {
    /// The record that the Review tab shows.
    pub fn reviewed(&self) -> &Record {
        self.review
            .opened
            .as_ref()
            .map_or(self.play.sheet.record(), |opened| {
                &opened.document.games()[opened.game]
            })
    }

    /// The moves that lead to the game in play stay, though any variation may go.
    pub fn can_delete_line(&self) -> bool {
        let (cursor, sheet) = (self.review.cursor.node(), &self.play.sheet);
        cursor != NodeId::ROOT
            && (self.review.opened.is_some()
                || !sheet.record().path(sheet.live()).contains(&cursor))
    }

    /// The choices to offer for playing on from the position under review, if there is anything left to play.
    pub fn play_on_setup(&self) -> Option<GameSetup> {
        let position @ &Position {
            size,
            rule,
            to_move,
            ..
        } = self.review.cursor.position();
        position.outcome().is_none().then(|| GameSetup {
            mode: crate::model::Mode::Ai,
            side: to_move,
            size,
            rule,
            ..self.play.setup()
        })
    }

    pub(super) fn review_document(
        &mut self,
        document: Document,
        file_name: Option<String>,
        is_in_library: bool,
    ) {
        let record = &document.games()[0];
        let browser = TreeCursor::new(record, record.end(NodeId::ROOT));
        let opened = OpenDocument {
            document,
            game: 0,
            file_name,
            is_in_library,
            is_known_too_large: false,
        };
        self.review = Review {
            cursor: browser,
            opened: Some(opened),
            arranging: None,
        };
        self.show(Tab::Review);
    }

    pub(super) fn review_game_in_play(&mut self, cursor: NodeId) {
        self.review = Review::of_game_in_play(self.play.sheet.record(), cursor);
    }

    pub(super) fn browse(&mut self, browse: CursorAction) {
        let Review {
            cursor: browser,
            opened,
            ..
        } = &mut self.review;
        let record = opened.as_ref().map_or(self.play.sheet.record(), |opened| {
            &opened.document.games()[opened.game]
        });
        match browse {
            CursorAction::Step(by) => browser.step(record, by),
            CursorAction::Sideways(by) => browser.sideways(record, by),
            CursorAction::To(node) => browser.go(record, node),
            CursorAction::Game(game) => {
                if let Some(opened) = opened.as_mut().filter(|opened| game < opened.games()) {
                    let record = &opened.document.games()[game];
                    (*browser, opened.game) =
                        (TreeCursor::new(record, record.end(NodeId::ROOT)), game);
                }
            }
            CursorAction::Promote if browser.is_in_variation(record) => {
                self.edit(TreeCursor::promote)
            }
            CursorAction::Promote => {}
            CursorAction::Delete => {
                if self.can_delete_line() {
                    self.edit(TreeCursor::delete);
                    self.messages.tell(Toast::LineDeleted);
                }
            }
            CursorAction::CloseRecord => self.review_game_in_play(self.play.sheet.live()),
        }
    }

    /// Follows the variation that starts there, or makes one.
    pub(super) fn place_in_review(&mut self, point: Point) {
        if let Some(PositionEditor { position, brush }) = &mut self.review.arranging {
            if position.size.contains(point) {
                position.set(
                    point,
                    brush.filter(|&color| position.stone(point) != Some(color)),
                );
            }
            return;
        }
        let (record, browser) = (self.reviewed(), &self.review.cursor);
        let (position, is_there) = (browser.position(), |&node: &NodeId| {
            record.step(node).and_then(|it| it.point) == Some(point)
        });
        let known = record.children(browser.node()).find(is_there);
        if let Some(node) = known {
            self.browse(CursorAction::To(node));
        } else if position.five().is_none() && position.check(point).is_ok() {
            let step = Move {
                color: position.to_move,
                point: Some(point),
            };
            self.edit(|browser, record| browser.add(record, step));
        } else {
            self.notice = RuleNotice::of_refusal(position, point);
            return;
        }
        self.click();
    }

    pub(super) fn undo_edit(&mut self) {
        if self.review.cursor.can_undo() && self.review.arranging.is_none() {
            self.edit(TreeCursor::undo);
        }
    }

    pub(super) fn arrange(&mut self, arrange: EditorAction) {
        match (arrange, &mut self.review.arranging) {
            (EditorAction::Begin, arranging) => {
                self.coach.retry = None;
                *arranging = Some(PositionEditor {
                    position: self.review.cursor.position().clone(),
                    brush: Some(Color::Black),
                });
            }
            (_, None) => {}
            (EditorAction::Brush(brush), Some(arranging)) => arranging.brush = brush,
            (EditorAction::ToMove(color), Some(arranging)) => arranging.position.to_move = color,
            (EditorAction::Clear, Some(PositionEditor { position, .. })) => {
                *position = Position::new(position.size, position.rule)
            }
            (EditorAction::Cancel, arranging) => *arranging = None,
            (EditorAction::Finish, Some(PositionEditor { position, .. })) => {
                let mut document =
                    Document::new(DocumentId::unused(), vec![Record::starting_from(position)]);
                if !position.order().is_empty() {
                    document.edit(0);
                }
                self.review_document(document, None, false);
            }
        }
    }

    /// With its moves if they make a legal game, so that they keep their numbers and can be taken back.
    pub(super) fn game_under_review(&self) -> Game {
        let (record, browser) = (self.reviewed(), &self.review.cursor);
        let mut game = Game::starting_from(record.position(NodeId::ROOT));
        let mut points = browser
            .path()
            .iter()
            .filter_map(|stop| record.step(stop.node)?.point);
        let replays =
            points.all(|point| game.play(point).is_ok()) && game.position() == browser.position();
        if replays {
            game
        } else {
            Game::starting_from(browser.position().clone())
        }
    }

    /// The opened record, if it was edited and is to be saved.
    pub(super) fn take_unsaved_review(&mut self) -> Option<Document> {
        let opened = self.review.opened.as_mut()?;
        let (is_new, played) = (!opened.is_in_library, Some(self.date.timestamp()));
        let document = opened.document.take_unsaved(|record| {
            if is_new || SaveMetadata::read(record) == Ok(SaveMetadata::default()) {
                SaveMetadata {
                    played,
                    ..SaveMetadata::default()
                }
                .write(record);
            }
        })?;
        if document
            .games()
            .iter()
            .map(|record| record.node_count())
            .sum::<usize>()
            > MAX_KEPT_NODES
        {
            if !std::mem::replace(&mut opened.is_known_too_large, true) {
                self.messages.tell(Toast::TooLargeToKeep);
            }
            return None;
        }
        if !std::mem::replace(&mut opened.is_in_library, true) {
            self.messages.tell(Toast::KeptInLibrary);
        }
        Some(document)
    }

    fn edit(&mut self, edit: impl FnOnce(&mut TreeCursor, &mut Record)) {
        let Review {
            cursor: browser,
            opened,
            ..
        } = &mut self.review;
        let Some(opened) = opened else {
            return edit(browser, self.play.sheet.document.edit(0));
        };
        // An unfinished game of ours names the node that it stands at by its place in the tree, which an edit moves.
        let record = opened.document.edit(opened.game);
        let stamp = SaveMetadata::read(record)
            .ok()
            .filter(|stamp| stamp.setup.is_some());
        let at = stamp.map(|stamp| stamp.node_in(record));
        edit(browser, record);
        if let Some(stamp) = stamp {
            let end = record.onward(NodeId::ROOT).count() - 1;
            let at = record
                .pre_order()
                .position(|node| Some(node) == at)
                .unwrap_or(end);
            SaveMetadata { at, ..stamp }.write(record);
        }
    }
}
