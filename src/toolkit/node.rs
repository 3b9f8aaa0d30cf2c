//! The tree that describes a screen.
//!
//! Lengths in the tree are in design units, which the layout turns into whole pixels.

use std::rc::Rc;

use super::background::Background;
use super::field::Field;
use super::icons::Icon;
use super::label::{Align, Label};
use super::semantics::{Id, Role, Semantics};
use crate::scene::{Pos, Rect};

/// A box on the screen. Its controls hold actions of type `A`, and `D` is a custom drawing.
pub struct Node<A, D> {
    pub kind: NodeKind<D>,
    pub width: Length,
    pub height: Length,
    pub padding: Padding,
    /// The space between two children.
    pub gap: f32,
    pub background: Background,
    pub semantics: Option<Semantics<A>>,
    pub children: Vec<Node<A, D>>,
    /// The layout fills this in.
    pub placed: Placement,
}

pub enum NodeKind<D> {
    Row,
    Column,
    /// A column that may be taller than its node.
    Scroll(ScrollStart),
    /// A scrolling column of equally tall rows. Only the rows in view are made, after the layout.
    Rows(Rows),
    Label(Label),
    Field(Field),
    Icon(Icon),
    /// The track and knob of the switch that contains this node.
    Toggle,
    /// Three dots that show that work is going on.
    Busy,
    /// A progress bar. `filled` runs from 0 to 1.
    Bar {
        filled: f32,
    },
    /// A picture that the program paints. Any children are laid out over it in a row.
    Custom(D),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Length {
    /// As much as the content needs. A column stretches such children to its own width.
    Auto,
    Fixed(f32),
    /// An equal share of what the siblings leave.
    Share,
}

#[derive(Clone, Copy, Default)]
pub struct Padding {
    pub horizontal: f32,
    pub vertical: f32,
}

/// Where a scroll area rests until the user scrolls it.
#[derive(Clone, Copy)]
pub enum ScrollStart {
    Top,
    Bottom,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Rows {
    pub count: usize,
    /// The height of one row.
    pub height: f32,
    /// The list rests with this row in its middle.
    pub current: usize,
}

/// Where the layout put a node, in pixels.
#[derive(Clone, Copy, Default)]
pub struct Placement {
    pub rect: Rect,
    /// Nothing of the node shows outside this rectangle.
    pub clip: Rect,
    pub scroll_offset: f32,
    /// The largest possible scroll offset.
    pub scroll_range: f32,
}

/// Building a tree.
impl<A, D> Node<A, D> {
    pub fn new(kind: NodeKind<D>) -> Self {
        Node {
            kind,
            width: Length::Auto,
            height: Length::Auto,
            padding: Padding::default(),
            gap: 0.0,
            background: Background::None,
            semantics: None,
            children: Vec::new(),
            placed: Placement::default(),
        }
    }

    pub fn row(gap: f32, children: impl IntoIterator<Item = Self>) -> Self {
        Node {
            gap,
            children: children.into_iter().collect(),
            ..Node::new(NodeKind::Row)
        }
    }

    pub fn column(gap: f32, children: impl IntoIterator<Item = Self>) -> Self {
        Node {
            kind: NodeKind::Column,
            ..Node::row(gap, children)
        }
    }

    pub fn custom(drawing: D) -> Self {
        Node::new(NodeKind::Custom(drawing))
    }

    /// A node with no content and no size. It still adds a gap to its parent.
    pub fn empty() -> Self {
        Node::new(NodeKind::Row)
    }

    /// An empty node that takes up the room that its siblings leave.
    pub fn space() -> Self {
        Node::empty().wide().tall()
    }

    /// Appends a child, which may be an `Option`.
    pub fn with(mut self, child: impl Into<Option<Self>>) -> Self {
        self.children.extend(child.into());
        self
    }

