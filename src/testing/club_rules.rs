//! The screens of opening rules, clocks and draw offers.

use strum::IntoEnumIterator;

use super::screens::Script;
use super::{Session, decision, plan};
use crate::app::*;
use crate::game::{Color, OpeningRule, Rule};
use crate::model::*;

const TEN_OFFERS: &str = "h8 white h9 black j10 white k11 more a1 b2 c3 d4 e5 f6 g7 i7 j6";

pub(super) fn club() -> Vec<(&'static str, Script)> {
    use OpeningRule::*;
    let timed = GameSetup {
        rule: Rule::Renju,
        clock: "90+30".parse().ok(),
        ..GameSetup::default()
    };
    let (friends, second) = (
        GameSetup {
            mode: Mode::HotSeat,
            ..timed
        },
        GameSetup {
            side: Color::White,
            ..timed
        },
    );
    let under = |opening, setup| GameSetup { opening, ..setup };
    let (open, place) = (Action::Open, |name| Action::Decide(decision(name)));
    let hurried = GameSetup {
        clock: "1/move".parse().ok(),
        ..under(Swap1, friends)
    };
    let run_out = move |session: &mut Session| {
        decided(hurried, "h8 black", &[])(session);
        session.now += std::time::Duration::from_secs(1);
        session.act(Action::Close);
    };
    let mut screens = vec![
        ("first of three", decided(under(Swap2, friends), "", &[])),
        ("the AI proposes", decided(under(Swap2, second), "h8", &[])),
        (
            "three ways",
            decided(under(Swap2, friends), "h8 i9 j10", &[]),
        ),
        (
            "menu over a choice",
            decided(under(Swap2, second), "h8 i9 j10", &[open(Dialog::Menu)]),
        ),
        (
            "two more",
            decided(under(Swap2, friends), "h8 i9 j10 more", &[]),
        ),
        (
            "swapped",
            decided(under(Swap2, timed), "h8 i9 j10 black", &[]),
        ),
        ("outside", decided(under(LongPro, friends), "h8 h9", &[])),
        (
            "out of the zone",
            decided(under(Rif, friends), "h8 h9", &[place("a1")]),
        ),
        (
            "symmetric offer",
            decided(under(Rif, friends), "h8 h9 h10 white h7 g9", &[place("i9")]),
        ),
        (
            "count",
            decided(under(Soosyrv8, friends), "h8 h9 j10 black g7", &[]),
        ),
        (
            "counted",
            decided(under(Soosyrv8, friends), "h8 h9 j10 black g7 8", &[]),
        ),
        (
            "swap or ten",
            decided(under(Taraguchi10, friends), &TEN_OFFERS[..31], &[]),
        ),
        (
            "tenth offer",
            decided(under(Taraguchi10, friends), TEN_OFFERS, &[]),
        ),
        (
            "keep",
            decided(under(Taraguchi10, friends), TEN_OFFERS, &[place("k5")]),
        ),
        (
            "offers reviewed",
            decided(
                under(Taraguchi10, friends),
                TEN_OFFERS,
                &[Action::LookBack(4)],
            ),
        ),
        (
            "paused",
            decided(under(Swap2, timed), "h8", &[Action::Pause]),
        ),
        ("clock of the AI", decided(timed, "h8", &[])),
        ("draw offered", decided(friends, "h8", &[Action::OfferDraw])),
        (
            "draw considered",
            decided(timed, "h8 i9", &[Action::OfferDraw]),
        ),
        ("out of time", Box::new(run_out)),
        (
            "custom game",
            decided(
                timed,
                "",
                &[open(Dialog::NewGame(under(Taraguchi10, timed)))],
            ),
        ),
    ];
    let clocks = ["30+30", "45/move", "5"]
        .into_iter()
        .map(|clock| clock.parse().ok())
        .chain([None])
        .cycle();
    let terms = OpeningRule::iter()
        .zip(clocks)
        .map(|(opening, clock)| GameSetup {
            opening,
            clock,
            ..timed
        });
    screens.extend(terms.map(|setup| {
        (
            "terms",
            decided(timed, "", &[open(Dialog::GameRules(setup))]),
        )
    }));
    screens
}

/// A new game with these decisions, each by whoever has it, and then these actions.
fn decided(setup: GameSetup, script: &'static str, actions: &[Action]) -> Script {
    let actions = actions.to_vec();
    Box::new(move |session| {
        session.act(Action::Start(setup));
        for word in script.split_whitespace() {
            let job = session.app.play().job();
            session.act(job.map_or(Action::Decide(decision(word)), |job| {
                Action::AiMoved(job, plan(word))
            }));
        }
        assert_eq!(
            session.app.play().seated_game().decision_count(),
            script.split_whitespace().count(),
            "{script}"
        );
        actions.iter().for_each(|&action| session.act(action));
    })
}
