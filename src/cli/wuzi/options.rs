//! The flags that set up a game, for the window and for `wuzi render`.

use crate::ai::Level;
use crate::app::{App, Language, Mode, Settings, Setup, ThemeName};
use crate::cli::Failure;
use crate::cli::values::{level, new_game, one_of, rule, size};
use crate::game::{Color, Rule, Size};
use crate::record::move_text;

#[derive(clap::Args)]
pub struct GameOptions {
    /// Play the AI, or two players at one board [default: ai]
    #[arg(long, value_parser = one_of([("ai", Mode::Ai), ("hotseat", Mode::HotSeat)]), ignore_case = true)]
    mode: Option<Mode>,
    /// Your colour against the AI; Black moves first [default: black]
    #[arg(long, value_parser = one_of([("black", Color::Black), ("white", Color::White)]), ignore_case = true)]
    side: Option<Color>,
    /// The AI's strength [default: 3]
    #[arg(long, value_name = "1-8", value_parser = level, allow_negative_numbers = true)]
    level: Option<Level>,
    /// Lines each way on the board [default: 15]
    #[arg(long, value_name = "5-22", value_parser = size, allow_negative_numbers = true)]
    size: Option<Size>,
    /// What wins [default: freestyle]
    #[arg(long, value_parser = rule(), ignore_case = true)]
    rule: Option<Rule>,
    /// Moves to start from, as in h8i9j10
    #[arg(long)]
    moves: Option<String>,
    /// The language [default: the system's]
    #[arg(long, value_parser = one_of(Language::ALL.map(|language| (language.tag(), language))), ignore_case = true)]
    lang: Option<Language>,
    /// Makes the AI answer the same moves alike in every run
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// The colours [default: dark]
    #[arg(long, value_parser = one_of(THEMES), ignore_case = true)]
    theme: Option<ThemeName>,
    /// Show move numbers on the stones
    #[arg(long)]
    numbers: bool,
}

const THEMES: [(&str, ThemeName); 3] =
    [("dark", ThemeName::Dark), ("light", ThemeName::Light), ("contrast", ThemeName::Contrast)];

impl GameOptions {
    pub fn app(&self) -> Result<App, Failure> {
        let usual = Setup::default();
        let setup = Setup {
            mode: self.mode.unwrap_or(usual.mode),
            side: self.side.unwrap_or(usual.side),
            level: self.level.unwrap_or(usual.level),
            size: self.size.unwrap_or(usual.size),
            rule: self.rule.unwrap_or(usual.rule),
        };
        let game = move_text::play(self.moves.as_deref().unwrap_or_default(), new_game(setup.size, setup.rule)?);
        let game = game.map_err(|error| Failure::Usage(format!("in --moves, {error}")))?;
        let language = self.lang.or_else(|| sys_locale::get_locales().find_map(|locale| Language::of_locale(&locale)));
        let usual = Settings::new(language.unwrap_or(Language::English));
        let settings = Settings { theme: self.theme.unwrap_or(usual.theme), move_numbers: self.numbers, ..usual };
        Ok(App::new(setup, game, settings, self.seed.unwrap_or_else(rand::random)))
    }
}
