//! The names that programs and players give to the rules.

use crate::game::Rule;
use crate::record::text::to_half_width;

/// A name that contains one of these words means this rule. The first match wins, so "no fouls"
/// comes before "fouls", and the names of the game itself come last.
const WORDS: [(Rule, &[&str]); 5] = [
    (Rule::Caro, &["caro", "ca-rô", "carô", "каро"]),
    (
        Rule::Freestyle,
        &[
            "无禁",
            "無禁",
            "freestyle",
            "free style",
            "free-style",
            "自由",
            "фристайл",
            "свободн",
        ],
    ),
    (
        Rule::Renju,
        &[
            "renju",
            "连珠",
            "連珠",
            "聯珠",
            "れんじゅ",
            "렌주",
            "рэндзю",
            "рендзю",
            "有禁",
            "禁手",
            // These opening rules are used only in renju.
            "rif",
            "yamaguchi",
            "山口",
            "ямагучи",
            "ямагути",
            "soosyrv",
            "索索夫",
            "соосырв",
            "taraguchi",
            "塔拉山口",
            "тарагучи",
            "tarannikov",
            "таранников",
            "sakata",
            "坂田",
            "jonsson",
        ],
    ),
    (Rule::Standard, &["standard", "标准", "標準", "стандарт"]),
    (
        Rule::Freestyle,
        &[
            "free",
            "gomoku",
            "гомоку",
            "五子棋",
            "五目",
            "오목",
            "piškvorky",
            "amőba",
        ],
    ),
];

/// The rules of Go, as SGF and the Go servers name them.
const GO_RULES: [&str; 10] = [
    "japanese",
    "chinese",
    "korean",
    "aga",
    "nz",
    "new zealand",
    "goe",
    "ing",
    "tromp-taylor",
    "jp",
];

/// Parses a rule's name, an opening rule that implies one, or Gomocup's number.
pub fn parse_rule(name: &str) -> Option<Rule> {
    let name = normalize(name);

    match &*name {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        // Gomocup writes 4, and Yixin-Board 2.
        "2" | "4" => Some(Rule::Renju),
        "9" => Some(Rule::Caro),
        _ => {
            let found = WORDS
                .iter()
                .find(|(_, words)| words.iter().any(|word| name.contains(word)));
            found.map(|&(rule, _)| rule)
        }
    }
}

pub fn is_go_rule(name: &str) -> bool {
    GO_RULES.contains(&&*normalize(name))
}

fn normalize(name: &str) -> String {
    to_half_width(name).trim().to_lowercase()
}
