//! Describes the laid-out screen to screen readers. A new screen needs nothing here.

use std::hash::{DefaultHasher, Hash, Hasher};

use accesskit::{
    ActionRequest, Live, NodeId, TextPosition, TextSelection, TreeId, TreeInfo, TreeUpdate,
};

use crate::app::App;
use crate::scene::Rect;
use crate::toolkit::field::Field;
use crate::toolkit::node::NodeKind;
use crate::toolkit::semantics::{Id, Role};
use crate::ui::node::{Node, Semantics};
use crate::ui::{Input, Ui, ids, phrases};

const WINDOW: NodeId = NodeId(0);
/// Says what has just happened, and how the game stands.
const ANNOUNCEMENT: NodeId = NodeId(1);
/// Holds a toast that stays until it is dismissed.
const WARNING: NodeId = NodeId(2);

struct AccessTreeBuilder<'a> {
    ui: &'a Ui,
    nodes: Vec<(NodeId, accesskit::Node)>,
}

/// The whole tree that a screen reader sees.
pub fn tree(ui: &Ui, app: &App) -> TreeUpdate {
    let screen = ui.screen();
    let translations = ui.translations();
    let mut builder = AccessTreeBuilder {
        ui,
        nodes: Vec::new(),
    };

    let mut window = accesskit::Node::new(accesskit::Role::Window);
    window.set_label(&*translations.get("app-name"));
    window.set_bounds(bounds(screen.bounds));

    // What a dialog covers cannot be used, so it is left out.
    builder.describe(screen.top(), &mut window);

    let announcement = phrases::announcement::screen(translations, app, &screen.diagram);
    builder.add(ANNOUNCEMENT, live_label(&announcement), &mut window);

    if let Some(toast) = app.toast()
        && toast.is_lasting()
    {
        let warning = phrases::toasts::text(translations, toast);
        builder.add(WARNING, live_label(&warning), &mut window);
    }

    builder.nodes.push((WINDOW, window));
    TreeUpdate {
        nodes: builder.nodes,
        tree: Some(TreeInfo::new(WINDOW)),
        tree_id: TreeId::ROOT,
        focus: focus_id(ui),
    }
}

/// The input that a screen reader's request stands for.
pub fn input(request: &ActionRequest, ui: &Ui) -> Option<Input> {
    let id = control_id(request.target_node, ui)?;

    match request.action {
        accesskit::Action::Click => Some(Input::Activate(id)),
        accesskit::Action::Focus => Some(Input::Focus(id)),
        _ => None,
    }
}

