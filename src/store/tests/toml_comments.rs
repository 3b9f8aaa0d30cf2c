//! A save keeps the comments, the layout and the key order of a file that the user has edited.

use super::home::Home;
use crate::model::{GameSetup, Settings, ThemeName};

fn settings_after(original: &str, change: impl FnOnce(&mut Settings)) -> String {
    let home = Home::new();
    home.write(&home.folders().settings(), original);
    home.save_settings(change)
}

#[test]
fn only_the_changed_values_are_replaced() {
    let original = "\
# My settings

volume   =   40   # Quiet, for the office.
  'theme' = 'contrast'
language='zh' # 中文

# Leave this alone.
version = 2
# The end.
";

    let text = settings_after(original, |settings| {
        settings.volume = 25;
        settings.theme = ThemeName::Light;
    });

    let expected = original
        .replace("40", "25")
        .replace("'contrast'", "\"light\"");
    assert_eq!(text, expected);
}

#[test]
fn a_new_key_goes_last_if_the_user_has_ordered_the_keys() {
    let original = "volume = 40\nversion = 2 # No line end follows.";

    let text = settings_after(original, |settings| settings.muted = true);

    assert_eq!(text, format!("{original}\nmuted = true\n"));
}

#[test]
fn a_heading_stays_at_the_top() {
    let original = "# My settings\nversion = 2\n";

    let text = settings_after(original, |settings| settings.muted = true);

    assert_eq!(text, format!("{original}muted = true\n"));
}

#[test]
fn a_new_key_does_not_come_between_a_comment_and_its_key() {
    let original = "muted = true\n# Leave this alone.\nversion = 2\n";

    let text = settings_after(original, |settings| settings.teaching = true);

    let expected = "muted = true\nteaching = true\n# Leave this alone.\nversion = 2\n";
    assert_eq!(text, expected);
}

#[test]
fn dotted_keys_keep_their_order() {
    let original = "a.z = 1\na.b = 2\nversion = 2\n";

    let text = settings_after(original, |settings| settings.volume = 25);

    assert_eq!(text, format!("{original}volume = 25\n"));
}

#[test]
fn the_comments_above_a_removed_key_stay() {
    let home = Home::new();
    let plain = home.save_session(GameSetup::default());
    let original = format!("# First\nclock = '10+5'\n{plain}# Last\nopening = 'rif'\n");
    home.write(&home.folders().session(), original);

    let text = home.save_session(GameSetup::default());

    assert_eq!(text, format!("# First\n{plain}# Last\n"));
}
