//! The tree that describes a screen. Once laid out, it feeds painting, hit testing, tab order and screen readers.

use std::rc::Rc;

use super::graph::Graph;
use super::icons::Icon;
use crate::app::Action;
use crate::coach::Grade;
use crate::game::{Color, Point, Size};
use crate::scene::{FontFace, Pos, Rect, Text};

/// Names a control from one layout to the next. The number tells apart those of one group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id(pub &'static str, pub u32);

impl Id {
    pub const BOARD: Id = Id("board", 0);
    /// The main screen's list, whatever it holds.
    pub const LIST: Id = Id("list", 0);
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
pub enum NodeKind {
    #[default]
    Row,
    Column,
    /// A column that may be taller than its node. It rests at its top, or at its end.
    Scroll {
        rests_at_end: bool,
    },
    /// A scrolling column of like rows. Only those in view are made, once it has been laid out.
    Rows(Rows),
    Label(Label),
    Icon(Icon),
    Stone(Color),
    /// A stone on a disc of wood, or one of each colour for a player who has none yet.
    Avatar(Option<Color>),
    /// The track and knob of the switch that it lies in.
    Toggle,
    /// Three dots that show work going on.
    Busy,
    Board,
    /// A board too small for detail.
    Thumbnail(Size, Vec<(Point, Color)>),
    /// A node of a tree of moves, with the lines that join it to those above and below.
    Joint {
        stone: Option<Color>,
        joins: [bool; 2],
    },
    /// The line from a joint to its siblings.
    Branch,
    /// So much of it is filled, from 0 to 1.
    Bar(f32),
    Badge(Grade),
    /// A row, whose children are its positions.
    Graph(Graph),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Rows {
    pub count: usize,
    pub height: f32,
    /// It is brought into view whenever it changes.
    pub current: usize,
}

pub struct Label {
    pub content: Rc<str>,
    pub style: Style,
    /// From 0 at the left to 1 at the right.
    pub align: f32,
    pub wraps: bool,
    pub max_lines: Option<u8>,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub face: FontFace,
    pub size: f32,
    pub color: TextColor,
}

#[derive(Clone, Copy)]
pub enum TextColor {
    Normal,
    Muted,
    Accent,
    Good,
    Bad,
    OnAccent,
}

/// What is painted behind a node's content.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Background {
    #[default]
    None,
    Card,
    ActiveCard,
    Warning,
    Dialog,
    /// Lies over its siblings.
    Toast {
        warns: bool,
    },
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
    Switch {
        on: bool,
    },
    Radio {
        on: bool,
    },
    RadioGroup,
    List,
    /// A list that takes the focus as a whole, and whose current row the keys move.
    ListBox,
    ListItem,
    Dialog,
}

/// What a node means, as against how it looks.
pub struct Semantics {
    pub id: Id,
    pub role: Role,
    pub name: Rc<str>,
    /// A control without one is disabled.
    pub action: Option<Action>,
    /// Has the focus when its screen opens.
    pub first_focus: bool,
    /// The keys reach it in another way.
    pub skipped_by_tab: bool,
}

#[derive(Default)]
pub struct Node {
    pub kind: NodeKind,
    pub width: Length,
    pub height: Length,
    /// At the sides, and at the top and bottom.
    pub padding: [f32; 2],
    pub gap: f32,
    pub background: Background,
    pub semantics: Option<Semantics>,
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
        matches!(
            self,
            Role::Button | Role::Switch { .. } | Role::Radio { .. }
        )
    }

    pub fn is_on(self) -> bool {
        matches!(self, Role::Switch { on: true } | Role::Radio { on: true })
    }
}

impl Semantics {
    /// A choice is one stop, at its chosen alternative.
    pub fn is_tab_stop(&self) -> bool {
        let is_usable = self.action.is_some() || matches!(self.role, Role::Board | Role::ListBox);
        is_usable && !self.skipped_by_tab && self.role != Role::Radio { on: false }
    }

    pub fn is_clickable(&self) -> bool {
        self.action.is_some() && self.role != Role::ListBox
    }
}

impl Label {
    pub fn text(&self, scale: f32, width: f32) -> Text {
        let size = (self.style.size * scale).round().max(1.0) as u16;
        let line = Text::line(self.content.clone(), self.style.face, size);
        Text {
            wrap_width: self.wraps.then_some(width as u16),
            max_lines: self.max_lines,
            ..line
        }
    }
}

