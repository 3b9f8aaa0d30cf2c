//! Conversations with the engine, and the limits that its settings give.

use std::collections::HashSet;
use std::io::Cursor;
use std::time::{Duration, Instant};

use rand::prelude::*;

use super::coordinates::parse_point;
use super::settings::Settings;
use super::{Brain, serve};
use crate::ai::{Level, Limits};
use crate::game::Size;

/// Sends `input` to an engine and returns its replies, without the `MESSAGE` lines.
fn run_engine(level: Option<u8>, seed: u64, input: impl Into<Vec<u8>>) -> Vec<String> {
    let brain = Brain::new(level.and_then(Level::new), seed);
    let mut output = Vec::new();
    serve(brain, Cursor::new(input.into()), &mut output).unwrap();

    let output = String::from_utf8(output).unwrap();
    output
        .lines()
        .filter(|line| !line.starts_with("MESSAGE"))
        .map(str::to_owned)
        .collect()
}

/// Returns the replies of an engine that searches only briefly.
fn replies_to(input: &str) -> Vec<String> {
    run_engine(None, 0, format!("INFO max_node 2000\n{input}"))
}

/// Returns the replies to `SWAP2BOARD` with these stones, and to the commands after it.
fn swap2_replies(stones: &str, later_commands: &str) -> Vec<String> {
    let input = format!("START 15\nSWAP2BOARD\n{stones}DONE\n{later_commands}");
    replies_to(&input).split_off(1)
}

fn is_point(reply: &str) -> bool {
    parse_point(reply, Size::default()).is_ok()
}

fn settings(info: &[(&str, &str)]) -> Settings {
    let mut settings = Settings::new();
    for (key, value) in info {
        settings.set(key, value).unwrap();
    }
    settings
}

fn search_time(settings: &Settings) -> Duration {
    let start = Instant::now();
    let limits = settings.restrict(Limits::default(), start);
    limits.deadline.unwrap() - start
}

fn smallest_table(settings: &Settings) -> usize {
    let limits = settings.restrict(Limits::default(), Instant::now());
    *settings.table_sizes(&limits).start()
}

#[test]
fn commands_may_have_either_case_and_any_line_ending() {
    let input = "about\r\n\r\nstart 20\r\nINFO folder C:\\x\nbegin\ntakeback 10,9\nRESTART\n\
                 board\n0,0,1\n0,1,1\n0,2,1\n0,3,1\ndone\nEND\nABOUT\n";
    let about = format!("name=\"Wuzi\", version=\"{}\"", env!("CARGO_PKG_VERSION"));

    assert_eq!(replies_to(input), [&about, "OK", "10,9", "OK", "OK", "0,4"]);
}

#[test]
fn a_wrong_command_gets_an_error_and_changes_nothing() {
    let setup = "START 15\nYXBOARD\n0,0,2\n0,1,2\n0,2,2\nDONE\n";
    let wrong_commands = [
        "START 4",
        "START many",
        "TURN 15,0",
        "TURN -1,0",
        "TURN 0,0",
        "TURN 3",
        "BEGIN",
        "TAKEBACK 5,5",
        "START 15 20",
        "RECTSTART 15,20",
        "YXBLOCK\n0,4\n99,0\nDONE",
        "BOARD\n1,1,3\nDONE",
        "BOARD\n1,1,1\n1,1,2\n2,2,1\nDONE",
        "BOARD\n1,1\nDONE",
        "BOARD\n1,1,2\n1,2,2\n1,3,2\n1,4,2\n1,5,2\nDONE",
        "YXNBEST 0",
    ];

    for command in wrong_commands {
        let replies = replies_to(&format!("{setup}{command}\nTURN 0,3\n"));

        assert_eq!(replies.len(), 3, "{command}: {replies:?}");
        assert!(replies[1].starts_with("ERROR "), "{command}: {replies:?}");
        assert_eq!(replies[2], "0,4", "{command}");
    }
}

/// The opponent has four in a row, which only `0,4` blocks.
const FOUR: &str = "BOARD\n0,0,2\n9,9,1\n0,1,2\n9,11,1\n0,2,2\n12,5,1\n0,3,2\nDONE\n";

