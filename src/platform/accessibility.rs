//! The laid-out nodes as screen readers take them. A new screen needs nothing here.

use std::hash::{DefaultHasher, Hash, Hasher};

use accesskit::{ActionRequest, Live, NodeId, TreeId, TreeInfo, TreeUpdate};

use crate::app::App;
use crate::scene::Rect;
use crate::ui::{Id, Input, Node, NodeKind, Role, Semantics, Ui};

const WINDOW: NodeId = NodeId(0);
const ANNOUNCEMENT: NodeId = NodeId(1);
const WARNING: NodeId = NodeId(2);

struct AccessTreeBuilder<'a> {
    ui: &'a Ui,
    nodes: Vec<(NodeId, accesskit::Node)>,
}

pub fn tree(ui: &Ui, app: &App) -> TreeUpdate {
    let mut describer = AccessTreeBuilder {
        ui,
        nodes: Vec::new(),
    };
    let mut window = accesskit::Node::new(accesskit::Role::Window);
    window.set_label(&*ui.translations().get("app-name"));
    window.set_bounds(bounds(ui.screen().bounds));
    // What a dialog covers cannot be used, so it is left out.
    describer.describe(ui.screen().top(), &mut window);
    let mut announcement = label(&ui.translations().announcement(app, &ui.screen().diagram));
    announcement.set_live(Live::Polite);
    window.push_child(ANNOUNCEMENT);
    if let Some(message) = app.toast().filter(|message| message.is_lasting()) {
        let mut warning = label(&ui.translations().toast(message));
        warning.set_live(Live::Polite);
        window.push_child(WARNING);
        describer.nodes.push((WARNING, warning));
    }
    describer
        .nodes
        .extend([(ANNOUNCEMENT, announcement), (WINDOW, window)]);
    let focus = if ui.input_state().focus == Id::BOARD {
        cursor_id(ui)
    } else {
        node_id(ui.input_state().focus)
    };
    TreeUpdate {
        nodes: describer.nodes,
        tree: Some(TreeInfo::new(WINDOW)),
        tree_id: TreeId::ROOT,
        focus,
    }
}

pub fn input(request: &ActionRequest, ui: &Ui) -> Option<Input> {
    let mut ids = ui
        .screen()
        .top()
        .semantic_nodes()
        .map(|(_, meaning)| meaning.id);
    let id = if request.target_node == cursor_id(ui) {
        Id::BOARD
    } else {
        ids.find(|id| node_id(id) == request.target_node)?
    };
    match request.action {
        accesskit::Action::Click => Some(Input::Activate(id)),
        accesskit::Action::Focus => Some(Input::Focus(id)),
        _ => None,
    }
}

