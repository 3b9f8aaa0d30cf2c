//! The card that shows the app's message.

use super::ViewContext;
use crate::app::{Action, AppAction, Toast};
use crate::scene::Rect;
use crate::ui::icons::Icon;
use crate::ui::layout::Layouter;
use crate::ui::node::Background;
use crate::ui::widgets::{BODY, paragraph};
use crate::ui::{Id, Node, NodeKind};

/// In design units.
const MAX_WIDTH: f32 = 440.0;
const INSET: f32 = 6.0;

impl ViewContext<'_> {
    pub(super) fn toast(&self, message: &Toast) -> Node {
        let words = self.translations;
        let is_good_news = matches!(
            message,
            Toast::Loading { .. }
                | Toast::Exported { .. }
                | Toast::Copied(_)
                | Toast::KeptInLibrary
                | Toast::GameDeleted
                | Toast::LineDeleted
        );
        let bar = if let Toast::Loading { percent } = message {
            Some(f32::from(*percent) / 100.0)
        } else {
            None
        };
        let text = Node::column(6.0, [paragraph(words.toast(message), BODY.sized(13.0))]);
        let text = text
            .with(bar.map(|share| Node::new(NodeKind::Bar(share)).height(6.0)))
            .padded(6.0, 4.0)
            .wide();
        let undo = matches!(message, Toast::GameDeleted | Toast::LineDeleted)
            .then(|| words.small_button("undo-deletion", crate::ui::actions::undo(self.app.tab())));
        let card = Node::row(4.0, [text]).with(undo).with(words.icon_button(
            "dismiss",
            Icon::Close,
            Action::App(AppAction::Dismiss),
        ));
        card.padded(6.0, 6.0).on(Background::Toast {
            warns: !is_good_news,
        })
    }
}

impl Node {
    /// Laid out over the foot of the screen's list, where it hides no stone and no button, or else at the top.
    pub(super) fn floated(mut self, main: &Node, layouter: &mut Layouter) -> Node {
        let (bounds, inset) = (main.placed.rect, (INSET * layouter.scale).round());
        let list = main.find(Id::LIST).map(|(node, _)| node.placed.rect);
        let room = list.unwrap_or(bounds);
        let width = (room.width - 2.0 * inset).clamp(0.0, (MAX_WIDTH * layouter.scale).round());
        let height = layouter.natural_height(&self, width);
        let top = list.map_or(0.0, |list| list.bottom() - height).max(inset);
        layouter.place(
            &mut self,
            Rect::new((room.centre().x - width / 2.0).floor(), top, width, height),
            bounds,
        );
        self
    }
}