impl AccessTreeBuilder<'_> {
    fn add(&mut self, id: NodeId, node: accesskit::Node, parent: &mut accesskit::Node) {
        parent.push_child(id);
        self.nodes.push((id, node));
    }

    /// Describes a node and all below it. A node that is only for layout passes its children up.
    fn describe(&mut self, node: &Node, parent: &mut accesskit::Node) {
        if let Some(semantics) = &node.semantics {
            let described = self.describe_semantics(node, semantics);
            self.add(node_id(semantics.id), described, parent);
        } else if let NodeKind::Label(text) = &node.kind {
            let mut described = label(&text.content);
            described.set_bounds(bounds(node.placed.rect));
            self.add(node_id(self.nodes.len()), described, parent);
        } else {
            for child in &node.children {
                self.describe(child, parent);
            }
        }
    }

    fn describe_semantics(&mut self, node: &Node, semantics: &Semantics) -> accesskit::Node {
        let role = semantics.role;
        let mut described = accesskit::Node::new(access_role(role));
        described.set_label(&*semantics.name);
        described.set_bounds(bounds(node.placed.rect));

        match role {
            Role::Grid => self.describe_cursor(&mut described),
            Role::Switch { on } | Role::Radio { on } => described.set_toggled(on.into()),
            Role::Dialog => described.set_modal(),
            _ => {}
        }

        if let NodeKind::Field(field) = &node.kind {
            self.describe_text(semantics.id, field, &mut described);
        }

        if semantics.action.is_some() || role == Role::ListBox {
            make_usable(&mut described);
        } else if role.is_control() {
            described.set_disabled();
        }

        // The name of a control or an item already says what is written on it, so only the buttons
        // inside it are described.
        if role.is_control() || role == Role::ListItem {
            for (button, _) in node.semantic_nodes().skip(1) {
                self.describe(button, &mut described);
            }
        } else {
            for child in &node.children {
                self.describe(child, &mut described);
            }
        }

        described
    }

    /// Gives a field a run of text for each paragraph, and says where its selection lies in them.
    fn describe_text(&mut self, id: Id, field: &Field, described: &mut accesskit::Node) {
        if field.is_multiline {
            described.set_role(accesskit::Role::MultilineTextInput);
        }
        if let Some(placeholder) = &field.placeholder {
            described.set_placeholder(&**placeholder);
        }

        // The caret needs a run to stand in, even on an empty last line.
        let mut paragraphs: Vec<&str> = field.text.split_inclusive('\n').collect();
        if paragraphs.last().is_none_or(|last| last.ends_with('\n')) {
            paragraphs.push("");
        }

        for (index, paragraph) in paragraphs.into_iter().enumerate() {
            let lengths = paragraph
                .chars()
                .map(|character| character.len_utf8() as u8);

            let mut run = accesskit::Node::new(accesskit::Role::TextRun);
            run.set_value(paragraph);
            run.set_character_lengths(lengths.collect::<Vec<u8>>());
            self.add(node_id((id, index)), run, described);
        }

        if let Some(view) = &field.view {
            described.set_text_selection(TextSelection {
                anchor: text_position(id, &field.text[..view.anchor_offset]),
                focus: text_position(id, &field.text[..view.caret_offset]),
            });
        }
    }

    /// The board has one cell, which is the point under the cursor.
    fn describe_cursor(&mut self, board: &mut accesskit::Node) {
        let screen = self.ui.screen();
        let point = self.ui.board_input().cursor;
        let name = phrases::announcement::point(self.ui.translations(), &screen.diagram, point);
        let rect = Rect::around(screen.board.centre(point), screen.board.pitch / 2.0);

        let mut cell = accesskit::Node::new(accesskit::Role::GridCell);
        cell.set_label(&*name);
        cell.set_bounds(bounds(rect));
        make_usable(&mut cell);

        self.add(cursor_id(self.ui), cell, board);
    }
}

/// The place in a field's runs that comes after the text `before`.
fn text_position(field: Id, before: &str) -> TextPosition {
    let paragraph = before.matches('\n').count();
    let in_paragraph = before.rsplit('\n').next().unwrap_or_default();

    TextPosition {
        node: node_id((field, paragraph)),
        character_index: in_paragraph.chars().count(),
    }
}

fn access_role(role: Role) -> accesskit::Role {
    match role {
        Role::Grid => accesskit::Role::Grid,
        Role::Button => accesskit::Role::Button,
        Role::Switch { .. } => accesskit::Role::Switch,
        Role::Radio { .. } => accesskit::Role::RadioButton,
        Role::TextField => accesskit::Role::TextInput,
        Role::Group => accesskit::Role::Group,
        Role::RadioGroup => accesskit::Role::RadioGroup,
        Role::List | Role::ListBox => accesskit::Role::List,
        Role::ListItem => accesskit::Role::ListItem,
        Role::Dialog => accesskit::Role::Dialog,
    }
}

fn make_usable(node: &mut accesskit::Node) {
    node.add_action(accesskit::Action::Focus);
    node.add_action(accesskit::Action::Click);
}

fn label(text: &str) -> accesskit::Node {
    let mut node = accesskit::Node::new(accesskit::Role::Label);
    node.set_value(text);
    node
}

/// A label that is read out whenever its text changes.
fn live_label(text: &str) -> accesskit::Node {
    let mut node = label(text);
    node.set_live(Live::Polite);
    node
}

/// The control that a screen reader's node stands for.
fn control_id(target: NodeId, ui: &Ui) -> Option<Id> {
    if target == cursor_id(ui) {
        return Some(ids::BOARD);
    }

    let mut ids = ui.screen().top().all_semantics().map(|node| node.id);
    ids.find(|id| node_id(id) == target)
}

