//! SGF's brackets, with no regard to what they mean. It keeps no stack, so any depth of nesting is safe.

use super::RecordError;

pub struct Property<'a> {
    /// In upper case.
    pub name: String,
    /// With their escapes still in.
    pub values: Vec<&'a str>,
    /// Where it starts in the text.
    pub offset: usize,
}

pub struct Outline<'a> {
    pub games: usize,
    /// Of the first game, as is `main_line`.
    pub leaves: usize,
    pub main_line: Vec<Property<'a>>,
}

/// Where the first game starts. Anything may stand before it.
pub fn start(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(offset, _)| offset).find(|&offset| text[offset + 1..].trim_start().starts_with(';'))
}

pub fn error_at(text: &str, offset: usize, cause: String) -> RecordError {
    RecordError::Sgf { line: 1 + text[..offset].matches('\n').count(), cause }
}

pub fn outline(text: &str, first: usize) -> Result<Outline<'_>, RecordError> {
    let (mut outline, mut next_game) = (Outline { games: 0, leaves: 0, main_line: Vec::new() }, Some(first));
    while let Some(offset) = next_game {
        outline.games += 1;
        let end = read_game(text, offset, &mut outline)?;
        next_game = start(&text[end..]).map(|offset| end + offset);
    }
    Ok(outline)
}

/// Returns where the game ends.
fn read_game<'a>(text: &'a str, start: usize, outline: &mut Outline<'a>) -> Result<usize, RecordError> {
    let (mut rest, mut depth, mut is_leaf) = (&text[start..], 0usize, false);
    loop {
        rest = rest.trim_start();
        let offset = text.len() - rest.len();
        let fail = |cause: &str| error_at(text, offset, cause.to_owned());
        match rest.chars().next().ok_or_else(|| fail("the file ends before the game's closing bracket"))? {
            '(' => (depth, is_leaf) = (depth + 1, true),
            ')' => {
                outline.leaves += usize::from(std::mem::take(&mut is_leaf) && outline.games == 1);
                depth -= 1;
                if depth == 0 {
                    return Ok(offset + 1);
                }
            }
            // Some programs leave it out between moves, so nothing rests on it.
            ';' => {}
            letter if letter.is_ascii_alphabetic() => {
                let property = read_property(&mut rest, offset).map_err(fail)?;
                // The main line takes the first branch each time, and so ends at the first leaf.
                outline.main_line.extend((outline.leaves == 0).then_some(property));
                continue;
            }
            other => return Err(fail(&format!("{other:?} does not belong here"))),
        }
        rest = &rest[1..];
    }
}

fn read_property<'a>(rest: &mut &'a str, offset: usize) -> Result<Property<'a>, &'static str> {
    let (word, mut after) = rest.split_at(rest.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(rest.len()));
    // Old files spell names out, as in AddBlack.
    let capitals: String = word.chars().filter(|c| !c.is_ascii_lowercase()).collect();
    let (name, mut values) = (if capitals.is_empty() { word.to_ascii_uppercase() } else { capitals }, Vec::new());
    while let Some(inside) = after.trim_start().strip_prefix('[') {
        let mut is_escaped = false;
        let closes = |c: char| {
            let was_escaped = std::mem::replace(&mut is_escaped, false);
            is_escaped = c == '\\' && !was_escaped;
            c == ']' && !was_escaped
        };
        let (value, beyond) = inside.split_once(closes).ok_or("a value lacks its closing ]")?;
        values.push(value);
        after = beyond;
    }
    *rest = after;
    if values.is_empty() { Err("a property lacks its value") } else { Ok(Property { name, values, offset }) }
}
