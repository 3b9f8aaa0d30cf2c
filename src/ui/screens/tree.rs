//! A record's tree: the line under review runs down the left, and the other moves at each fork branch off to the right.

use super::ViewContext;
use crate::app::{Action, CursorAction, PathNode};
use crate::game::NodeId;
use crate::ui::icons::Icon;
use crate::ui::node::{Background, Rows, TextColor};
use crate::ui::widgets::{BODY, CAPTION, STRONG, centred, elided, shortened};
use crate::ui::{Id, Node, NodeKind, Role};

const ROW_HEIGHT: f32 = 30.0;
const MOVE_WIDTH: f32 = 112.0;
/// With the line that leads to it.
const BRANCH_WIDTH: f32 = 47.0;
/// No row has room for more, so each row has ids of its own.
const IDS_TO_A_ROW: u32 = 32;

impl ViewContext<'_> {
    pub(super) fn tree(&self, side_padding: f32) -> Node {
        let browser = self.app.review().cursor();
        let rows = Rows {
            count: browser.line().len(),
            height: ROW_HEIGHT,
            current: browser.index(),
        };
        let list = Node::new(NodeKind::Rows(rows))
            .padded(side_padding, 0.0)
            .tall();
        list.with_semantics(
            Id::LIST,
            Role::ListBox,
            self.translations.get("moves"),
            None,
        )
        .focused_first()
    }

    pub(super) fn tree_row(&self, row: usize, width: f32) -> Node {
        let (browser, record) = (self.app.review().cursor(), self.app.reviewed_record());
        let (stop @ PathNode { node, moves }, step) =
            (browser.line()[row], record.step(browser.line()[row].node));
        let joint = NodeKind::Joint {
            stone: step.map(|it| it.color),
            joins: [row > 0, row + 1 < browser.line().len()],
        };
        // A move that leaves the main line stands out.
        let style = if record.is_first_child(node) {
            BODY
        } else {
            STRONG.toned(TextColor::Accent)
        };
        let parts = [
            elided(
                &step.map_or(String::new(), |_| moves.to_string()),
                CAPTION,
                1,
            )
            .aligned(1.0)
            .width(26.0),
            Node::new(joint).width(17.0).tall(),
            elided(
                &self.node_name(node),
                if step.is_some() { style } else { CAPTION },
                1,
            ),
        ];
        let surface = if row == browser.index() {
            Background::Highlight
        } else {
            Background::Quiet
        };
        let cell = Node::row(7.0, parts)
            .padded(3.0, 0.0)
            .width(MOVE_WIDTH)
            .tall()
            .on(surface);
        let grade = self
            .app
            .review()
            .coach()
            .game_review
            .as_ref()
            .and_then(|study| study.grades[study.move_at(node)?])
            .filter(|it| it.is_faulty());
        let badge = grade.map(|grade| {
            Node::row(0.0, [Node::new(NodeKind::Badge(grade)).square(18.0)]).padded(3.0, 0.0)
        });
        let width = width - if badge.is_some() { 24.0 } else { 0.0 };
        let mut line =
            Node::row(0.0, [self.leading_to(cell, stop, Id("node", row as u32))]).with(badge);
        let comment = self.comment(node);
        if record.has_siblings(node) {
            let room = ((width - MOVE_WIDTH - 20.0) / BRANCH_WIDTH)
                .clamp(1.0, (IDS_TO_A_ROW - 1) as f32) as usize;
            line.children.extend(
                self.branches(row, stop, room)
                    .into_iter()
                    .flat_map(|chip| [Node::new(NodeKind::Branch).width(5.0).tall(), chip]),
            );
            return line.with(
                comment.map(|_| Node::new(NodeKind::Icon(Icon::Comment)).width(20.0).tall()),
            );
        }
        line.with(comment.map(|comment| {
            Node::row(0.0, [elided(&shortened(&comment, 80), CAPTION, 1)])
                .padded(6.0, 0.0)
                .wide()
        }))
    }

    /// The other moves at a fork. If there are too many, the last chip counts the rest and leads to the next in turn.
    fn branches(&self, row: usize, stop: PathNode, room: usize) -> Vec<Node> {
        let record = self.app.reviewed_record();
        let siblings = record
            .parent(stop.node)
            .into_iter()
            .flat_map(|parent| record.children(parent));
        let others: Vec<NodeId> = siblings.filter(|&node| node != stop.node).collect();
        let (named, rest) = others.split_at(if others.len() > room {
            room - 1
        } else {
            others.len()
        });
        let next = record
            .next_sibling(stop.node)
            .filter(|next| rest.contains(next))
            .or(rest.first().copied());
        let chips = named.iter().map(|&node| {
            (
                node,
                elided(&self.node_name(node), BODY.sized(13.0), 1).aligned(0.5),
            )
        });
        let chips = chips
            .chain(next.map(|next| (next, centred(format!("+{}", rest.len().min(999)), CAPTION))));
        let chip = |((node, content), index): ((NodeId, Node), u32)| {
            let chip = Node::row(0.0, [content])
                .padded(2.0, 0.0)
                .width(BRANCH_WIDTH - 5.0)
                .height(24.0)
                .on(Background::Button);
            self.leading_to(
                chip,
                PathNode { node, ..stop },
                Id("branch", (row as u32).wrapping_mul(IDS_TO_A_ROW) + index),
            )
        };
        chips.zip(0..).map(chip).collect()
    }

    fn leading_to(&self, control: Node, PathNode { node, moves }: PathNode, id: Id) -> Node {
        let name = self.app.reviewed_record().step(node).map_or_else(
            || self.node_name(node),
            |step| self.translations.played(moves, step),
        );
        control.with_semantics(
            id,
            Role::ListItem,
            name,
            Some(Action::from(CursorAction::To(node))),
        )
    }

    fn node_name(&self, node: NodeId) -> std::rc::Rc<str> {
        let record = self.app.reviewed_record();
        match record.step(node) {
            Some(step) => self.translations.step(step),
            None if node == NodeId::ROOT => self.translations.get("node-start"),
            None => self.translations.get(if record.sets_up_stones(node) {
                "node-set-up"
            } else {
                "node-note"
            }),
        }
    }
}