fn focus_id(ui: &Ui) -> NodeId {
    let focus = ui.input_state().focus;
    if focus == ids::BOARD {
        cursor_id(ui)
    } else {
        node_id(focus)
    }
}

/// Each point has an id of its own, so that moving the cursor moves the focus, which is always read
/// out.
fn cursor_id(ui: &Ui) -> NodeId {
    node_id(ui.board_input().cursor)
}

fn node_id(name: impl Hash) -> NodeId {
    let mut hasher = DefaultHasher::new();
    name.hash(&mut hasher);
    NodeId(hasher.finish())
}

fn bounds(rect: Rect) -> accesskit::Rect {
    accesskit::Rect::new(
        rect.x.into(),
        rect.y.into(),
        rect.right().into(),
        rect.bottom().into(),
    )
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, HashSet};

    use super::*;
    use crate::app::PlayAction;
    use crate::model::Language;
    use crate::testing::{Session, every_screen, point};
    use crate::ui::Key;

    const ALMOST_WON: &str = "h8 a1 h9 a2 h10 a3 h11 a4";

    fn spoken(update: &TreeUpdate, id: NodeId) -> String {
        let (_, node) = update.nodes.iter().find(|(other, _)| *other == id).unwrap();
        node.label().or(node.value()).unwrap().to_owned()
    }

    fn spoken_focus(session: &Session) -> String {
        let update = tree(&session.ui, &session.app);
        spoken(&update, update.focus)
    }

    fn announcement(session: &Session) -> String {
        spoken(&tree(&session.ui, &session.app), ANNOUNCEMENT)
    }

    fn check_tree(name: &str, session: &Session) {
        let update = tree(&session.ui, &session.app);
        let nodes: HashMap<_, _> = update.nodes.iter().cloned().collect();
        assert_eq!(nodes.len(), update.nodes.len(), "{name}: ids repeat");

        // Every node but the window is the child of another.
        let children: HashSet<_> = nodes.values().flat_map(|node| node.children()).collect();
        assert_eq!(children.len() + 1, nodes.len(), "{name}");

        assert_ne!(spoken(&update, update.focus), "", "{name}");
        for &id in children {
            let may_be_empty = nodes[&id].role() == accesskit::Role::TextRun;
            assert!(may_be_empty || !spoken(&update, id).is_empty(), "{name}");
        }

        for control in session.ui.screen().top().all_semantics() {
            if control.role.is_control() {
                let is_disabled = nodes[&node_id(control.id)].is_disabled();
                assert_eq!(is_disabled, control.action.is_none(), "{name}");
            }
        }
    }

    #[test]
    #[ignore = "slow"]
    fn every_screen_is_one_tree_of_named_nodes_that_holds_the_focus_and_every_control() {
        for (language, size) in [
            (Language::English, [1160, 820]),
            (Language::Chinese, [360, 480]),
        ] {
            for (name, session) in every_screen(language, size, 1.0) {
                check_tree(&name, &session);
            }
        }
    }

    #[test]
    fn a_game_is_one_tree_of_named_nodes() {
        check_tree("a game", &Session::hot_seat(ALMOST_WON));
    }

    #[test]
    fn the_cursor_reads_its_point() {
        let mut session = Session::hot_seat(ALMOST_WON);
        assert_eq!(spoken_focus(&session), "H8, Black, move 1");

        session.key(Key::Arrow(0, -1));
        assert_eq!(spoken_focus(&session), "H7, empty");
    }

    #[test]
    fn a_click_on_the_cursor_plays_a_move_which_is_announced_with_its_result() {
        let mut session = Session::hot_seat(ALMOST_WON);
        assert_eq!(announcement(&session), "Move 8: White, A4. Black to move");

        session.key(Key::Arrow(0, -1));
        let request = ActionRequest {
            action: accesskit::Action::Click,
            target_tree: TreeId::ROOT,
            target_node: cursor_id(&session.ui),
            data: None,
        };
        let action = session.input(input(&request, &session.ui).unwrap());

        assert_eq!(action, Some(PlayAction::Place(point("h7")).into()));
        assert_eq!(spoken_focus(&session), "H7, Black, move 9");
        assert_eq!(announcement(&session), "Move 9: Black, H7. Black wins");
    }
}
