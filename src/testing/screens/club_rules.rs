//! The screens of opening rules, clocks and draw offers.

use std::time::Duration;

use strum::IntoEnumIterator;

use super::Case;
use crate::app::{Action, AppAction, Dialog, PlayAction, PuzzleAction, PuzzleSet, TextTarget};
use crate::game::OpeningRule::{LongPro, Rif, Soosyrv8, Swap1, Swap2, Taraguchi10};
use crate::game::{Color, OpeningRule, Rule, Seat};
use crate::model::{GameSetup, Mode};
use crate::testing::{ai_decided, decision, point};

const FOUR_STONES: &str = "h8 white h9 black j10 white k11";
const NINE_OFFERS: &str = "h8 white h9 black j10 white k11 more a1 b2 c3 d4 e5 f6 g7 i7 j6";

pub fn cases() -> Vec<Case> {
    let timed = GameSetup {
        rule: Rule::Renju,
        clock: "90+30".parse().ok(),
        ..GameSetup::default()
    };
    let friends = GameSetup {
        mode: Mode::HotSeat,
        ..timed
    };
    let second = GameSetup {
        side: Color::White,
        ..timed
    };
    let hurried = GameSetup {
        clock: "1/move".parse().ok(),
        ..friends
    };

    let under = |opening, setup| GameSetup { opening, ..setup };
    let place = |name| PlayAction::Decide(decision(name));

    let mut cases = vec![
        decided("first of three", under(Swap2, friends), ""),
        decided("the AI proposes", under(Swap2, second), "h8"),
        decided("three ways", under(Swap2, friends), "h8 i9 j10"),
        decided("menu over a choice", under(Swap2, second), "h8 i9 j10").open(Dialog::Menu),
        decided("two more", under(Swap2, friends), "h8 i9 j10 more"),
        decided("swapped", under(Swap2, timed), "h8 i9 j10 black"),
        decided("outside", under(LongPro, friends), "h8 h9"),
        decided("out of the zone", under(Rif, friends), "h8 h9").act(place("a1")),
        decided(
            "symmetric offer",
            under(Rif, friends),
            "h8 h9 h10 white h7 g9",
        )
        .act(place("i9")),
        decided("count", under(Soosyrv8, friends), "h8 h9 j10 black g7"),
        decided("counted", under(Soosyrv8, friends), "h8 h9 j10 black g7 8"),
        decided("swap or ten", under(Taraguchi10, friends), FOUR_STONES),
        decided("tenth offer", under(Taraguchi10, friends), NINE_OFFERS),
        decided("confirm", under(Taraguchi10, friends), NINE_OFFERS)
            .act(PlayAction::Place(point("k5"))),
        decided(
            "enough offers",
            under(Rif, friends),
            "h8 h9 j10 white g7 i9",
        )
        .act(PlayAction::Place(point("i8")))
        .act(PlayAction::Place(point("i7"))),
        decided("keep", under(Taraguchi10, friends), NINE_OFFERS).act(place("k5")),
        decided("offers reviewed", under(Taraguchi10, friends), NINE_OFFERS)
            .act(PlayAction::LookBack(4)),
        decided("paused", under(Swap2, timed), "h8").act(PlayAction::Pause),
        decided("names", friends, "h8").open(Dialog::Names),
        decided("named", under(Swap2, friends), "h8 i9 j10")
            .act(Action::Write(
                TextTarget::LiveSeatName(Seat::First),
                "Konstantin Vasilyevich".into(),
            ))
            .act(Action::Write(
                TextTarget::LiveSeatName(Seat::Second),
                "Aleksandra".into(),
            )),
        decided("handout", friends, "h8 i9 j10")
            .open(Dialog::Handout)
            .act(Action::Write(
                TextTarget::HandoutCaption,
                "Figure 3. Black wins by fours".into(),
            )),
        Case::new("puzzle filter")
            .act(PuzzleAction::Open(PuzzleSet::Rated, 0))
            .open(Dialog::PuzzleFilter),
        decided("passed", friends, "h8 i9 pass"),
        decided("both passed", friends, "h8 i9 pass pass"),
        decided("clock of the AI", timed, "h8"),
        decided("draw offered", friends, "h8").act(PlayAction::OfferDraw),
        decided("draw considered", timed, "h8 i9").act(PlayAction::OfferDraw),
        decided("out of time", under(Swap1, hurried), "h8 black")
            .then(|session| session.now += Duration::from_secs(1))
            .act(AppAction::Close),
        decided("custom game", timed, "").open(Dialog::NewGame(under(Taraguchi10, timed))),
    ];

    // The dialog of rules shows each opening, and takes the kinds of clock in turn.
    let clocks = [Some("30+30"), Some("45/move"), Some("5"), None];
    for (opening, clock) in OpeningRule::iter().zip(clocks.into_iter().cycle()) {
        let clock = clock.map(|text| text.parse().unwrap());
        let draft = GameSetup {
            opening,
            clock,
            ..timed
        };
        cases.push(decided("terms", timed, "").open(Dialog::GameRules(draft)));
    }

    cases
}

/// A new game with these decisions, each made by whoever has the turn.
fn decided(name: &'static str, setup: GameSetup, script: &'static str) -> Case {
    Case::new(name)
        .act(PlayAction::Start(setup))
        .then(move |session| {
            for word in script.split_whitespace() {
                match session.app.move_task() {
                    Some(task) => session.receive(ai_decided(task, word)),
                    None => session.act(PlayAction::Decide(decision(word))),
                };
            }

            let made = session.app.play().live().seated_game().decision_count();
            assert_eq!(made, script.split_whitespace().count(), "{script}");
        })
}