#[test]
fn a_game_starts_with_two_numbers_too() {
    for start in ["start 15 15", "RECTSTART 15,15"] {
        assert_eq!(replies_to(&format!("{start}\nBEGIN\n")), ["OK", "7,7"]);
    }
}

#[test]
fn yixin_board_is_told_that_it_may_ask_for_threads() {
    let mut output = Vec::new();
    serve(
        Brain::new(None, 0),
        Cursor::new("yxshowinfo\n"),
        &mut output,
    )
    .unwrap();

    assert_eq!(output, b"MESSAGE INFO MAX_THREAD_NUM 256\n");
}

#[test]
fn a_bad_info_is_reported_to_the_next_command_that_expects_a_reply() {
    for info in ["INFO rule 12", "INFO timeout_turn soon"] {
        assert_eq!(replies_to(&format!("START 15\n{info}\n")), ["OK"]);

        let replies = replies_to(&format!("START 15\n{info}\nYXSTOP\n{FOUR}{FOUR}"));
        assert_eq!(replies.len(), 3, "{replies:?}");
        assert!(replies[1].starts_with("ERROR "), "{replies:?}");
        assert_eq!(replies[2], "0,4");
    }

    assert_eq!(replies_to("INFO rule 12\nINFO rule 1\nSTART 15\n"), ["OK"]);
}

#[test]
fn rule_2_is_renju_only_after_a_start_with_two_numbers() {
    let fork = "YXBOARD\n5,7,1\n0,0,2\n6,7,1\n0,2,2\n7,9,1\n0,4,2\n7,8,1\n0,6,2\nDONE\n";
    let forbidden = |start| replies_to(&format!("INFO rule 2\n{start}\n{fork}YXSHOWFORBID\n"));

    assert_eq!(forbidden("start 15 15"), ["OK", "FORBID 0707."]);
    assert_eq!(forbidden("START 15"), ["OK", "FORBID ."]);
    assert_eq!(forbidden("RECTSTART 15,15"), ["OK", "FORBID ."]);
}

#[test]
fn in_a_continuous_game_a_point_that_is_out_of_use_makes_no_five() {
    // The engine's own four could only be completed on `5,4`, so it must block.
    let own_four = "BOARD\n5,0,1\n5,1,1\n5,2,1\n5,3,1\n5,4,3\n";
    let board = FOUR.replace("BOARD\n", own_four);

    assert_eq!(
        replies_to(&format!("START 15\nINFO rule 2\n{board}")),
        ["OK", "0,4"]
    );
}

#[test]
fn a_blocked_point_is_not_played_until_it_is_freed() {
    for level in [None, Some(1)] {
        for free in ["YXBLOCKRESET", "YXBLOCKUNDO\n0,4\nDONE"] {
            let input = format!(
                "INFO max_node 2000\nYXBLOCK\n0,4\nDONE\nstart 15 15\n{FOUR}{free}\n{FOUR}"
            );
            let replies = run_engine(level, 0, input);

            assert!(is_point(&replies[1]) && replies[1] != "0,4", "{replies:?}");
            assert_eq!(replies[2..], ["0,4"]);
        }
    }
}

#[test]
fn the_list_of_an_unknown_command_is_skipped() {
    let replies = replies_to("YXBLOCKPATH\n7,7\n8,8\nDONE\nYXDRAW\nSTART 15\n7,7\n");
    let unknown = |name| format!("UNKNOWN command \"{name}\"");

    assert_eq!(
        replies,
        [
            &unknown("YXBLOCKPATH"),
            &unknown("YXDRAW"),
            "OK",
            &unknown("7,7")
        ]
    );
}

#[test]
fn a_start_keeps_the_time_left_that_came_just_before_it() {
    let mut settings = settings(&[("TIMEOUT_MATCH", "100000"), ("TIME_LEFT", "1000")]);

    settings.start_game();
    assert_eq!(search_time(&settings).as_millis(), 170);

    settings.spend(Duration::from_millis(100));
    settings.start_game();
    assert_eq!(search_time(&settings).as_millis(), 19_970);
}

