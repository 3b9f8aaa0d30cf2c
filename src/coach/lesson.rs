//! Finds the lesson that teaches what a lost game turned on.

use super::explain::forbidden_block;
use super::lessons;
use super::puzzle::PuzzleTheme;
use crate::game::{Game, ThreatKind};

/// The index of the lesson for the loser of a game that has ended in a five.
pub fn lesson_for_loss(game: &Game) -> Option<usize> {
    let theme = theme_of_loss(game)?;
    lessons().iter().position(|lesson| lesson.theme == theme)
}

fn theme_of_loss(game: &Game) -> Option<PuzzleTheme> {
    let winner = game.position().winner()?;

    // Each round goes back to before the loser's move.
    let mut game = game.clone();
    let mut go_back_a_round = || (game.undo() && game.undo()).then(|| game.position().clone());

    let last_chance = go_back_a_round()?;
    if forbidden_block(&last_chance).is_some() {
        return Some(PuzzleTheme::FoulTrap);
    }

    if !last_chance.blocks().is_empty() {
        return Some(PuzzleTheme::StopFour);
    }

    // Two fives could not both be stopped, so the fault lies earlier.
    match &go_back_a_round()?.threats(winner)[..] {
        [threat] if threat.kind == ThreatKind::OpenThree => Some(PuzzleTheme::StopThree),
        _ => Some(PuzzleTheme::Defence),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Rule;
    use crate::testing::{game, game_under};

    #[test]
    fn each_kind_of_loss_has_its_lesson() {
        let cases = [
            (game("h8 g8 i8 a1 j8 a3 k8 a5 l8"), PuzzleTheme::StopFour),
            (game("h8 a1 i8 a3 j8 a5 k8 g8 l8"), PuzzleTheme::StopThree),
            (
                game("h8 a1 i8 a3 j9 a5 j10 a7 j8 g8 j11 j12 j7"),
                PuzzleTheme::Defence,
            ),
            (
                game_under(Rule::Renju, "f8 i9 g8 j10 h6 l12 h7 j6 m13 k11 a1 h8"),
                PuzzleTheme::FoulTrap,
            ),
        ];

        for (game, theme) in cases {
            let index = lesson_for_loss(&game).unwrap();
            assert_eq!(lessons()[index].theme, theme);
        }
    }

    #[test]
    fn a_game_without_a_five_has_none() {
        assert_eq!(lesson_for_loss(&game("h8 a1 i8 a3 j8 a5 k8")), None);
    }
}
