//! A card for each player, with the colour, the status and the clock.
//!
//! The cards go by player, so that a swap changes the stones and leaves the players where they are.

use std::rc::Rc;

use super::controls;
use crate::app::{AppAction, Dialog, LiveGame, Play};
use crate::game::{Color, Seat};
use crate::model::{Mode, Program};
use crate::toolkit::background::Background;
use crate::toolkit::icons::Icon;
use crate::toolkit::label::{CAPTION, FIGURE, HEADING, STRONG, TextColor, TextStyle};
use crate::toolkit::semantics::{Id, Role};
use crate::toolkit::widgets::{busy_dots, elided, icon, label};
use crate::ui::drawings::Drawing;
use crate::ui::node::Node;
use crate::ui::phrases;
use crate::ui::screens::context::ViewContext;
use crate::ui::screens::shared::stacked::{GAP, STRIP_HEIGHT};

/// Both cards, one above the other.
pub fn column(play: &Play, is_roomy: bool, cx: &ViewContext) -> Node {
    let height = if is_roomy { 60.0 } else { 53.0 };
    let cards = seats(play.live()).map(|seat| full_card(play, seat, cx).height(height));

    Node::column(if is_roomy { 8.0 } else { 4.0 }, cards)
}

/// Both cards side by side, with the pause button between them if there are clocks.
pub fn strip(play: &Play, cx: &ViewContext) -> Node {
    let live = play.live();
    let [first, second] = seats(live).map(|seat| compact_card(play, seat, cx).wide().tall());

    let row = match controls::pause_button(live, cx) {
        Some(pause) => Node::row(4.0, [first, pause.width(30.0).tall(), second]),
        None => Node::row(GAP, [first, second]),
    };
    row.height(STRIP_HEIGHT)
}

/// Adds the colour and the clock of whoever is to decide to a card that replaces the players' own.
pub fn with_decider(live: &LiveGame, mut card: Node) -> Node {
    let Some(seat) = live.seated_game().decider() else {
        return card;
    };

    card.children.insert(0, avatar(live, seat, 22.0));
    card.with(clock(live, seat, STRONG)).padded(7.0, 0.0)
}

/// The seats in the order of their cards.
fn seats(live: &LiveGame) -> [Seat; 2] {
    Seat::BOTH.map(|player| live.setup().first_seat_of(player))
}

fn full_card(play: &Play, seat: Seat, cx: &ViewContext) -> Node {
    let live = play.live();
    let clock = clock(live, seat, FIGURE);

    let first_line = Node::row(5.0, [elided(&name(live, seat, cx), HEADING, 1)]);
    let status = status_label(live, seat, clock.is_some(), cx);
    let second_line = Node::row(5.0, [status]).with(status_sign(live, seat, cx));
    let lines = Node::column(2.0, [first_line, second_line]).wide();

    let card = Node::row(12.0, [avatar(live, seat, 40.0), lines])
        .with(wins(play, seat, FIGURE))
        .with(clock)
        .padded(12.0, 0.0);
    finish_card(card, live, seat, cx)
}

/// In this card a clock takes the place of the status.
fn compact_card(play: &Play, seat: Seat, cx: &ViewContext) -> Node {
    let live = play.live();

    let first_line = Node::row(5.0, [elided(&name(live, seat, cx), STRONG, 1)]);
    let status = clock(live, seat, HEADING).unwrap_or_else(|| status_label(live, seat, true, cx));
    let second_line = Node::row(5.0, [status]).with(status_sign(live, seat, cx));
    let lines = Node::column(0.0, [first_line, second_line]).wide();

    let card = Node::row(6.0, [avatar(live, seat, 32.0), lines])
        .with(wins(play, seat, HEADING))
        .padded(7.0, 0.0);
    finish_card(card, live, seat, cx)
}

/// The card of whoever is to decide stands out. A person's card changes the names, and the
/// AI's its level.
fn finish_card(card: Node, live: &LiveGame, seat: Seat, cx: &ViewContext) -> Node {
    let card = card.on(if is_deciding(live, seat) {
        Background::ActiveCard
    } else {
        Background::Card
    });
    if !live.setup().is_ai(seat) {
        return card
            .with_semantics(
                Id("change-name", seat as u32),
                Role::Button,
                cx.text("change-name"),
            )
            .with_action(AppAction::Open(Dialog::Names));
    }
    if live.setup().engine_in(seat).is_some() {
        return card;
    }

    // Where the AI plays itself, both cards have this control.
    let number = if live.setup().is_self_play() {
        seat as u32
    } else {
        0
    };
    card.with_semantics(
        Id("change-level", number),
        Role::Button,
        cx.text("change-level"),
    )
    .with_action(AppAction::Open(Dialog::Level))
}