#[test]
fn without_a_time_for_a_turn_the_other_limits_decide() {
    for limit in [("MAX_DEPTH", "30"), ("MAX_NODE", "900000000")] {
        let limits = settings(&[limit]).restrict(Limits::default(), Instant::now());
        assert_eq!(limits.deadline, None);
    }

    let long_match = settings(&[("TIMEOUT_MATCH", "1000000")]);
    assert!(search_time(&long_match) > Duration::from_secs(60));
}

#[test]
fn a_turn_is_used_in_full_while_the_match_has_time_to_spare() {
    let settings = settings(&[("TIMEOUT_MATCH", "1000000"), ("TIMEOUT_TURN", "1000")]);
    let limits = settings.restrict(Limits::default(), Instant::now());

    assert_eq!(limits.usual_time, None);
}

#[test]
fn a_move_needs_a_started_game() {
    assert_eq!(replies_to("BEGIN\n"), ["ERROR send START first"]);
}

#[test]
fn an_unknown_command_is_named_in_the_reply() {
    assert_eq!(replies_to("DANCE 1\n"), ["UNKNOWN command \"DANCE\""]);
}

#[test]
fn renju_shows_its_forbidden_points_and_does_not_block_on_one() {
    let stones =
        "5,7,1\n8,6,2\n6,7,1\n9,5,2\n7,9,1\n10,4,2\n7,8,1\n14,14,2\n12,2,1\n11,3,2\nDONE\n";
    let commands = format!("YXBOARD\n{stones}YXSHOWFORBID\nBOARD\n{stones}");

    let freestyle = replies_to(&format!("START 15\nINFO rule 0\n{commands}"));
    assert_eq!(freestyle, ["OK", "FORBID .", "7,7"]);

    let renju = replies_to(&format!("START 15\nINFO rule 4\n{commands}"));
    assert_eq!(renju[1], "FORBID 0707.");
    assert_ne!(renju[2], "7,7");
}

#[test]
fn an_endless_search_ends_on_yxstop_and_at_the_end_of_the_input() {
    let input = "START 15\nINFO max_memory 20000000\nINFO timeout_turn 99999999\n\
                 TURN 7,7\nYXSTOP\nTURN 0,0\n";

    let replies = run_engine(None, 0, input);

    assert_eq!(replies.len(), 3, "{replies:?}");
    assert!(is_point(&replies[1]), "{replies:?}");
    assert!(is_point(&replies[2]), "{replies:?}");
}

#[test]
fn a_seed_repeats_a_levels_moves_and_other_seeds_vary_them() {
    let input = "START 15\nTURN 7,7\nTURN 0,0\nTURN 14,14\n";
    let moves = |seed| run_engine(Some(3), seed, input);

    assert_eq!(moves(1), moves(1));
    assert!((2..8).any(|seed| moves(seed) != moves(1)));
}

#[test]
fn a_search_keeps_within_the_time_for_a_turn() {
    let short = settings(&[("TIMEOUT_TURN", "130")]);
    assert_eq!(search_time(&short).as_millis(), 100);

    let instant = settings(&[("TIMEOUT_TURN", "0")]);
    assert_eq!(search_time(&instant).as_millis(), 0);
}

#[test]
fn a_search_keeps_within_the_time_left_of_the_match() {
    let fresh = settings(&[("TIMEOUT_MATCH", "1000")]);
    let limits = fresh.restrict(Limits::default(), Instant::now());
    assert_eq!(limits.usual_time.unwrap().as_millis(), 71);
    assert_eq!(search_time(&fresh).as_millis(), 170);

    let overdrawn = settings(&[("TIMEOUT_MATCH", "1000"), ("TIME_LEFT", "-5")]);
    assert_eq!(search_time(&overdrawn).as_millis(), 0);
}

#[test]
fn the_time_left_is_ignored_in_an_untimed_match() {
    let untimed = settings(&[("TIMEOUT_MATCH", "0"), ("TIME_LEFT", "0")]);

    assert_eq!(search_time(&untimed).as_millis(), 4970);
}

