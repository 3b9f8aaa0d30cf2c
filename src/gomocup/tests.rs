use std::io::Cursor;
use std::time::{Duration, Instant};

use rand::prelude::*;

use super::settings::Settings;
use super::*;
use crate::ai::{Level, Limits};

/// The replies, less the messages.
fn talk(level: Option<u8>, seed: u64, input: impl Into<Vec<u8>>) -> Vec<String> {
    let mut output = Vec::new();
    serve(
        Brain::new(level.and_then(Level::new), seed),
        Cursor::new(input.into()),
        &mut output,
    )
    .unwrap();
    String::from_utf8(output)
        .unwrap()
        .lines()
        .filter(|line| !line.starts_with("MESSAGE"))
        .map(str::to_owned)
        .collect()
}

fn replies(input: &str) -> Vec<String> {
    talk(None, 0, format!("INFO max_node 2000\n{input}"))
}

#[test]
fn a_game_in_either_case_with_any_line_ends() {
    let input = "about\r\n\r\nstart 20\r\nINFO folder C:\\x\nbegin\ntakeback 10,9\nRESTART\nboard\n0,0,1\n0,1,1\n0,2,1\n0,3,1\ndone\nEND\nABOUT\n";
    let about = format!("name=\"Wuzi\", version=\"{}\"", env!("CARGO_PKG_VERSION"));
    assert_eq!(replies(input), [&about, "OK", "10,9", "OK", "OK", "0,4"]);
}

#[test]
fn a_wrong_command_gets_an_error_and_changes_nothing() {
    let (setup, finish) = (
        "START 15\nYXBOARD\n0,0,2\n0,1,2\n0,2,2\nDONE\n",
        "TURN 0,3\n",
    );
    for wrong in [
        "START 4",
        "START many",
        "TURN 15,0",
        "TURN -1,0",
        "TURN 0,0",
        "TURN 3",
        "BEGIN",
        "TAKEBACK 5,5",
        "INFO rule 9",
        "INFO timeout_turn soon",
        "BOARD\n1,1,1\n1,1,2\n2,2,1\nDONE",
        "BOARD\n1,1\nDONE",
        "BOARD\n1,1,2\n1,2,2\n1,3,2\n1,4,2\n1,5,2\nDONE",
        "YXNBEST 0",
    ] {
        let answers = replies(&format!("{setup}{wrong}\n{finish}"));
        assert!(
            answers.len() == 3 && answers[1].starts_with("ERROR ") && answers[2] == "0,4",
            "{wrong}: {answers:?}"
        );
    }
    assert_eq!(
        replies("BEGIN\nDANCE 1\n"),
        ["ERROR send START first", "UNKNOWN command \"DANCE\""]
    );
}

#[test]
fn renju_shows_its_forbidden_points_and_does_not_block_on_one() {
    let stones =
        "5,7,1\n8,6,2\n6,7,1\n9,5,2\n7,9,1\n10,4,2\n7,8,1\n14,14,2\n12,2,1\n11,3,2\nDONE\n";
    let [freestyle, renju] = [0, 4].map(|rule| {
        replies(&format!(
            "START 15\nINFO rule {rule}\nYXBOARD\n{stones}YXSHOWFORBID\nBOARD\n{stones}"
        ))
    });
    assert_eq!(freestyle, ["OK", "FORBID .", "7,7"]);
    assert!(renju[1] == "FORBID 0707." && renju[2] != "7,7", "{renju:?}");
}

#[test]
fn a_search_with_all_the_time_in_the_world_ends_on_yxstop_and_at_the_end_of_input() {
    let answers = talk(
        None,
        0,
        "START 15\nINFO max_memory 20000000\nINFO timeout_turn 99999999\nTURN 7,7\nYXSTOP\nTURN 0,0\n",
    );
    assert!(
        answers.len() == 3
            && answers[1..]
                .iter()
                .all(|answer| read_point(answer, Size::default()).is_ok()),
        "{answers:?}"
    );
}

#[test]
fn a_seed_repeats_a_levels_moves_and_others_vary_them() {
    let moves = |seed| talk(Some(3), seed, "START 15\nTURN 7,7\nTURN 0,0\nTURN 14,14\n");
    assert_eq!(moves(1), moves(1));
    assert!((2..8).any(|seed| moves(seed) != moves(1)));
}

