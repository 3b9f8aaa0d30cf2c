//! The tree that describes a screen. Once laid out, it feeds painting, hit testing, tab order and screen readers.

use std::rc::Rc;

use super::icons::Icon;
use crate::app::Action;
use crate::game::Color;
use crate::scene::{Face, Pos, Rect, Text};

/// Names a control from one layout to the next. The number tells apart those of one group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id(pub &'static str, pub u16);

impl Id {
    pub const BOARD: Id = Id("board", 0);
}

/// Lengths in the tree are in design units, which the layout turns into whole pixels.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Length {
    /// As the content needs. A column stretches its children to its width.
    #[default]
    Auto,
    Fixed(f32),
    /// An equal share of what the siblings leave.
    Share,
}

#[derive(Default)]
pub enum Kind {
    #[default]
    Row,
    Column,
    /// A column that may be taller than its node. It rests at its top, or at its end.
    Scroll {
        rests_at_end: bool,
    },
    Label(Label),
    Icon(Icon),
    Stone(Color),
    /// A stone on a disc of wood.
    Avatar(Color),
    /// The track and knob of the switch that it lies in.
    Toggle,
    /// Three dots that show work going on.
    Busy,
    Board,
}

pub struct Label {
    pub content: Rc<str>,
    pub style: Style,
    /// From 0 at the left to 1 at the right.
    pub align: f32,
    pub wraps: bool,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub face: Face,
    pub size: f32,
    pub tone: Tone,
}

#[derive(Clone, Copy)]
pub enum Tone {
    Normal,
    Muted,
    Accent,
    OnAccent,
}

/// What is painted behind a node's content.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Surface {
    #[default]
    None,
    Card,
    ActiveCard,
    Warning,
    Dialog,
    Well,
    Highlight,
    Keycap,
    Button,
    Primary,
    /// Shows only under the pointer, or when chosen.
    Quiet,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Board,
    Button,
    Switch { on: bool },
    Radio { on: bool },
    RadioGroup,
    List,
    ListItem,
    Dialog,
}

/// What a node means, as against how it looks.
pub struct Meaning {
    pub id: Id,
    pub role: Role,
    pub name: Rc<str>,
    /// A control without one is disabled.
    pub action: Option<Action>,
    /// Has the focus when its screen opens.
    pub first_focus: bool,
}

#[derive(Default)]
pub struct Node {
    pub kind: Kind,
    pub width: Length,
    pub height: Length,
    /// At the sides, and at the top and bottom.
    pub padding: [f32; 2],
    pub gap: f32,
    pub surface: Surface,
    pub meaning: Option<Meaning>,
    pub children: Vec<Node>,
    pub placed: Placement,
}

/// What the layout found, in pixels.
#[derive(Clone, Copy, Default)]
pub struct Placement {
    pub rect: Rect,
    pub clip: Rect,
    pub scrolled: f32,
    /// The furthest that it can scroll.
    pub scroll_range: f32,
}

impl Role {
    pub fn is_control(self) -> bool {
        matches!(self, Role::Button | Role::Switch { .. } | Role::Radio { .. })
    }

    pub fn is_on(self) -> bool {
        matches!(self, Role::Switch { on: true } | Role::Radio { on: true })
    }
}

impl Label {
    pub fn text(&self, scale: f32, width: f32) -> Text {
        let size = (self.style.size * scale).round().max(1.0) as u16;
        Text { content: self.content.clone(), face: self.style.face, size, wrap: self.wraps.then_some(width as u16) }
    }
}

impl Node {
    pub fn new(kind: Kind) -> Node {
        Node { kind, ..Node::default() }
    }

    pub fn row(gap: f32, children: impl IntoIterator<Item = Node>) -> Node {
        Node { gap, children: children.into_iter().collect(), ..Node::default() }
    }

    pub fn column(gap: f32, children: impl IntoIterator<Item = Node>) -> Node {
        Node { kind: Kind::Column, ..Node::row(gap, children) }
    }

    /// Takes up the room that its siblings leave.
    pub fn space() -> Node {
        Node::default().wide().tall()
    }

    pub fn width(self, width: f32) -> Node {
        Node { width: Length::Fixed(width), ..self }
    }

    pub fn height(self, height: f32) -> Node {
        Node { height: Length::Fixed(height), ..self }
    }

    pub fn square(self, side: f32) -> Node {
        self.width(side).height(side)
    }

    pub fn wide(self) -> Node {
        Node { width: Length::Share, ..self }
    }

    pub fn tall(self) -> Node {
        Node { height: Length::Share, ..self }
    }

    pub fn padded(self, sides: f32, ends: f32) -> Node {
        Node { padding: [sides, ends], ..self }
    }

    pub fn on(self, surface: Surface) -> Node {
        Node { surface, ..self }
    }

    pub fn scrolling(self, rests_at_end: bool) -> Node {
        Node { kind: Kind::Scroll { rests_at_end }, ..self.tall() }
    }

    pub fn aligned(mut self, align: f32) -> Node {
        if let Kind::Label(label) = &mut self.kind {
            label.align = align;
        }
        self
    }

    pub fn meaning(self, id: Id, role: Role, name: Rc<str>, action: Option<Action>) -> Node {
        Node { meaning: Some(Meaning { id, role, name, action, first_focus: false }), ..self }
    }

    pub fn known_as(mut self, id: Id) -> Node {
        self.meaning.iter_mut().for_each(|meaning| meaning.id = id);
        self
    }

    pub fn focused_first(mut self) -> Node {
        self.meaning.iter_mut().for_each(|meaning| meaning.first_focus = true);
        self
    }

    /// This node and all below it, in reading order.
    pub fn walk(&self) -> impl Iterator<Item = &Node> {
        let mut pending = vec![self];
        std::iter::from_fn(move || pending.pop().inspect(|node| pending.extend(node.children.iter().rev())))
    }

    pub fn meanings(&self) -> impl Iterator<Item = (&Node, &Meaning)> {
        self.walk().filter_map(|node| Some((node, node.meaning.as_ref()?)))
    }

    pub fn find(&self, id: Id) -> Option<(&Node, &Meaning)> {
        self.meanings().find(|(_, meaning)| meaning.id == id)
    }

    /// A screen has at most one.
    pub fn scroll_area(&self) -> Option<&Node> {
        self.walk().find(|node| matches!(node.kind, Kind::Scroll { .. }))
    }

    pub fn contains(&self, pos: Pos) -> bool {
        self.placed.rect.contains(pos) && self.placed.clip.contains(pos)
    }
}
