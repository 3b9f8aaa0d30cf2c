//! The few widgets that screens are made of. Each `key` is both a message and the control's id.

use std::rc::Rc;

use super::icons::Icon;
use super::node::{Background, Id, Label, Node, NodeKind, Role, Style, TextColor};
use super::words::Translations;
use crate::app::Action;
use crate::game::Color;
use crate::scene::FontFace;

pub const BODY: Style = Style {
    face: FontFace::Regular,
    size: 15.0,
    color: TextColor::Normal,
};
pub const STRONG: Style = Style {
    face: FontFace::Bold,
    ..BODY
};
pub const CAPTION: Style = Style {
    size: 13.0,
    color: TextColor::Muted,
    ..BODY
};
pub const FINE: Style = Style {
    size: 12.0,
    ..CAPTION
};
pub const TITLE: Style = Style {
    face: FontFace::Display,
    size: 28.0,
    color: TextColor::Accent,
};

pub const BUTTON_HEIGHT: f32 = 42.0;
pub const TOOL_SIZE: f32 = 36.0;

impl Style {
    pub const fn sized(self, size: f32) -> Style {
        Style { size, ..self }
    }

    pub const fn toned(self, tone: TextColor) -> Style {
        Style {
            color: tone,
            ..self
        }
    }
}

pub fn label(content: impl Into<Rc<str>>, style: Style) -> Node {
    Node::new(NodeKind::Label(Label {
        content: content.into(),
        style,
        align: 0.0,
        wraps: false,
        max_lines: None,
    }))
}

pub fn centred(content: impl Into<Rc<str>>, style: Style) -> Node {
    label(content, style).aligned(0.5).wide()
}

pub fn paragraph(content: Rc<str>, style: Style) -> Node {
    Node::new(NodeKind::Label(Label {
        content,
        style,
        align: 0.0,
        wraps: true,
        max_lines: None,
    }))
    .wide()
}

/// For text of any length, such as a file's. Only its start is shaped.
pub fn elided(content: &str, style: Style, lines: u8) -> Node {
    let content = shortened(content, 200 * usize::from(lines));
    Node::new(NodeKind::Label(Label {
        content,
        style,
        align: 0.0,
        wraps: true,
        max_lines: Some(lines),
    }))
    .wide()
}

pub fn shortened(text: &str, characters: usize) -> Rc<str> {
    text.char_indices()
        .nth(characters)
        .map_or(text.into(), |(end, _)| format!("{}…", &text[..end]).into())
}

pub fn keycap(name: impl Into<Rc<str>>) -> Node {
    Node::row(0.0, [centred(name, FINE.toned(TextColor::Normal))])
        .padded(6.0, 0.0)
        .height(20.0)
        .on(Background::Keycap)
}

pub fn icon(icon: Icon) -> Node {
    Node::new(NodeKind::Icon(icon)).wide().tall()
}

pub fn primary_button(id: Id, name: Rc<str>, action: Action) -> Node {
    let node = Node::row(
        0.0,
        [centred(name.clone(), STRONG.toned(TextColor::OnAccent))],
    )
    .padded(10.0, 0.0)
    .wide();
    node.height(BUTTON_HEIGHT)
        .on(Background::Primary)
        .with_semantics(id, Role::Button, name, Some(action))
}

/// One of the options of a `choice`.
pub struct ChoiceOption {
    pub content: Node,
    /// For screen readers.
    pub name: Rc<str>,
    pub chosen: bool,
    pub action: Option<Action>,
}

impl ChoiceOption {
    pub fn new(name: impl Into<Rc<str>>, chosen: bool, action: Option<Action>) -> ChoiceOption {
        let name = name.into();
        let style = BODY.sized(14.0).toned(if chosen {
            TextColor::Accent
        } else {
            TextColor::Normal
        });
        ChoiceOption {
            content: centred(name.clone(), style),
            name,
            chosen,
            action,
        }
    }

    pub fn with_stone(self, color: Color) -> ChoiceOption {
        let named = Node::row(
            7.0,
            [
                Node::new(NodeKind::Stone(color)).square(17.0),
                self.content.snug(),
            ],
        );
        ChoiceOption {
            content: Node::row(0.0, [Node::space(), named, Node::space()]).wide(),
            ..self
        }
    }
}

