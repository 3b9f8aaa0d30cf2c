//! `wuzi bench`, which times frames offscreen, from the input until the GPU has finished.

mod report;
mod window;

use std::time::Duration;

use super::{CliError, print, print_json};
use crate::app::PlayAction;
use crate::game::{Point, Size};
use crate::render::{CANVAS_FORMAT, Gpu, GpuError, RenderTarget};
use crate::ui::{Input, Viewport, WHEEL_STEP};
use report::{Report, SizeReport};
use window::{BenchWindow, Frame};

const WINDOW_SIZES: [[u32; 2]; 3] = [[1280, 720], [1920, 1080], [3840, 2160]];

/// The size from which the window grows in the worst case.
const TINY_SIZE: [u32; 2] = [64, 64];

/// The first rounds are not counted, since they build pipelines and fill caches.
const WARM_UP_ROUNDS: u32 = 3;

const MAX_ROUNDS: i64 = 100_000;
const MID_GAME_STONES: usize = 60;
const LIBRARY_GAME_STONES: usize = 40;

/// These moves follow the middle game, as columns and rows. The last gives Black a diagonal five.
const ENDING: [(u8, u8); 9] = [
    (0, 4),
    (14, 14),
    (1, 3),
    (14, 12),
    (2, 2),
    (12, 14),
    (3, 1),
    (14, 10),
    (4, 0),
];
/// This long after a winning move the room is still dimming, so the whole board is drawn again.
const INTO_THE_WIN: Duration = Duration::from_millis(300);

#[derive(clap::Args)]
pub struct Options {
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// How many frames of each kind to time at each size
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MAX_ROUNDS))]
    rounds: u32,
}

/// One frame of each kind.
struct Round {
    /// Only copying a finished frame to the target, which no frame can beat.
    floor: Frame,
    /// The pointer moves over the board in the middle of a game.
    hover: Frame,
    /// A stone is placed in that game. This is the first frame of its landing, in which the panel
    /// changes too.
    place: Frame,
    /// That game has been won, and the five are lighting up.
    win: Frame,
    /// A window with a full, numbered board is resized while all caches are empty.
    worst: Frame,
    /// A large library is scrolled.
    scroll: Frame,
}

/// The windows that are timed at one size, and the textures that they draw into.
struct Bench<'a> {
    viewport: Viewport,
    target: RenderTarget,
    tiny_target: RenderTarget,
    mid_game: BenchWindow<'a>,
    ending: BenchWindow<'a>,
    full_board: BenchWindow<'a>,
    library: BenchWindow<'a>,
}

pub fn run(options: &Options) -> Result<(), CliError> {
    let gpu = Gpu::headless()?;

    let mut frames = Vec::new();
    for size @ [width, _] in WINDOW_SIZES {
        if width <= gpu.max_texture_size() {
            let rounds = Bench::new(&gpu, size).measure(options.rounds)?;
            frames.push(SizeReport::new(size, &rounds));
        }
    }

    let report = Report {
        adapter: gpu.describe(),
        rounds: options.rounds,
        frames,
    };
    if options.json {
        print_json(&report)
    } else {
        print(&report.to_text())
    }
}

impl<'a> Bench<'a> {
    fn new(gpu: &'a Gpu, size: [u32; 2]) -> Bench<'a> {
        let viewport = Viewport { size, scale: 1.0 };

        let mut ending = BenchWindow::playing(gpu, viewport, MID_GAME_STONES);
        for (column, row) in ENDING {
            ending.act(PlayAction::Place(Point::new(column, row)));
        }

        Bench {
            viewport,
            target: RenderTarget::new(gpu, size, CANVAS_FORMAT),
            tiny_target: RenderTarget::new(gpu, TINY_SIZE, CANVAS_FORMAT),
            mid_game: BenchWindow::playing(gpu, viewport, MID_GAME_STONES),
            ending,
            full_board: BenchWindow::numbered(gpu, viewport, Size::default().area()),
            library: BenchWindow::playing(gpu, viewport, LIBRARY_GAME_STONES).with_library(),
        }
    }

    fn measure(mut self, round_count: u32) -> Result<Vec<Round>, GpuError> {
        let mut rounds = Vec::new();

        for index in 0..WARM_UP_ROUNDS + round_count {
            let hover = self.time_hover(index)?;
            let floor = self.mid_game.time_blit(&self.target)?;
            let place = self.time_place()?;
            let win = self.time_win()?;
            let worst = self.time_worst()?;
            let scroll = self.time_scroll()?;

            if index >= WARM_UP_ROUNDS {
                rounds.push(Round {
                    floor,
                    hover,
                    place,
                    win,
                    worst,
                    scroll,
                });
            }
        }

        Ok(rounds)
    }

    fn time_hover(&mut self, round_index: u32) -> Result<Frame, GpuError> {
        // The pointer walks along a row of empty points, so that every frame moves a ghost stone.
        let column = 2 + (round_index % 11) as u8;
        let pointer = self.mid_game.centre_of(Point::new(column, 1));

        // An untimed frame comes first, in which the last round's animation ends.
        self.mid_game.time_frame(&self.target, |_| {})?;

        let move_pointer = |window: &mut BenchWindow| window.handle(Input::PointerMoved(pointer));
        self.mid_game.time_frame(&self.target, move_pointer)
    }

    fn time_place(&mut self) -> Result<Frame, GpuError> {
        let window = &mut self.mid_game;
        let place = |window: &mut BenchWindow| window.act(PlayAction::Place(Point::new(2, 11)));

        window.time_frame(&self.target, |_| {})?;
        let frame = window.time_frame(&self.target, place)?;
        window.time_frame(&self.target, |window| window.act(PlayAction::Undo))?;

        Ok(frame)
    }

    fn time_win(&mut self) -> Result<Frame, GpuError> {
        let window = &mut self.ending;

        window.time_frame(&self.target, |window| window.act(PlayAction::Undo))?;
        window.time_frame(&self.target, |window| window.act(PlayAction::Redo))?;
        window.time_frame_after(INTO_THE_WIN, &self.target, |_| {})
    }

    fn time_worst(&mut self) -> Result<Frame, GpuError> {
        let tiny_viewport = Viewport {
            size: self.tiny_target.size(),
            ..self.viewport
        };

        let window = &mut self.full_board;
        window.time_frame(&self.tiny_target, |window| window.resize(tiny_viewport))?;
        window.clear_caches();
        window.time_frame(&self.target, |window| window.resize(self.viewport))
    }

    fn time_scroll(&mut self) -> Result<Frame, GpuError> {
        let scroll = |window: &mut BenchWindow| window.handle(Input::Scroll(WHEEL_STEP));
        self.library.time_frame(&self.target, scroll)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Color, Game, Outcome};

    #[test]
    fn the_ending_wins_the_middle_game() {
        let mut game = Game::without_five(MID_GAME_STONES);
        for (column, row) in ENDING {
            game.play(Point::new(column, row)).unwrap();
        }

        assert_eq!(game.outcome().and_then(Outcome::winner), Some(Color::Black));
    }
}
