//! The two dialogs that start a game: from an empty board, or from the position under review.
//!
//! Each control reopens its dialog with a changed draft of the setup.

use super::frame::{question, scrolling_body};
use super::players::PlayersForm;
use crate::app::{AppAction, Dialog, PlayAction, ReviewAction};
use crate::game::Size;
use crate::model::{GameSetup, Mode};
use crate::toolkit::icons::Icon;
use crate::toolkit::label::{BODY, CAPTION};
use crate::toolkit::widgets::{elided, icon, label};
use crate::ui::node::Node;
use crate::ui::phrases;
use crate::ui::phrases::punctuation::dotted;
use crate::ui::screens::context::ViewContext;

const USUAL_SIZES: [u8; 6] = [9, 11, 13, 15, 19, 20];

pub fn view(draft: GameSetup, cx: &ViewContext) -> Node {
    let form = PlayersForm {
        draft,
        is_new_game: true,
    };
    let body = scrolling_body(form.choices(cx))
        .with(form.size_choice(cx))
        .with((draft.mode != Mode::Watch).then(|| form.head_start_choice(cx)))
        .with(rules_button(draft, cx));

    let cancel = cx.button("cancel", AppAction::Close);
    let start = cx.primary_button("start", PlayAction::Start(draft));
    question("new-game", body, cancel, start, cx)
}

pub fn play_on_view(draft: GameSetup, cx: &ViewContext) -> Node {
    let form = PlayersForm {
        draft,
        is_new_game: false,
    };
    let body = scrolling_body(form.choices(cx));

    let cancel = cx.button("cancel", AppAction::Close);
    let start = cx.primary_button("start", ReviewAction::PlayOn(draft));
    question("play-on", body, cancel, start, cx)
}

impl PlayersForm {
    /// Offers the usual sizes, and that of the live game.
    fn size_choice(self, cx: &ViewContext) -> Node {
        let mut options = Vec::new();
        for size in (Size::MIN..=Size::MAX).filter_map(Size::new) {
            let lines = size.lines();
            if !USUAL_SIZES.contains(&lines) && size != cx.live_setup().size {
                continue;
            }

            let mut option =
                self.option(lines.to_string().into(), GameSetup { size, ..self.draft });
            option.name = format!("{lines}×{lines}").into();
            options.push(option.enabled(self.draft.allows(size)));
        }

        let remark = format!("{0}×{0}", self.draft.size.lines());
        cx.choice("size", options)
            .captioned_with_remark(Some(remark.into()))
    }

    fn head_start_choice(self, cx: &ViewContext) -> Node {
        let mut options = Vec::new();
        for head_start in 0..=GameSetup::MAX_HEAD_START {
            let name = match head_start {
                0 => cx.text("head-start-none"),
                _ => cx.fill("head-start-stones", [("count", head_start.into())]),
            };
            let option = self.option(
                name,
                GameSetup {
                    head_start,
                    ..self.draft
                },
            );
            options.push(option.enabled(self.draft.allows_head_start()));
        }

        let remark = match self.draft.mode {
            Mode::Ai => cx.text("head-start-for-you"),
            Mode::HotSeat | Mode::Watch => cx.text("head-start-for-black"),
        };
        cx.choice("head-start", options)
            .captioned_with_remark(Some(remark))
    }
}

/// Sums up the rules and the clock, and opens the dialog that changes them.
fn rules_button(draft: GameSetup, cx: &ViewContext) -> Node {
    let kind = phrases::game::kind(cx.translations, draft.rule, draft.opening, draft.size);
    let clock = match draft.clock {
        Some(control) => phrases::clock::time_control(cx.translations, control),
        None => cx.text("untimed"),
    };

    let lines = [
        label(cx.text("terms"), BODY),
        elided(&dotted([Some(kind), Some(clock)]), CAPTION, 1),
    ];
    let arrow = icon(Icon::Forward).square(18.0);
    let content = Node::row(6.0, [Node::column(0.0, lines).wide(), arrow]).wide();

    cx.custom_button("terms", content, AppAction::Open(Dialog::GameRules(draft)))
        .padded(12.0, 0.0)
        .height(50.0)
}