impl Translations {
    /// A button that shows `content`. With no action it is disabled.
    pub fn pressable(
        &self,
        key: &'static str,
        content: Node,
        action: impl Into<Option<Action>>,
    ) -> Node {
        let node = Node::row(0.0, [content]).on(Background::Button);
        node.with_semantics(Id(key, 0), Role::Button, self.get(key), action.into())
    }

    pub fn button(&self, key: &'static str, action: impl Into<Option<Action>>) -> Node {
        self.pressable(key, centred(self.get(key), BODY), action)
            .padded(10.0, 0.0)
            .wide()
            .height(BUTTON_HEIGHT)
    }

    pub fn primary_button(&self, key: &'static str, action: Action) -> Node {
        primary_button(Id(key, 0), self.get(key), action)
    }

    pub fn small_button(&self, key: &'static str, action: impl Into<Option<Action>>) -> Node {
        self.pressable(key, centred(self.get(key), BODY.sized(13.0)), action)
            .padded(9.0, 0.0)
            .height(26.0)
    }

    /// Its frame shows only under the pointer.
    pub fn icon_button(
        &self,
        key: &'static str,
        shape: Icon,
        action: impl Into<Option<Action>>,
    ) -> Node {
        self.pressable(key, icon(shape), action)
            .square(32.0)
            .on(Background::Quiet)
    }

    /// A square button that is either on or off.
    pub fn toggle_button(
        &self,
        key: &'static str,
        content: Node,
        on: bool,
        action: Action,
    ) -> Node {
        self.pressable(key, content, action.clone()).with_semantics(
            Id(key, 0),
            Role::Switch { on },
            self.get(key),
            Some(action),
        )
    }

    pub fn switch(&self, key: &'static str, on: bool, action: Action) -> Node {
        let parts = [
            label(self.get(key), BODY).wide(),
            Node::new(NodeKind::Toggle).width(40.0).height(24.0),
        ];
        let node = Node::row(12.0, parts)
            .padded(8.0, 0.0)
            .height(40.0)
            .on(Background::Quiet);
        node.with_semantics(Id(key, 0), Role::Switch { on }, self.get(key), Some(action))
    }

    /// A row of alternatives under a caption, with a remark to the caption's right.
    pub fn choice(
        &self,
        key: &'static str,
        remark: Option<Rc<str>>,
        alternatives: impl IntoIterator<Item = ChoiceOption>,
    ) -> Node {
        let remark = remark.map(|remark| label(remark, CAPTION.toned(TextColor::Accent)));
        let caption = Node::row(
            8.0,
            [label(self.get(key), CAPTION).wide()]
                .into_iter()
                .chain(remark),
        );
        let mut track = self.segments(key, alternatives);
        Node {
            semantics: track.semantics.take(),
            ..Node::column(6.0, [caption])
        }
        .with(track)
    }

    /// A `choice` with so many alternatives to a row.
    pub fn choice_in_rows(
        &self,
        key: &'static str,
        across: usize,
        alternatives: impl IntoIterator<Item = ChoiceOption>,
    ) -> Node {
        let mut choice = self.choice(key, None, alternatives);
        let mut segments = choice
            .children
            .pop()
            .into_iter()
            .flat_map(|track| track.children)
            .peekable();
        let rows = std::iter::from_fn(|| {
            segments
                .peek()
                .is_some()
                .then(|| Node::row(2.0, segments.by_ref().take(across)).height(34.0))
        });
        choice.with(
            Node::column(2.0, rows)
                .padded(3.0, 3.0)
                .on(Background::Well),
        )
    }

    /// A `choice` with no caption.
    pub fn segments(
        &self,
        key: &'static str,
        alternatives: impl IntoIterator<Item = ChoiceOption>,
    ) -> Node {
        let segments = alternatives.into_iter().zip(1..).map(
            |(
                ChoiceOption {
                    content,
                    name,
                    chosen,
                    action,
                },
                number,
            )| {
                let node = Node::row(0.0, [content])
                    .padded(3.0, 0.0)
                    .wide()
                    .tall()
                    .on(Background::Quiet);
                node.with_semantics(Id(key, number), Role::Radio { on: chosen }, name, action)
            },
        );
        let track = Node::row(2.0, segments)
            .padded(3.0, 3.0)
            .height(40.0)
            .on(Background::Well);
        track.with_semantics(Id(key, 0), Role::RadioGroup, self.get(key), None)
    }
}