impl Node {
    pub fn new(kind: NodeKind) -> Node {
        Node {
            kind,
            ..Node::default()
        }
    }

    pub fn row(gap: f32, children: impl IntoIterator<Item = Node>) -> Node {
        Node {
            gap,
            children: children.into_iter().collect(),
            ..Node::default()
        }
    }

    pub fn column(gap: f32, children: impl IntoIterator<Item = Node>) -> Node {
        Node {
            kind: NodeKind::Column,
            ..Node::row(gap, children)
        }
    }

    /// Takes up the room that its siblings leave.
    pub fn space() -> Node {
        Node::default().wide().tall()
    }

    pub fn width(self, width: f32) -> Node {
        Node {
            width: Length::Fixed(width),
            ..self
        }
    }

    pub fn height(self, height: f32) -> Node {
        Node {
            height: Length::Fixed(height),
            ..self
        }
    }

    pub fn square(self, side: f32) -> Node {
        self.width(side).height(side)
    }

    pub fn wide(self) -> Node {
        Node {
            width: Length::Share,
            ..self
        }
    }

    /// As wide as its content.
    pub fn snug(self) -> Node {
        Node {
            width: Length::Auto,
            ..self
        }
    }

    /// With one more child, if there is one.
    pub fn with(mut self, child: impl Into<Option<Node>>) -> Node {
        self.children.extend(child.into());
        self
    }

    pub fn tall(self) -> Node {
        Node {
            height: Length::Share,
            ..self
        }
    }

    pub fn padded(self, sides: f32, ends: f32) -> Node {
        Node {
            padding: [sides, ends],
            ..self
        }
    }

    pub fn on(self, surface: Background) -> Node {
        Node {
            background: surface,
            ..self
        }
    }

    pub fn scrolling(self, rests_at_end: bool) -> Node {
        Node {
            kind: NodeKind::Scroll { rests_at_end },
            ..self.tall()
        }
    }

    pub fn aligned(mut self, align: f32) -> Node {
        if let NodeKind::Label(label) = &mut self.kind {
            label.align = align;
        }
        self
    }

    pub fn with_semantics(self, id: Id, role: Role, name: Rc<str>, action: Option<Action>) -> Node {
        let skipped_by_tab = role == Role::ListItem;
        Node {
            semantics: Some(Semantics {
                id,
                role,
                name,
                action,
                first_focus: false,
                skipped_by_tab,
            }),
            ..self
        }
    }

    pub fn known_as(mut self, id: Id) -> Node {
        self.semantics
            .iter_mut()
            .for_each(|meaning| meaning.id = id);
        self
    }

    pub fn focused_first(mut self) -> Node {
        self.semantics
            .iter_mut()
            .for_each(|meaning| meaning.first_focus = true);
        self
    }

    pub fn skipped_by_tab(mut self, is_skipped: bool) -> Node {
        self.semantics
            .iter_mut()
            .for_each(|meaning| meaning.skipped_by_tab = is_skipped);
        self
    }

    /// This node and all below it, in reading order.
    pub fn walk(&self) -> impl Iterator<Item = &Node> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            pending
                .pop()
                .inspect(|node| pending.extend(node.children.iter().rev()))
        })
    }

    pub fn semantic_nodes(&self) -> impl Iterator<Item = (&Node, &Semantics)> {
        self.walk()
            .filter_map(|node| Some((node, node.semantics.as_ref()?)))
    }

    pub fn find(&self, id: Id) -> Option<(&Node, &Semantics)> {
        self.semantic_nodes().find(|(_, meaning)| meaning.id == id)
    }

    /// A screen has at most one.
    pub fn scroll_area(&self) -> Option<&Node> {
        self.walk()
            .find(|node| matches!(node.kind, NodeKind::Scroll { .. } | NodeKind::Rows(_)))
    }

    pub(super) fn rows_mut(&mut self) -> Option<(Rows, &mut Node)> {
        match self.kind {
            NodeKind::Rows(rows) => Some((rows, self)),
            _ => self.children.iter_mut().find_map(Node::rows_mut),
        }
    }

    pub fn is_toast(&self) -> bool {
        matches!(self.background, Background::Toast { .. })
    }

    pub fn contains(&self, pos: Pos) -> bool {
        self.placed.rect.contains(pos) && self.placed.clip.contains(pos)
    }
}
