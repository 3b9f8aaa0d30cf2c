use super::*;
use crate::game::{Color, NodeId, Rule};
use crate::testing::point;

#[test]
fn psq_gives_its_size_its_moves_and_its_league() {
    let record =
        clean("Piskvorky 20x20, 11:11, 0\n1,1,0\n20,2\nONE.zip\nTWO.zip\n-1\n2,Standard1\n");
    assert_eq!(
        (moves(&record).as_str(), record.size.lines(), record.rule),
        ("a20 t19", 20, Rule::Standard)
    );
    assert_eq!(
        (
            record.root_property("GN").unwrap().as_str(),
            record.player(Color::Black)
        ),
        ("ONE.zip – TWO.zip", None)
    );
    let damaged = reading("Piskvorky 15x15, 11:11, 0\n8,8,0\n9;9;0\n7,7,0\n");
    assert_eq!(
        (moves(&damaged.games[0]).as_str(), damaged.warnings),
        ("h8", vec![Warning::Unread(Location::Line(3))])
    );
    assert!(refusal("Piskvorky 30x20, 11:11, 0").contains("not a square board"));
}

#[test]
fn c5_gives_its_teams_and_result_whatever_their_names_hold() {
    let record = clean(
        "{[C5][B(A,1) 队][W; 队][后手胜][2020.08.01 9:30 某地][某赛];B(H,8)MARK[-2];W(A,15)}",
    );
    assert_eq!(
        (moves(&record).as_str(), record.winner()),
        ("h8 a15", Some(Winner::Color(Color::White)))
    );
    assert_eq!(
        ["PB", "DT", "PC"].map(|name| record.root_property(name).unwrap()),
        ["B(A,1) 队", "2020-08-01", "某地"]
    );
    assert!(
        refusal("{[C5][a][b];B(H,8);\nX(H,9)}").starts_with("line 2: \"X(H,9)\" is not a point")
    );
}

#[test]
fn playok_follows_swaps_and_offers() {
    let tags = "[Black \"one\"]\n[White \"two\"]\n[Result \"0-1\"]\n\n";
    let offers = clean(format!(
        "{tags}1. h8 -- 2. i9 -- 3. j10 white 4. -- g7 5. f6 -- 6. k8 f6 7. -- a1 0-1"
    ));
    assert_eq!(
        (moves(&offers).as_str(), offers.rule),
        ("h8 i9 j10 g7 f6 a1", Rule::Renju)
    );
    let swapped = clean(format!("{tags}1. h8 -- 2. i9 -- 3. j10 black 4. g7 f6 0-1"));
    assert_eq!(
        (moves(&swapped).as_str(), swapped.rule),
        ("h8 i9 j10 g7 f6", Rule::Freestyle)
    );
    for (record, black, winner) in [
        (offers, "one", Color::White),
        (swapped, "two", Color::Black),
    ] {
        assert_eq!(
            (
                record.player(Color::Black).unwrap().as_str(),
                record.winner()
            ),
            (black, Some(Winner::Color(winner)))
        );
    }
    assert_eq!(
        reading(format!("{tags}1. h8 i9\n{tags}1. a1 b2"))
            .games
            .len(),
        2
    );
    assert!(refusal(format!("{tags}1. e4 e5 2. Nf3")).starts_with("line 5: \"nf3\""));
}

#[test]
fn renlib_gives_its_tree_comments_labels_and_marks() {
    let nodes =
        b"\0\0\x78\x18T\x08x]\0\0\x68\x81\0\x01A\0\0\0\x01\x40\x69\xc3\0\x01\xd0\xc7\0\0\xef\x40\n";
    let record = clean(library(nodes));
    let first = record.first_child(NodeId::ROOT).unwrap();
    assert_eq!(
        (moves(&record).as_str(), record.leaves()),
        ("h8 h9 pass a15", 2)
    );
    assert_eq!(record.comment(first).unwrap(), "T\nx]");
    let label = |text: &str| Mark::Label(text.to_owned());
    assert_eq!(
        record.marks(first),
        [
            (point("h8"), Mark::Triangle),
            (point("h9"), label("A")),
            (point("i9"), label("星"))
        ]
    );
    assert_eq!(moves(&clean(b"\x78\0\x68\0\x69\x40")), "h8 h9 i9");
    assert_eq!(
        reading(library(b"\x78\0\x68\x80\x69")).warnings,
        [Warning::Truncated]
    );
    assert_eq!(
        reading(library(b"\x78\x40\x68\x40")).warnings,
        [Warning::Unread(Location::Byte(23))]
    );
}

#[test]
fn move_text_is_read_however_it_is_typed() {
    for text in [
        "h8i9j10",
        " H8, I9;J10\r\n",
        "1. h8 2. i9 3. j10 1-0",
        "1.h8 i9 2.j10",
        "Ｈ８，ｉ９、ｊ１０",
        "Moves: h8-i9-j10",
        "Round 2\nh8\ni9\nj10",
        "See https://v2.example.org/a1/board?size=15&moves=h8i9j10#top",
        "https://example.org/#/H8%2Ci9%2Cj10",
    ] {
        assert_eq!(moves(&clean(text)), "h8 i9 j10", "{text}");
    }
    assert_eq!(reading("D13 study\nh8 i9").warnings, [Warning::Title(1)]);
}