impl AccessTreeBuilder<'_> {
    fn describe(&mut self, node: &Node, parent: &mut accesskit::Node) {
        let (id, mut described) = match (&node.semantics, &node.kind) {
            (Some(meaning), _) => (node_id(meaning.id), self.meaningful(node, meaning)),
            (None, NodeKind::Label(text)) => (node_id(self.nodes.len()), label(&text.content)),
            (None, _) => {
                return node
                    .children
                    .iter()
                    .for_each(|child| self.describe(child, parent));
            }
        };
        described.set_bounds(bounds(node.placed.rect));
        parent.push_child(id);
        self.nodes.push((id, described));
    }

    fn meaningful(&mut self, node: &Node, meaning: &Semantics) -> accesskit::Node {
        let mut described = accesskit::Node::new(match meaning.role {
            Role::Board => accesskit::Role::Grid,
            Role::Button => accesskit::Role::Button,
            Role::Switch { .. } => accesskit::Role::Switch,
            Role::Radio { .. } => accesskit::Role::RadioButton,
            Role::RadioGroup => accesskit::Role::RadioGroup,
            Role::List | Role::ListBox => accesskit::Role::List,
            Role::ListItem => accesskit::Role::ListItem,
            Role::Dialog => accesskit::Role::Dialog,
        });
        described.set_label(&*meaning.name);
        match meaning.role {
            Role::Board => described.push_child(self.cursor()),
            Role::Switch { on } | Role::Radio { on } => described.set_toggled(on.into()),
            Role::Dialog => described.set_modal(),
            _ => {}
        }
        if meaning.action.is_some() || meaning.role == Role::ListBox {
            make_usable(&mut described);
        } else if meaning.role.is_control() {
            described.set_disabled();
        }
        // The name of a control or an item already says what is written on it.
        if !meaning.role.is_control() && meaning.role != Role::ListItem {
            node.children
                .iter()
                .for_each(|child| self.describe(child, &mut described));
        } else {
            node.semantic_nodes()
                .skip(1)
                .for_each(|(button, _)| self.describe(button, &mut described));
        }
        described
    }

    fn cursor(&mut self) -> NodeId {
        let (point, board) = (self.ui.input_state().cursor, &self.ui.screen().board);
        let mut cell = accesskit::Node::new(accesskit::Role::GridCell);
        cell.set_label(
            &*self
                .ui
                .translations()
                .point(&self.ui.screen().diagram, point),
        );
        cell.set_bounds(bounds(Rect::around(board.centre(point), board.pitch / 2.0)));
        make_usable(&mut cell);
        self.nodes.push((cursor_id(self.ui), cell));
        cursor_id(self.ui)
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

/// Each point is a node of its own, so that a move of the cursor is a move of the focus, which is always read out.
fn cursor_id(ui: &Ui) -> NodeId {
    node_id(ui.input_state().cursor)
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
    use strum::IntoEnumIterator;

    use std::collections::{HashMap, HashSet};

    use super::*;
    use crate::app::Action;
    use crate::model::Language;
    use crate::testing::{Session, every_screen, point};
    use crate::ui::Key;

    fn spoken(update: &TreeUpdate, id: NodeId) -> String {
        let (_, node) = update.nodes.iter().find(|(other, _)| *other == id).unwrap();
        node.label().or(node.value()).unwrap().to_owned()
    }

    #[test]
    fn every_screen_is_one_tree_of_named_nodes_that_holds_the_focus_and_every_control() {
        for (language, size) in Language::iter().zip([[1160, 820], [360, 480]]) {
            for (name, session) in every_screen(language, size, 1.0) {
                let update = tree(&session.ui, &session.app);
                let nodes: HashMap<_, _> = update.nodes.iter().cloned().collect();
                let children: HashSet<_> = nodes
                    .values()
                    .flat_map(|node| node.children())
                    .copied()
                    .collect();
                assert_eq!(
                    (nodes.len(), children.len() + 1),
                    (update.nodes.len(), update.nodes.len()),
                    "{name}"
                );
                assert!(
                    children
                        .iter()
                        .chain([&update.focus])
                        .all(|&id| !spoken(&update, id).is_empty()),
                    "{name}"
                );
                for (_, meaning) in session
                    .ui
                    .screen()
                    .top()
                    .semantic_nodes()
                    .filter(|(_, it)| it.role.is_control())
                {
                    assert_eq!(
                        nodes[&node_id(meaning.id)].is_disabled(),
                        meaning.action.is_none(),
                        "{name}"
                    );
                }
            }
        }
    }

    #[test]
    fn the_cursor_reads_its_point_and_moves_and_results_are_announced() {
        let mut session = Session::hot_seat("h8 a1 h9 a2 h10 a3 h11 a4");
        let heard = |session: &Session| {
            let update = tree(&session.ui, &session.app);
            [update.focus, ANNOUNCEMENT].map(|id| spoken(&update, id))
        };
        assert_eq!(
            heard(&session),
            ["H8, Black, move 1", "Move 8: White, A4. Black to move"]
        );
        session.key(Key::Arrow(0, -1));
        assert_eq!(heard(&session)[0], "H7, empty");
        let (action, target_node) = (accesskit::Action::Click, cursor_id(&session.ui));
        let click = input(
            &ActionRequest {
                action,
                target_tree: TreeId::ROOT,
                target_node,
                data: None,
            },
            &session.ui,
        );
        assert_eq!(
            session.input(click.unwrap()),
            Some(Action::Play(crate::app::PlayAction::Place(point("h7"))))
        );
        assert_eq!(
            heard(&session),
            ["H7, Black, move 9", "Move 9: Black, H7. Black wins"]
        );
    }
}
