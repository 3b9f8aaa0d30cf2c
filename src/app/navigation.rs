//! Which tab is shown, and the dialogs, toasts and notice that lie over it.

use std::mem::discriminant;

use strum::EnumIter;

use super::context::Output;
use super::toast::Toasts;
use super::{Action, AppAction, Effect, EngineRole, LiveGame, RuleNotice, Toast, TypedClock};
use crate::game::Game;
use crate::model::{GameSetup, Program};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Tab {
    Play,
    Review,
    Puzzles,
    /// The saved games. The screen calls it "Games".
    Library,
}

/// A dialog that holds a setup is a form, and the setup is what has been chosen in it so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialog {
    NewGame(GameSetup),
    /// Opens over `NewGame`, for the rules and the clock.
    GameRules(GameSetup),
    /// Starts a game from the position under review.
    PlayOn(GameSetup),
    /// Changes the AI's level in the live game.
    Level,
    /// Names the people in the live game.
    Names,
    /// Chooses Wuzi's own AI or another engine, over the form or the analysis that needs one.
    Engines(EngineRole),
    Help,
    Settings,
    /// The controls that the screen has no room for.
    Menu,
    /// The menu for opening, saving and copying.
    Files,
    /// Makes a diagram for a handout.
    Handout,
    /// The menu of the edits that have no button of their own.
    Edit,
    /// The list of moves, where the screen has no room for it.
    Moves,
    /// A record's players, date and so on.
    Details,
    /// The whole of the current comment, for reading and editing.
    Comment,
    /// The explorer's list, where the screen has no room for it.
    Explorer,
    ExplorerFilter,
    /// The library's filter.
    Filter,
    PuzzleFilter,
    /// All that the coach says, where the screen has room for only a part.
    Coach,
    Resign,
    /// Asks the other player at the board to accept a draw.
    Draw,
    Quit,
    AiFailed,
}

pub(super) struct Navigation {
    tab: Tab,
    /// The top one comes last.
    dialogs: Vec<Dialog>,
    pub is_file_dialog_open: bool,
    pub toasts: Toasts,
    pub notice: Option<RuleNotice>,
    pub typed_clock: TypedClock,
}

impl Navigation {
    pub fn new(notice: Option<RuleNotice>) -> Navigation {
        Navigation {
            tab: Tab::Play,
            dialogs: Vec::new(),
            is_file_dialog_open: false,
            toasts: Toasts::default(),
            notice,
            typed_clock: TypedClock::default(),
        }
    }

    pub fn tab(&self) -> Tab {
        self.tab
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.dialogs.last().copied()
    }

    pub fn shows_live_board(&self) -> bool {
        self.tab == Tab::Play && self.dialogs.is_empty() && !self.is_file_dialog_open
    }

    /// Whether the dialog is open, on top or under others.
    pub fn is_open(&self, dialog: Dialog) -> bool {
        self.dialogs.contains(&dialog)
    }

    /// Puts away the toasts and menus that last only until the user's next action.
    pub fn make_way_for(&mut self, action: &Action) {
        use AppAction::{Begin, Close, Configure, Dismiss, Open};

        if !matches!(action, Action::App(Begin | Dismiss)) {
            self.toasts.remove_passing();
        }
        if !matches!(action, Action::App(Open(_) | Close | Configure(_))) {
            self.close_menus();
        }
    }

    /// Closes every dialog but the AI's failure, which still needs an answer.
    pub fn show(&mut self, tab: Tab) {
        self.tab = tab;
        self.dialogs.retain(|dialog| *dialog == Dialog::AiFailed);
    }

    /// Puts a dialog on top. It replaces one of the same kind, which is how a form is updated.
    pub fn open(&mut self, dialog: Dialog) {
        self.close_menus();

        // The new-game dialog below shows the same choices once this one is closed.
        if let Dialog::GameRules(chosen) = dialog {
            if chosen.clock.is_none() || chosen.clock != self.typed_clock.control() {
                self.typed_clock = TypedClock::default();
            }

            for open in &mut self.dialogs {
                if let Dialog::NewGame(draft) = open {
                    *draft = chosen;
                }
            }
        }

        self.dialogs
            .retain(|open| discriminant(open) != discriminant(&dialog));
        self.dialogs.push(dialog);
    }

    /// The form takes the time as soon as it can be read.
    pub fn type_clock(&mut self, text: String) {
        self.typed_clock.text = text;

        if let Some(Dialog::GameRules(draft)) = self.dialog()
            && let clock @ Some(_) = self.typed_clock.control()
        {
            self.open(Dialog::GameRules(GameSetup { clock, ..draft }));
        }
    }

    /// The form for a new game that lies under the top dialog, or is that dialog.
    pub fn draft(&self) -> Option<GameSetup> {
        self.dialogs.iter().find_map(|dialog| match dialog {
            Dialog::NewGame(draft) | Dialog::PlayOn(draft) => Some(*draft),
            _ => None,
        })
    }

    pub fn cast(&mut self, role: EngineRole, program: Program) {
        for dialog in &mut self.dialogs {
            if let Dialog::NewGame(draft) | Dialog::PlayOn(draft) = dialog {
                *draft = role.cast(program, *draft);
            }
        }
    }

    pub fn close_dialog(&mut self) {
        self.dialogs.pop();
    }

    pub fn close(&mut self, dialog: Dialog) {
        self.dialogs.retain(|open| *open != dialog);
    }

    /// Closes the dialogs whose question the game has made pointless.
    pub fn close_outdated_dialogs(&mut self, live: &LiveGame) {
        self.dialogs.retain(|dialog| match dialog {
            Dialog::Resign | Dialog::Level => live.game().outcome().is_none(),
            Dialog::Draw => live.can_offer_draw(),
            Dialog::AiFailed => live.is_ai_turn(),
            _ => true,
        });
    }

    /// Dismissing an import's progress also cancels the import.
    pub fn dismiss_toast(&mut self, out: &mut Output) {
        if let Some(Toast::Loading { .. }) = self.toasts.pop() {
            out.effect(Effect::CancelImport);
        }
    }

    /// The board shows another position. Only a live game's row that did not win keeps its notice.
    pub fn reset_notice(&mut self, live_game: &Game) {
        self.notice = match self.tab {
            Tab::Play => RuleNotice::for_idle_row(live_game),
            _ => None,
        };
    }

    /// A menu gives way to whatever is chosen from it.
    fn close_menus(&mut self) {
        self.dialogs.retain(|dialog| {
            !matches!(
                dialog,
                Dialog::Menu | Dialog::Files | Dialog::Edit | Dialog::Coach
            )
        });
    }
}
