//! The widgets that screens are made of. They take finished strings, and translate nothing.
//!
//! A button or a switch is disabled until [`Node::with_action`] gives it an action.

use std::rc::Rc;

use super::background::Background;
use super::icons::Icon;
use super::label::{Align, BODY, CAPTION, Label, SMALL, STRONG, TextColor, TextStyle, shortened};
use super::node::{Node, NodeKind};
use super::semantics::{Id, Role};

pub const BUTTON_HEIGHT: f32 = 40.0;

/// No line of elided text has room for more characters than this.
const MAX_LINE_CHARS: usize = 200;
const OPTION_GAP: f32 = 2.0;
const TRACK_PADDING: f32 = 3.0;

/// One line of text, which never wraps.
pub fn label<A, D>(content: impl Into<Rc<str>>, style: TextStyle) -> Node<A, D> {
    Node::new(NodeKind::Label(Label::new(content.into(), style)))
}

/// One line of text, in the middle of the width that its siblings leave.
pub fn centred<A, D>(content: impl Into<Rc<str>>, style: TextStyle) -> Node<A, D> {
    label(content, style).aligned(Align::Centre).wide()
}

/// Text that wraps to as many lines as it needs.
pub fn paragraph<A, D>(content: Rc<str>, style: TextStyle) -> Node<A, D> {
    let label = Label {
        wraps: true,
        ..Label::new(content, style)
    };

    Node::new(NodeKind::Label(label)).wide()
}

/// Text that is cut off after `max_lines`. Only its start is shaped, so it may be of any length.
pub fn elided<A, D>(content: &str, style: TextStyle, max_lines: u8) -> Node<A, D> {
    let start = shortened(content, MAX_LINE_CHARS * usize::from(max_lines));
    let label = Label {
        wraps: true,
        max_lines: Some(max_lines),
        ..Label::new(start, style)
    };

    Node::new(NodeKind::Label(label)).wide()
}

/// The name of a key, drawn as a key.
pub fn keycap<A, D>(name: impl Into<Rc<str>>) -> Node<A, D> {
    let name = centred(name, SMALL);
    Node::row(0.0, [name])
        .padded(6.0, 0.0)
        .height(20.0)
        .on(Background::Keycap)
}

pub fn icon<A, D>(icon: Icon) -> Node<A, D> {
    Node::new(NodeKind::Icon(icon)).wide().tall()
}

/// `filled` runs from 0 to 1.
pub fn progress_bar<A, D>(filled: f32) -> Node<A, D> {
    Node::new(NodeKind::Bar { filled })
}

pub fn busy_dots<A, D>() -> Node<A, D> {
    Node::new(NodeKind::Busy).width(22.0).height(8.0)
}

/// A row that has `content` in its middle.
pub fn centred_row<A, D>(content: Node<A, D>) -> Node<A, D> {
    Node::row(0.0, [Node::space(), content, Node::space()])
}

/// A button that shows any content. Only screen readers get its `name`.
pub fn custom_button<A, D>(id: Id, name: Rc<str>, content: Node<A, D>) -> Node<A, D> {
    Node::row(0.0, [content])
        .on(Background::Button)
        .with_semantics(id, Role::Button, name)
}

pub fn button<A, D>(id: Id, name: Rc<str>) -> Node<A, D> {
    full_size_button(id, name, BODY)
}

/// The button that stands out from the others on its screen.
pub fn primary_button<A, D>(id: Id, name: Rc<str>) -> Node<A, D> {
    full_size_button(id, name, STRONG.colored(TextColor::OnAccent)).on(Background::Primary)
}

fn full_size_button<A, D>(id: Id, name: Rc<str>, style: TextStyle) -> Node<A, D> {
    let content = centred(name.clone(), style);
    custom_button(id, name, content)
        .padded(10.0, 0.0)
        .wide()
        .height(BUTTON_HEIGHT)
}

pub fn small_button<A, D>(id: Id, name: Rc<str>) -> Node<A, D> {
    let content = centred(name.clone(), SMALL);
    custom_button(id, name, content)
        .padded(9.0, 0.0)
        .height(26.0)
}

/// A square button whose background shows only under the pointer.
pub fn icon_button<A, D>(id: Id, name: Rc<str>, symbol: Icon) -> Node<A, D> {
    custom_button(id, name, icon(symbol))
        .square(32.0)
        .on(Background::Quiet)
}

/// An icon over its name, with a background that shows only under the pointer.
pub fn tool_button<A, D>(id: Id, name: Rc<str>, symbol: Icon) -> Node<A, D> {
    let lines = [icon(symbol).height(22.0), centred(name.clone(), SMALL)];

    custom_button(id, name, Node::column(1.0, lines).wide())
        .padded(2.0, 0.0)
        .wide()
        .tall()
        .on(Background::Quiet)
}

/// A row with a name on the left and a sliding toggle on the right.
pub fn switch<A, D>(id: Id, name: Rc<str>, on: bool) -> Node<A, D> {
    let toggle = Node::new(NodeKind::Toggle).width(40.0).height(24.0);

    Node::row(12.0, [label(name.clone(), BODY).wide(), toggle])
        .padded(8.0, 0.0)
        .height(40.0)
        .on(Background::Quiet)
        .with_semantics(id, Role::Switch { on }, name)
}