#[test]
fn a_long_game_keeps_within_the_time_for_the_match() {
    let mut settings = settings(&[("TIMEOUT_MATCH", "1000")]);
    let mut total = Duration::ZERO;

    for _ in 0..200 {
        let time = search_time(&settings);
        settings.spend(time);
        total += time;
    }

    assert!(total < Duration::from_secs(1));
}

#[test]
fn the_table_leaves_memory_for_the_threads() {
    let settings = settings(&[("MAX_MEMORY", "30000000"), ("THREAD_NUM", "64")]);

    assert!(smallest_table(&settings) < 10_000_000);
}

#[test]
fn the_table_is_small_when_there_is_no_time_to_allocate_a_large_one() {
    let settings = settings(&[("TIME_LEFT", "100")]);

    assert!(smallest_table(&settings) < 1_000_000);
}

#[test]
fn random_words_never_stop_the_engine_from_answering() {
    let words = [
        "START", "5", "TURN", "BOARD", "DONE", "BEGIN", "TAKEBACK", "1,1", "2,2,1", "4,4", "INFO",
        "RULE", "4", "\u{0}", "五", "YXNBEST",
    ];

    for seed in 0..30 {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut input = b"START 5\n".to_vec();
        for _ in 0..400 {
            input.extend(words.choose(&mut rng).unwrap().bytes());
            input.push(if rng.random_bool(0.6) { b'\n' } else { b' ' });
        }
        input.extend([0xff; 10_000]);
        input.extend(b"\nDONE\nSTART 15\n");

        let replies = run_engine(Some(4), seed, input);
        assert_eq!(replies.last().unwrap(), "OK", "seed {seed}");
    }
}

#[test]
fn swap2_proposes_three_different_stones() {
    let proposal = swap2_replies("", "").remove(0);
    let points: Vec<&str> = proposal.split(' ').collect();

    assert_eq!(points.len(), 3, "{proposal}");
    assert!(points.iter().all(|text| is_point(text)), "{proposal}");
    assert_eq!(points.iter().collect::<HashSet<_>>().len(), 3, "{proposal}");
}

#[test]
fn swap2_takes_black_when_black_is_ahead() {
    let three_stones = "7,7\n0,0\n8,7\n";
    assert_eq!(swap2_replies(three_stones, ""), ["SWAP"]);

    let five_stones_with_owners = "7,7,1\n0,0,2\n8,7,1\n14,14,2\n7,8,1\n";
    assert_eq!(swap2_replies(five_stones_with_owners, ""), ["SWAP"]);
}

#[test]
fn swap2_takes_white_and_goes_on_to_make_five_with_those_stones() {
    let replies = swap2_replies(
        "0,0\n7,7\n14,14\n8,7\n0,14\n",
        "TURN 14,0\nTURN 0,7\nTURN 14,3\nTURN 3,14\nTURN 3,0\nTURN 11,14\n",
    );

    for reply in &replies[..3] {
        assert!(is_point(reply), "{replies:?}");
    }
    assert_eq!(replies.last().unwrap(), "ERROR the game is over");
}

#[test]
fn swap2_refuses_a_wrong_list_of_stones() {
    let wrong_lists = [
        "7,7\n",
        "7,7\n7,7\n8,8\n",
        "7,7\n99,0\n8,8\n",
        "7\n1,1\n2,2\n",
    ];

    for stones in wrong_lists {
        let replies = swap2_replies(stones, "");
        assert!(replies[0].starts_with("ERROR"), "{stones}");
    }
}

#[test]
fn rule_9_is_caro() {
    // The gap makes five, but between two stones of the opponent's, who has a four too.
    let own = "1,0,1\n2,0,1\n4,0,1\n5,0,1\n0,9,1\n6,9,1\n";
    let others = "0,0,2\n6,0,2\n9,0,2\n9,1,2\n9,2,2\n9,3,2\n";
    let reply = |rule| {
        replies_to(&format!(
            "START 15\nINFO rule {rule}\nBOARD\n{own}{others}DONE\n"
        ))
    };

    assert_eq!(reply(1), ["OK", "3,0"]);
    assert_eq!(reply(9), ["OK", "9,4"]);
}
