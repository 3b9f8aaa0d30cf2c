//! What a screen may know besides its own tab's state, and its widgets by message key.

use std::cell::OnceCell;
use std::rc::Rc;

use jiff::civil::Date;

use super::review::tree_layout::TreeLayout;
use crate::app::{Action, App, Engines, Play, Review, RuleNotice, Tab, TextTarget};
use crate::game::Size;
use crate::i18n::{Translations, Value};
use crate::model::{GameSetup, Settings};
use crate::record::Record;
use crate::toolkit::field::Field;
use crate::toolkit::icons::Icon;
use crate::toolkit::label::shortened;
use crate::toolkit::semantics::Id;
use crate::toolkit::widgets;
use crate::ui::node::{Choice, ChoiceOption, Node};

pub struct ViewContext<'a> {
    pub translations: &'a Translations,
    pub settings: Settings,
    pub tab: Tab,
    pub today: Date,
    pub engines: &'a Engines,
    pub notice: Option<&'a RuleNotice>,
    /// The record under review, which may be that of the live game.
    pub reviewed_record: &'a Record,
    /// The size of the board that the tab shows.
    pub board_size: Size,
    /// Whether games are being saved.
    pub is_saving: bool,
    pub is_ai_thinking: bool,
    /// Whether a point has been tapped once, and waits for a second tap.
    pub awaits_tap: bool,
    /// Whether the window is both wide and tall.
    pub is_large: bool,
    /// It is worked out when the first row of the tree needs it.
    pub tree_layout: OnceCell<TreeLayout>,
    /// Other tabs see the live game only through the methods below.
    play: &'a Play,
}

impl<'a> ViewContext<'a> {
    pub fn new(
        app: &'a App,
        translations: &'a Translations,
        board_size: Size,
        awaits_tap: bool,
        is_large: bool,
    ) -> ViewContext<'a> {
        ViewContext {
            translations,
            settings: app.settings(),
            tab: app.tab(),
            today: app.today(),
            engines: app.engines(),
            notice: app.notice(),
            reviewed_record: app.reviewed_record(),
            board_size,
            is_saving: app.is_saving(),
            is_ai_thinking: app.move_task().is_some(),
            awaits_tap,
            is_large,
            tree_layout: OnceCell::new(),
            play: app.play(),
        }
    }

    /// The setup of the live game, from which a new game starts out.
    pub fn live_setup(&self) -> GameSetup {
        self.play.live().setup()
    }

    pub fn can_delete_line(&self, review: &Review) -> bool {
        review.can_delete_line(self.play.record())
    }

    /// A translated message.
    pub fn text(&self, key: &str) -> Rc<str> {
        self.translations.get(key)
    }

    /// A translated message with its variables filled in.
    pub fn fill<const N: usize>(&self, key: &str, variables: [(&str, Value); N]) -> Rc<str> {
        self.translations.fill(key, variables)
    }
}

/// The toolkit's widgets. Each `key` is both the message that names the control and its id.
impl ViewContext<'_> {
    pub fn button(&self, key: &'static str, action: impl Into<Action>) -> Node {
        widgets::button(Id(key, 0), self.text(key)).with_action(action)
    }

    pub fn primary_button(&self, key: &'static str, action: impl Into<Action>) -> Node {
        widgets::primary_button(Id(key, 0), self.text(key)).with_action(action)
    }

    pub fn small_button(&self, key: &'static str, action: impl Into<Action>) -> Node {
        widgets::small_button(Id(key, 0), self.text(key)).with_action(action)
    }

    pub fn icon_button(&self, key: &'static str, icon: Icon, action: impl Into<Action>) -> Node {
        widgets::icon_button(Id(key, 0), self.text(key), icon).with_action(action)
    }

    pub fn tool_button(&self, key: &'static str, icon: Icon, action: impl Into<Action>) -> Node {
        widgets::tool_button(Id(key, 0), self.text(key), icon).with_action(action)
    }

    pub fn custom_button(
        &self,
        key: &'static str,
        content: Node,
        action: impl Into<Action>,
    ) -> Node {
        widgets::custom_button(Id(key, 0), self.text(key), content).with_action(action)
    }

    /// A text that is too long to edit is shown in part, and its field is disabled.
    pub fn text_field(
        &self,
        key: &'static str,
        target: TextTarget,
        text: &str,
        make: impl FnOnce(&str) -> Field,
    ) -> Node {
        let shown = shortened(text, target.max_chars());

        make(&shown)
            .into_node(Id(key, 0), self.text(key))
            .with_action(Action::Write(target, shown.to_string()))
            .enabled(target.has_room_for(text))
    }

    pub fn switch(&self, key: &'static str, on: bool, action: impl Into<Action>) -> Node {
        widgets::switch(Id(key, 0), self.text(key), on).with_action(action)
    }

    pub fn choice(
        &self,
        key: &'static str,
        options: impl IntoIterator<Item = ChoiceOption>,
    ) -> Choice {
        Choice {
            group: key,
            name: self.text(key),
            options: options.into_iter().collect(),
        }
    }
}