#[test]
fn moves_for_a_game_must_all_be_legal() {
    for (text, expected) in [
        (
            "h8h8",
            "move 2 (h8) cannot be played on 15x15: that point is taken",
        ),
        (
            "h8 z9",
            "move 2 (z9) cannot be played on 15x15: it is off the board",
        ),
        ("h8 hello", "move 2: \"hello\" is not a point"),
        ("h8 9 i9", "move 2: \"9\" is not a point"),
        ("h8 pass", "move 2: \"pass\" is not a point"),
        (
            "a1b1a2b2a3b3a4b4a5b5",
            "move 10 (b5) cannot be played on 15x15: the game is already over",
        ),
    ] {
        let error = move_text::play(text, crate::testing::game("").into())
            .unwrap_err()
            .to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn in_every_format_an_impossible_move_ends_the_game_with_a_warning_that_names_it() {
    let (taken, off) = ("that point is taken", "it is off the board");
    for (file, name, cause) in [
        (&b"h8 i9 h8 j10"[..], "h8", taken),
        (b"h8 i9 z9 j10", "z9", off),
        (b"(;B[hh];W[ig];B[hh];W[jf])", "h8", taken),
        (b"(;B[hh];W[ig];B[zz];W[yy])", "B[zz]", off),
        (
            b"Piskvorky 15x15, 11:11, 0\n8,8\n9,7\n0,-1,5\n1,1",
            "0,-1,5",
            off,
        ),
        (b"{[C5];B(H,8);W(I,9);B(H,16);W(A,1)}", "B(H,16)", off),
        (b"[Site \"?\"]\n1. h8 i9 2. i9 a1", "i9", taken),
        (&library(b"\x78\0\x69\0\xf1\0\x01\x40"), "0xf1", off),
    ] {
        let ParsedFile { games, warnings } = reading(file);
        assert_eq!(moves(&games[0]), "h8 i9");
        assert_eq!(
            warnings[0].to_string(),
            format!("move 3 ({name}) cannot be played: {cause}; its line stops there")
        );
    }
}

#[test]
fn what_is_no_record_is_refused() {
    for file in [
        &b""[..],
        b"Dear Sir",
        b"Notes\nsee\nb2",
        b"for (;;) {}",
        b"for (; i < n; i++) a[i] = 0;",
        b"xylophones\n",
        b"https://example.org/v2/",
        b"{\"moves\": 3}",
        include_bytes!("../../../assets/wuzi.png"),
        include_bytes!("../../../LICENSE"),
        include_bytes!("../../../Cargo.toml"),
        include_bytes!("../../../assets/fonts/WuziSans-Bold.otf"),
    ] {
        assert!(
            refusal(file).starts_with("it is not a game record"),
            "{}",
            String::from_utf8_lossy(file)
        );
    }
    assert!(refusal("h8 i9 oops\nj10 k11").starts_with("move 3: \"oops\""));
    assert!(refusal("x86").starts_with("move 1: \"x86\""));
}

#[test]
fn a_long_reading_tells_its_progress_and_can_be_stopped() {
    let file = library(&[b"\0\0".repeat(200_000), b"\0\x40".to_vec()].concat());
    let mut shares = Vec::new();
    let reading = read_with_progress(&file, ReadOptions::default(), &mut |share| {
        (shares.push(share), true).1
    })
    .unwrap();
    assert!(
        shares.len() == 3 && shares.is_sorted() && shares[2] > 0.9,
        "{shares:?}"
    );
    assert_eq!(reading.games[0].main_moves().count(), 200_000);
    assert_eq!(
        read_with_progress(&file, ReadOptions::default(), &mut |_| false)
            .unwrap_err()
            .kind,
        RecordErrorKind::Stopped
    );
}

#[test]
fn writing_warns_of_what_the_format_cannot_hold() {
    let losses = |text: &str, format| write(&reading(text).games, format);
    let rich = "(;RU[Renju]DT[2020]AB[hh][ii];B[aa]C[x](;W[bb])(;W[cc]))(;)";
    let common = [
        ExportLoss::OtherGames,
        ExportLoss::Variations,
        ExportLoss::Comments,
        ExportLoss::Facts,
    ];
    assert_eq!(
        losses(rich, Format::Moves),
        (
            "h8b14i7 pass a15 pass\n".to_owned(),
            [&common[..], &[ExportLoss::SizeAndRule, ExportLoss::SetUp]].concat()
        )
    );
    assert_eq!(
        losses(rich, Format::Psq).1,
        [&common[..], &[ExportLoss::SetUp, ExportLoss::Pass]].concat()
    );
    assert_eq!(
        [
            losses(rich, Format::Sgf).1,
            losses("h8i9", Format::Psq).1,
            losses("h8i9", Format::Moves).1
        ],
        [[]; 3]
    );
}