    pub fn with_all(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn width(mut self, width: f32) -> Self {
        self.width = Length::Fixed(width);
        self
    }

    pub fn height(mut self, height: f32) -> Self {
        self.height = Length::Fixed(height);
        self
    }

    pub fn square(self, side: f32) -> Self {
        self.width(side).height(side)
    }

    /// Takes a share of the width that the siblings leave.
    pub fn wide(mut self) -> Self {
        self.width = Length::Share;
        self
    }

    /// Takes a share of the height that the siblings leave.
    pub fn tall(mut self) -> Self {
        self.height = Length::Share;
        self
    }

    /// Makes the node only as wide as its content.
    pub fn snug(mut self) -> Self {
        self.width = Length::Auto;
        self
    }

    pub fn padded(mut self, horizontal: f32, vertical: f32) -> Self {
        self.padding = Padding {
            horizontal,
            vertical,
        };
        self
    }

    pub fn on(mut self, background: Background) -> Self {
        self.background = background;
        self
    }

    /// Turns a column into a scroll area that takes the height that its siblings leave.
    pub fn scrolling(mut self, start: ScrollStart) -> Self {
        self.kind = NodeKind::Scroll(start);
        self.tall()
    }

    /// Aligns the text of a label.
    pub fn aligned(mut self, align: Align) -> Self {
        if let NodeKind::Label(label) = &mut self.kind {
            label.align = align;
        }
        self
    }

    /// Makes the node known to the keyboard and to screen readers. The methods below adjust these
    /// semantics, and do nothing to a node that has none.
    pub fn with_semantics(mut self, id: Id, role: Role, name: Rc<str>) -> Self {
        self.semantics = Some(Semantics {
            id,
            role,
            name,
            shortcut: None,
            action: None,
            is_focused_first: false,
            is_skipped_by_tab: role == Role::ListItem,
        });
        self
    }

    pub fn with_action(self, action: impl Into<A>) -> Self {
        self.edit_semantics(|semantics| semantics.action = Some(action.into()))
    }

    /// Disables a control unless `is_enabled` holds, by taking its action away.
    pub fn enabled(self, is_enabled: bool) -> Self {
        if is_enabled {
            return self;
        }

        self.edit_semantics(|semantics| semantics.action = None)
    }

    pub fn with_id(self, id: Id) -> Self {
        self.edit_semantics(|semantics| semantics.id = id)
    }

    pub fn with_shortcut(self, keys: impl Into<Rc<str>>) -> Self {
        self.edit_semantics(|semantics| semantics.shortcut = Some(keys.into()))
    }

    pub fn with_role(self, role: Role) -> Self {
        self.edit_semantics(|semantics| semantics.role = role)
    }

    pub fn focused_first(self) -> Self {
        self.edit_semantics(|semantics| semantics.is_focused_first = true)
    }

    pub fn skipped_by_tab(self, is_skipped: bool) -> Self {
        self.edit_semantics(|semantics| semantics.is_skipped_by_tab = is_skipped)
    }

    fn edit_semantics(mut self, edit: impl FnOnce(&mut Semantics<A>)) -> Self {
        if let Some(semantics) = &mut self.semantics {
            edit(semantics);
        }
        self
    }
}

/// Searching a tree.
impl<A, D> Node<A, D> {
    /// This node and all below it, in reading order.
    pub fn walk(&self) -> impl Iterator<Item = &Self> {
        let mut pending = vec![self];

        std::iter::from_fn(move || {
            let node = pending.pop()?;
            pending.extend(node.children.iter().rev());
            Some(node)
        })
    }

    /// The nodes that have semantics, in reading order.
    pub fn semantic_nodes(&self) -> impl Iterator<Item = (&Self, &Semantics<A>)> {
        self.walk()
            .filter_map(|node| Some((node, node.semantics.as_ref()?)))
    }

    /// The same as [`Node::semantic_nodes`], without the nodes.
    pub fn all_semantics(&self) -> impl Iterator<Item = &Semantics<A>> {
        self.walk().filter_map(|node| node.semantics.as_ref())
    }

    pub fn find(&self, id: Id) -> Option<(&Self, &Semantics<A>)> {
        self.semantic_nodes()
            .find(|(_, semantics)| semantics.id == id)
    }

    pub fn find_mut(&mut self, id: Id) -> Option<&mut Self> {
        if self.semantics.as_ref().is_some_and(|own| own.id == id) {
            return Some(self);
        }

        self.children
            .iter_mut()
            .find_map(|child| child.find_mut(id))
    }

    pub fn has(&self, id: Id) -> bool {
        self.find(id).is_some()
    }

    /// A tree has at most one scroll area.
    pub fn scroll_area(&self) -> Option<&Self> {
        self.walk()
            .find(|node| matches!(node.kind, NodeKind::Scroll(_) | NodeKind::Rows(_)))
    }

    pub fn is_toast(&self) -> bool {
        matches!(self.background, Background::Toast { .. })
    }

    /// Whether the visible part of the node contains this position.
    pub fn contains(&self, pos: Pos) -> bool {
        self.placed.rect.contains(pos) && self.placed.clip.contains(pos)
    }
}
