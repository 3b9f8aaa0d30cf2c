#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pos {
    pub x: f32,
    pub y: f32,
}

impl Pos {
    pub const fn new(x: f32, y: f32) -> Pos {
        Pos { x, y }
    }

    pub fn moved(self, right: f32, down: f32) -> Pos {
        Pos::new(self.x + right, self.y + down)
    }

    pub fn distance(self, other: Pos) -> f32 {
        (self.x - other.x).hypot(self.y - other.y)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    /// The clip that cuts nothing off.
    pub const EVERYWHERE: Rect = Rect::new(-65_536.0, -65_536.0, 131_072.0, 131_072.0);

    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Rect {
        Rect {
            x,
            y,
            width,
            height,
        }
    }

    pub fn from_edges(left: f32, top: f32, right: f32, bottom: f32) -> Rect {
        Rect::new(left, top, (right - left).max(0.0), (bottom - top).max(0.0))
    }

    pub fn centred(centre: Pos, width: f32, height: f32) -> Rect {
        Rect::new(
            centre.x - width / 2.0,
            centre.y - height / 2.0,
            width,
            height,
        )
    }

    pub fn around(centre: Pos, radius: f32) -> Rect {
        Rect::centred(centre, 2.0 * radius, 2.0 * radius)
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn centre(self) -> Pos {
        Pos::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn is_empty(self) -> bool {
        self.width <= 0.0 || self.height <= 0.0
    }

    pub fn contains(self, pos: Pos) -> bool {
        (self.x..self.right()).contains(&pos.x) && (self.y..self.bottom()).contains(&pos.y)
    }

    pub fn overlaps(self, other: Rect) -> bool {
        !self.intersection(other).is_empty()
    }

    pub fn moved(self, right: f32, down: f32) -> Rect {
        Rect {
            x: self.x + right,
            y: self.y + down,
            ..self
        }
    }

    /// Larger on every side, or smaller if `by` is negative.
    pub fn grown(self, by: f32) -> Rect {
        Rect::from_edges(
            self.x - by,
            self.y - by,
            self.right() + by,
            self.bottom() + by,
        )
    }

    pub fn intersection(self, other: Rect) -> Rect {
        let (right, bottom) = (
            self.right().min(other.right()),
            self.bottom().min(other.bottom()),
        );
        Rect::from_edges(self.x.max(other.x), self.y.max(other.y), right, bottom)
    }

    pub fn union(self, other: Rect) -> Rect {
        let (right, bottom) = (
            self.right().max(other.right()),
            self.bottom().max(other.bottom()),
        );
        Rect::from_edges(self.x.min(other.x), self.y.min(other.y), right, bottom)
    }

    /// All the pixels that it touches.
    pub fn outer_pixels(self) -> Rect {
        Rect::from_edges(
            self.x.floor(),
            self.y.floor(),
            self.right().ceil(),
            self.bottom().ceil(),
        )
    }

    /// What is left without `hole`, as four strips, some of which may be empty.
    pub fn without(self, hole: Rect) -> [Rect; 4] {
        [
            Rect::from_edges(self.x, self.y, self.right(), hole.y),
            Rect::from_edges(self.x, hole.y, hole.x, hole.bottom()),
            Rect::from_edges(hole.right(), hole.y, self.right(), hole.bottom()),
            Rect::from_edges(self.x, hole.bottom(), self.right(), self.bottom()),
        ]
        .map(|strip| strip.intersection(self))
    }
}