#[test]
fn limits_keep_within_the_turn_the_match_and_the_memory() {
    let start = Instant::now();
    let limits = |settings: &[(&str, &str)]| {
        let mut all = Settings::new();
        settings
            .iter()
            .for_each(|(key, value)| all.set(key, value).unwrap());
        let (limits, sizes) = all.apply(Limits::default(), start);
        (
            (limits.deadline.unwrap() - start).as_millis(),
            *sizes.start(),
        )
    };
    assert_eq!(limits(&[("TIMEOUT_TURN", "130")]).0, 100);
    assert_eq!(limits(&[("TIMEOUT_TURN", "0")]).0, 0);
    assert_eq!(
        limits(&[("TIMEOUT_MATCH", "1000"), ("TIME_LEFT", "-5")]).0,
        0
    );
    assert_eq!(
        limits(&[("TIMEOUT_MATCH", "0"), ("TIME_LEFT", "0")]).0,
        4970
    );
    assert!((20..100).contains(&limits(&[("TIMEOUT_MATCH", "1000")]).0));
    assert!(limits(&[("MAX_MEMORY", "30000000"), ("THREAD_NUM", "64")]).1 < 10_000_000);

    assert!(
        limits(&[("TIME_LEFT", "100")]).1 < 1_000_000,
        "there is no time to make a large table"
    );

    let mut settings = Settings::new();
    settings.set("TIMEOUT_MATCH", "1000").unwrap();
    let total: Duration = (0..200)
        .map(|_| {
            let time = settings.apply(Limits::default(), start).0.deadline.unwrap() - start;
            settings.spend(time);
            time
        })
        .sum();
    assert!(total < Duration::from_secs(1));
}

#[test]
fn random_words_never_stop_it_answering() {
    let words = [
        "START", "5", "TURN", "BOARD", "DONE", "BEGIN", "TAKEBACK", "1,1", "2,2,1", "4,4", "INFO",
        "RULE", "4", "\u{0}", "五", "YXNBEST",
    ];
    for seed in 0..30 {
        let mut rng = StdRng::seed_from_u64(seed);
        let noise: String = (0..400)
            .flat_map(|_| {
                [
                    *words.choose(&mut rng).unwrap(),
                    if rng.random_bool(0.6) { "\n" } else { " " },
                ]
            })
            .collect();
        let input = [
            b"START 5\n",
            noise.as_bytes(),
            &[0xff; 10_000],
            b"\nDONE\nSTART 15\n",
        ]
        .concat();
        assert_eq!(
            talk(Some(4), seed, input).last().unwrap(),
            "OK",
            "seed {seed}"
        );
    }
}

#[test]
fn swap2board_proposes_three_stones_swaps_or_moves_and_the_game_goes_on() {
    let swap2 = |stones: &str, then: &str| {
        replies(&format!("START 15\nSWAP2BOARD\n{stones}DONE\n{then}")).split_off(1)
    };
    let proposal = swap2("", "").remove(0);
    let points: Vec<_> = proposal
        .split(' ')
        .map(|text| read_point(text, Size::default()).unwrap())
        .collect();
    assert!(
        points.len() == 3 && points[0] != points[1] && !points[..2].contains(&points[2]),
        "{proposal}"
    );
    assert_eq!(swap2("7,7\n0,0\n8,7\n", ""), ["SWAP"]);
    assert_eq!(swap2("7,7,1\n0,0,2\n8,7,1\n14,14,2\n7,8,1\n", ""), ["SWAP"]);
    // It takes White, and then makes five with those stones.
    let answers = swap2(
        "0,0\n7,7\n14,14\n8,7\n0,14\n",
        "TURN 14,0\nTURN 0,7\nTURN 14,3\nTURN 3,14\nTURN 3,0\nTURN 11,14\n",
    );
    assert!(
        answers[..3]
            .iter()
            .all(|it| read_point(it, Size::default()).is_ok()),
        "{answers:?}"
    );
    assert_eq!(answers.last().unwrap(), "ERROR the game is over");
    for wrong in [
        "7,7\n",
        "7,7\n7,7\n8,8\n",
        "7,7\n99,0\n8,8\n",
        "7\n1,1\n2,2\n",
    ] {
        assert!(swap2(wrong, "")[0].starts_with("ERROR"), "{wrong}");
    }
}
