//! Reads what is really on the screen.

use std::fs;
use std::io::Cursor;

use tempfile::TempDir;

use super::{Desktop, Process};

// An XWD file has a header of big-endian words, a table of colours, and then the pixels as BGRX.
// These are the indices of the header's words.
const XWD_HEADER_SIZE: usize = 0;
const XWD_BITS_PER_PIXEL: usize = 11;
const XWD_BYTES_PER_LINE: usize = 12;
const XWD_COLOR_COUNT: usize = 19;
/// The size of each entry in an XWD file's table of colours.
const XWD_COLOR_BYTES: usize = 12;

/// What a point of the board shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cell {
    Black,
    White,
    Empty,
}

pub struct Screenshot {
    width: usize,
    /// Red, green and blue, row by row from the top.
    pub pixels: Vec<[u8; 3]>,
}

impl Screenshot {
    /// Returns `None` while the window is not on the screen.
    pub fn from_x11_window(desktop: &Desktop, window_id: &str) -> Option<Screenshot> {
        let dump = Process::run(desktop.command("xwd").args(["-silent", "-id", window_id]))?;
        Some(Screenshot::from_xwd(&dump))
    }

    pub fn from_weston(desktop: &Desktop) -> Screenshot {
        // The tool chooses the file's name, so it is run in an empty folder.
        let folder = TempDir::new().unwrap();
        let mut command = desktop.command("weston-screenshooter");
        Process::run(command.current_dir(&folder)).expect("weston-screenshooter failed");

        let file = fs::read_dir(&folder).unwrap().next().unwrap().unwrap();
        Screenshot::from_png(&fs::read(file.path()).unwrap())
    }

    fn from_xwd(dump: &[u8]) -> Screenshot {
        let (words, _) = dump.as_chunks();
        let header = |index: usize| u32::from_be_bytes(words[index]) as usize;
        assert_eq!(header(XWD_BITS_PER_PIXEL), 32);

        let start = header(XWD_HEADER_SIZE) + XWD_COLOR_BYTES * header(XWD_COLOR_COUNT);
        let pixels = dump[start..].chunks(4);

        Screenshot {
            width: header(XWD_BYTES_PER_LINE) / 4,
            pixels: pixels.map(|bgrx| [bgrx[2], bgrx[1], bgrx[0]]).collect(),
        }
    }

    fn from_png(file: &[u8]) -> Screenshot {
        let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        let pixels = bytes.chunks(frame.color_type.samples());

        Screenshot {
            width: frame.width as usize,
            pixels: pixels.map(|rgb| [rgb[0], rgb[1], rgb[2]]).collect(),
        }
    }

    /// Tells the stones and the wood apart by a pixel's colour. Any other colour gives `None`.
    pub fn cell_at(&self, x: usize, y: usize) -> Option<Cell> {
        match self.pixels.get(y * self.width + x)? {
            [10..90, 10..90, 10..90] => Some(Cell::Black),
            [150..=255, 150..=255, 150..=255] => Some(Cell::White),
            [140..=255, 100..=255, 40..150] => Some(Cell::Empty),
            _ => None,
        }
    }
}