/// A group of options of which one is chosen. Its methods lay it out in different ways.
pub struct Choice<A, D> {
    /// The choice has the id of this group with the number 0, and its options count from 1.
    pub group: &'static str,
    pub name: Rc<str>,
    pub options: Vec<ChoiceOption<A, D>>,
}

pub struct ChoiceOption<A, D> {
    pub content: Node<A, D>,
    /// What a screen reader calls the option.
    pub name: Rc<str>,
    pub is_chosen: bool,
    /// An option without an action is disabled.
    pub action: Option<A>,
}

impl<A, D> Choice<A, D> {
    /// The options in one row, with no caption.
    pub fn bare(self) -> Node<A, D> {
        let track = option_track(option_nodes(self.group, self.options));
        track.with_semantics(Id(self.group, 0), Role::RadioGroup, self.name)
    }

    /// The options as a row of tabs.
    pub fn tabs(self) -> Node<A, D> {
        let tabs = option_nodes(self.group, self.options).map(|tab| tab.on(Background::Tab));

        Node::row(0.0, tabs).on(Background::TabBar).with_semantics(
            Id(self.group, 0),
            Role::RadioGroup,
            self.name,
        )
    }

    /// The options in one row, under the choice's name.
    pub fn captioned(self) -> Node<A, D> {
        self.captioned_with_remark(None)
    }

    /// The same as [`Choice::captioned`], with a remark to the right of the name.
    pub fn captioned_with_remark(self, remark: Option<Rc<str>>) -> Node<A, D> {
        let track = option_track(option_nodes(self.group, self.options));
        with_caption(self.group, self.name, remark, track)
    }

    /// The same as [`Choice::captioned`], for options that need more height.
    pub fn captioned_tall(self, height: f32) -> Node<A, D> {
        let track = option_track(option_nodes(self.group, self.options));
        with_caption(self.group, self.name, None, track.height(height))
    }

    /// The options in rows of `per_row`, under the choice's name.
    pub fn captioned_grid(self, per_row: usize) -> Node<A, D> {
        let row_count = self.options.len().div_ceil(per_row);
        let mut options = option_nodes(self.group, self.options);

        let mut grid = Node::column(OPTION_GAP, [])
            .padded(TRACK_PADDING, TRACK_PADDING)
            .on(Background::Well);
        for _ in 0..row_count {
            let row = Node::row(OPTION_GAP, options.by_ref().take(per_row));
            grid.children.push(row.height(34.0));
        }

        with_caption(self.group, self.name, None, grid)
    }
}

impl<A, D> ChoiceOption<A, D> {
    pub fn new(name: impl Into<Rc<str>>, is_chosen: bool, action: impl Into<A>) -> Self {
        let name = name.into();
        let style = if is_chosen {
            STRONG.colored(TextColor::Accent)
        } else {
            BODY
        };

        ChoiceOption {
            content: centred(name.clone(), style),
            name,
            is_chosen,
            action: Some(action.into()),
        }
    }

    /// Disables the option unless `is_enabled` holds.
    pub fn enabled(mut self, is_enabled: bool) -> Self {
        if !is_enabled {
            self.action = None;
        }
        self
    }

    /// Puts a small picture before the name.
    pub fn with_picture(mut self, picture: Node<A, D>) -> Self {
        let content = Node::row(7.0, [picture, self.content.snug()]);
        self.content = centred_row(content).wide();
        self
    }

    /// Puts a picture over the name, which becomes its caption.
    pub fn under_picture(mut self, picture: Node<A, D>) -> Self {
        let color = if self.is_chosen {
            TextColor::Accent
        } else {
            TextColor::Normal
        };
        let caption = centred(self.name.clone(), CAPTION.colored(color));

        self.content = Node::column(4.0, [picture, caption]).wide();
        self
    }

    fn into_node(self, id: Id) -> Node<A, D> {
        let node = Node::row(0.0, [self.content])
            .padded(3.0, 0.0)
            .wide()
            .tall()
            .on(Background::Quiet)
            .with_semantics(id, Role::Radio { on: self.is_chosen }, self.name);

        match self.action {
            Some(action) => node.with_action(action),
            None => node,
        }
    }
}

fn option_nodes<A, D>(
    group: &'static str,
    options: Vec<ChoiceOption<A, D>>,
) -> impl Iterator<Item = Node<A, D>> {
    let numbered = options.into_iter().zip(1..);
    numbered.map(move |(option, number)| option.into_node(Id(group, number)))
}

fn option_track<A, D>(options: impl Iterator<Item = Node<A, D>>) -> Node<A, D> {
    Node::row(OPTION_GAP, options)
        .padded(TRACK_PADDING, TRACK_PADDING)
        .height(38.0)
        .on(Background::Well)
}

fn with_caption<A, D>(
    group: &'static str,
    name: Rc<str>,
    remark: Option<Rc<str>>,
    options: Node<A, D>,
) -> Node<A, D> {
    let remark = remark.map(|remark| label(remark, SMALL));
    let caption = Node::row(8.0, [label(name.clone(), CAPTION).wide()]).with(remark);

    Node::column(6.0, [caption, options]).with_semantics(Id(group, 0), Role::RadioGroup, name)
}
