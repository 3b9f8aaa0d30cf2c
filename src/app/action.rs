//! What the player, or the AI, can do. These are small values, so that a control can hold one.

use strum::EnumIter;

use super::{Filter, JobId};
use crate::game::{Color, Decision, NodeId, Opening, Point};
use crate::model::{ExportFormat, GameSetup, LoadPurpose, Settings};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// The platform is ready for effects.
    Begin,
    Show(Tab),
    /// On the board that the tab shows.
    Place(Point),
    /// In the opening of the game in play.
    Decide(Decision),
    /// A move, an edit, a try at a puzzle or a deletion, by the tab.
    Undo,
    Redo,
    Resign,
    OfferDraw,
    AcceptDraw,
    /// Stops the clocks, or lets them go on.
    Pause,
    /// A new game with the same setup.
    Restart,
    /// A new game in the other mode.
    SwitchMode,
    Start(GameSetup),
    /// A new game from the position under review.
    PlayOn(GameSetup),
    /// Goes on with this game, hot-seat.
    TakeOver,
    /// Reviews the game in play, as it stood after so many moves.
    LookBack(usize),
    Browse(CursorAction),
    Arrange(EditorAction),
    Shelf(LibraryAction),
    Coach(CoachAction),
    Train(PuzzleAction),
    /// For the game in play or a puzzle. In a review, it switches the analysis on or off.
    Hint,
    OpenFile,
    Paste,
    /// What the tab shows.
    Export(ExportFormat),
    Open(Dialog),
    /// Closes the top dialog.
    Close,
    /// Puts away the top message.
    Dismiss,
    Configure(Settings),
    ToggleFullscreen,
    Quit,
    AiMoved(JobId, Plan),
    AiFailed(JobId),
}

/// One decision, or several offers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan([Option<Decision>; Opening::MOST_OFFERS]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Tab {
    Play,
    Review,
    Puzzles,
    Library,
}

/// Within the record under review.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CursorAction {
    /// So many nodes along the line, or as far as it goes.
    Step(isize),
    /// To a sibling so many places on.
    Sideways(isize),
    To(NodeId),
    /// Of a file with several.
    Game(usize),
    /// Makes this line the main one.
    Promote,
    /// This move and all that follows it.
    Delete,
    /// Back to the game in play.
    CloseRecord,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CoachAction {
    /// The coach, or the tree of moves.
    Show(bool),
    /// The game in play, at its turning point.
    ReviewGame,
    /// Switches live analysis on or off.
    Analyse,
    /// Shows it, or hides it if it is shown.
    Preview(Preview),
    /// The move under the cursor.
    Retry,
    EndRetry,
}

/// A line to show as ghost stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preview {
    Win,
    Candidate(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PuzzleAction {
    Enter(PuzzleSet),
    /// By its place in the section.
    Go(usize),
    /// Whichever is best to do next.
    Next,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PuzzleSet {
    #[default]
    Lessons,
    Rated,
    Own,
}

/// Setting up a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EditorAction {
    Begin,
    /// `None` removes stones.
    Brush(Option<Color>),
    ToMove(Color),
    Clear,
    Cancel,
    Finish,
}

/// In the library. A number is a row of the list as it is filtered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LibraryAction {
    Filter(Filter),
    /// Moves the selection by so many rows.
    Step(isize),
    Load(usize, LoadPurpose),
    Delete(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialog {
    /// With the choices made so far, as have the next two.
    NewGame(GameSetup),

    /// Over `NewGame`: the rules, the board and the clock.
    GameRules(GameSetup),
    PlayOn(GameSetup),
    Help,
    Settings,
    /// What the screen has no room for.
    Menu,
    /// Opening, saving and copying.
    Files,
    Moves,
    /// A record's facts, and the whole of a comment.
    Details,
    Filter,
    /// The whole of what the coach says, where the screen has room for only a part.
    Coach,
    Resign,
    /// The other player at the board is asked.
    Draw,
    Quit,
    AiFailed,
}

impl Plan {
    pub fn of(decisions: &[Decision]) -> Plan {
        Plan(std::array::from_fn(|index| decisions.get(index).copied()))
    }

    pub fn decisions(self) -> impl Iterator<Item = Decision> {
        self.0.into_iter().flatten()
    }
}
