//! The flags that set up a game, for the window and for `wuzi render`.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Failure;
use crate::ai::Level;
use crate::app::{App, Language, Mode, Settings, Setup, ThemeName};
use crate::game::{Color, Size};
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
        };
        let game = move_text::read(self.moves.as_deref().unwrap_or_default(), setup.size);
        let game = game.map_err(|error| Failure::Usage(format!("in --moves, {error}")))?;
        let language = self.lang.or_else(|| sys_locale::get_locales().find_map(|locale| Language::of_locale(&locale)));
        let usual = Settings::new(language.unwrap_or(Language::English));
        let settings = Settings { theme: self.theme.unwrap_or(usual.theme), move_numbers: self.numbers, ..usual };
        Ok(App::new(setup, game, settings, self.seed.unwrap_or_else(rand::random)))
    }
}

fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    named: [(&'static str, T); N],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(named.map(|(name, _)| name)).try_map(move |given| {
        named.iter().find(|(name, _)| name.eq_ignore_ascii_case(&given)).map(|&(_, value)| value).ok_or("unknown value")
    })
}

fn level(text: &str) -> Result<Level, &'static str> {
    text.parse().ok().and_then(Level::new).ok_or("give a level from 1 to 8")
}

fn size(text: &str) -> Result<Size, &'static str> {
    text.parse().ok().and_then(Size::new).ok_or("give a size from 5 to 22")
}