fn name(live: &LiveGame, seat: Seat, cx: &ViewContext) -> Rc<str> {
    let seating = live.seating();
    if let Some(name) = phrases::players::given_name(seat, &seating) {
        return name;
    }

    match live.setup().mode {
        _ if live.setup().engine_in(seat).is_some() => cx.text("unknown-engine"),
        _ if live.setup().is_ai(seat) => cx.text("ai"),
        Mode::Ai => cx.text("you"),
        Mode::HotSeat | Mode::Watch => phrases::players::in_seat(cx.translations, seat, &seating),
    }
}

/// How many games of the series the player in this seat has won.
fn wins(play: &Play, seat: Seat, style: TextStyle) -> Option<Node> {
    let series = play.series().filter(|series| series.has_begun())?;
    let player = play.live().setup().first_seat_of(seat);

    Some(label(series.wins(player).to_string(), style))
}

/// `is_narrow` says that there is no room for a level's name.
fn status_label(live: &LiveGame, seat: Seat, is_narrow: bool, cx: &ViewContext) -> Node {
    let is_deciding = is_deciding(live, seat);

    let text = if is_deciding && live.is_paused() {
        cx.text("paused")
    } else if live.setup().is_ai(seat) {
        ai_status(live, seat, is_narrow, cx)
    } else {
        cx.text(human_status_key(live, seat, cx))
    };

    label(text, CAPTION.colored_if(is_deciding, TextColor::Accent))
}

fn ai_status(live: &LiveGame, seat: Seat, is_narrow: bool, cx: &ViewContext) -> Rc<str> {
    let level = live.setup().level;

    if cx.is_ai_thinking && is_deciding(live, seat) {
        cx.text("thinking")
    } else if live.setup().engine_in(seat).is_some() {
        cx.text("engine")
    } else if is_narrow {
        cx.fill("level-short", [("level", level.number().into())])
    } else {
        phrases::players::level(cx.translations, level)
    }
}

fn human_status_key(live: &LiveGame, seat: Seat, cx: &ViewContext) -> &'static str {
    if !is_deciding(live, seat) {
        "waiting"
    } else if cx.awaits_tap {
        "tap-again"
    } else if live.clocks().is_some_and(|clocks| clocks.is_low(seat)) {
        "low-on-time"
    } else if live.awaits_choice() {
        "to-choose"
    } else if live.setup().mode == Mode::HotSeat {
        "to-move"
    } else {
        "your-turn"
    }
}

/// Follows the AI's status, to show that it is thinking or that its level can be changed.
fn status_sign(live: &LiveGame, seat: Seat, cx: &ViewContext) -> Option<Node> {
    if cx.is_ai_thinking && is_deciding(live, seat) {
        return Some(busy_dots());
    }

    let has_level = live.setup().program_in(seat) == Some(Program::Wuzi);
    has_level.then(|| icon(Icon::Down).square(12.0))
}

fn clock(live: &LiveGame, seat: Seat, style: TextStyle) -> Option<Node> {
    let clocks = live.clocks()?;
    let color = if clocks.is_low(seat) {
        TextColor::Bad
    } else if clocks.running() == Some(seat) {
        TextColor::Accent
    } else {
        TextColor::Muted
    };

    let time = phrases::clock::face(clocks.shown_seconds(seat));
    Some(label(time, style.colored(color)))
}

fn avatar(live: &LiveGame, seat: Seat, size: f32) -> Node {
    Node::custom(Drawing::Avatar(color(live, seat))).square(size)
}

/// A seat has no colour until the opening has given it one.
fn color(live: &LiveGame, seat: Seat) -> Option<Color> {
    let opening = live.opening();
    opening.has_colors().then(|| opening.color_of(seat))
}

fn is_deciding(live: &LiveGame, seat: Seat) -> bool {
    live.seated_game().decider() == Some(seat)
}
