//! What the board shows in the Play tab.

use super::{Advice, LiveGame};
use crate::app::diagram::LAST_NAMED_MOVE;
use crate::app::{CoachOverlay, Diagram, HighlightKind};
use crate::coach::Grade;
use crate::game::Decision;
use crate::model::Settings;

pub fn build(live: &LiveGame, advice: Option<&Advice>, settings: &Settings) -> Diagram {
    let game = live.game();
    let opening = live.opening();

    let mut diagram = Diagram::new(game.position().clone());
    diagram.set_moves(game.turns().map(|(_, point)| point));
    diagram.set_outcome(game.outcome());
    diagram.is_defeat = live.is_lost_to_ai();
    diagram.placing = live.awaits_player().then_some(game.to_move());
    diagram.offers = live.offers();
    diagram.overlay = overlay(live, advice, settings);

    if opening.next_kind().is_some() && game.outcome().is_none() {
        diagram.opening = Some(opening.clone());
    }
    if game.moves().len() <= LAST_NAMED_MOVE {
        diagram.opening_name = live.opening_name();
    }

    // A pause veils the stones, and their numbers and letters would show through.
    if live.hides_stones() {
        diagram.is_paused = true;
        diagram.numbers.clear();
        diagram.offers.clear();
    }

    diagram
}

fn overlay(live: &LiveGame, advice: Option<&Advice>, settings: &Settings) -> CoachOverlay {
    let game = live.game();
    let mut overlay = CoachOverlay::default();

    match advice {
        Some(Advice::Hint(hint)) => overlay.show_hint(hint),
        Some(Advice::OpeningHint(Decision::Point(point))) => {
            overlay.pointer = Some((*point, HighlightKind::Chance));
        }
        Some(Advice::Losing(point, flaw)) => {
            overlay.show_flaw(flaw);
            overlay.badge = Some((*point, Grade::Blunder));
        }
        _ if settings.teaching && game.outcome().is_none() => {
            let threats = |color| {
                game.position()
                    .threats(color)
                    .into_iter()
                    .map(|threat| threat.stones)
            };
            let player = live.own_color();

            overlay.outline(threats(player), HighlightKind::Chance);
            overlay.outline(threats(player.opponent()), HighlightKind::Danger);
        }
        _ => {}
    }

    overlay
}
