//! What a node means to the keyboard, the pointer and a screen reader, as opposed to how it looks.

use std::rc::Rc;

/// Identifies a control from one layout to the next, by the name of its group and its number
/// within that group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id(pub &'static str, pub u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// An area of cells that takes the focus as a whole. The program draws and moves its cursor.
    Grid,
    Button,
    Switch {
        on: bool,
    },
    Radio {
        on: bool,
    },
    RadioGroup,
    /// Its action holds its text. The program puts the new text into that after an edit.
    TextField,
    /// A part of the screen that holds other nodes.
    Group,
    List,
    /// A list that takes the focus as a whole. The keys move its current row.
    ListBox,
    ListItem,
    Dialog,
}

pub struct Semantics<A> {
    pub id: Id,
    pub role: Role,
    /// What a screen reader calls the node.
    pub name: Rc<str>,
    /// The keys that do the same. The tooltip names them.
    pub shortcut: Option<Rc<str>>,
    /// A control without an action is disabled.
    pub action: Option<A>,
    /// Whether the node has the focus when its screen opens.
    pub is_focused_first: bool,
    /// Whether Tab passes over the node, because the keys reach it in another way.
    pub is_skipped_by_tab: bool,
}

impl Id {
    pub fn group(self) -> &'static str {
        self.0
    }
}

impl Role {
    pub fn is_control(self) -> bool {
        matches!(
            self,
            Role::Button | Role::Switch { .. } | Role::Radio { .. } | Role::TextField
        )
    }

    pub fn is_radio(self) -> bool {
        matches!(self, Role::Radio { .. })
    }

    pub fn is_on(self) -> bool {
        matches!(self, Role::Switch { on: true } | Role::Radio { on: true })
    }
}

impl<A> Semantics<A> {
    /// A radio group is a single tab stop, at its chosen option.
    pub fn is_tab_stop(&self) -> bool {
        let is_usable = self.action.is_some() || matches!(self.role, Role::Grid | Role::ListBox);
        is_usable && !self.is_skipped_by_tab && self.role != Role::Radio { on: false }
    }

    /// The action of a list box is for the keyboard. The pointer clicks its rows.
    pub fn is_clickable(&self) -> bool {
        self.action.is_some() && self.role != Role::ListBox
    }
}
