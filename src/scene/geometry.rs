//! Points and rectangles. The y axis points down.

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
    /// A clip rectangle that cuts nothing off.
    pub const EVERYWHERE: Rect = Rect::new(-65_536.0, -65_536.0, 131_072.0, 131_072.0);

    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Rect {
        Rect {
            x,
            y,
            width,
            height,
        }
    }

    /// The rectangle is empty if its edges have crossed.
    pub fn from_edges(left: f32, top: f32, right: f32, bottom: f32) -> Rect {
        Rect::new(left, top, (right - left).max(0.0), (bottom - top).max(0.0))
    }

    pub fn centred(centre: Pos, width: f32, height: f32) -> Rect {
        let left = centre.x - width / 2.0;
        let top = centre.y - height / 2.0;
        Rect::new(left, top, width, height)
    }

    /// The square that encloses this circle.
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

    pub fn area(self) -> f32 {
        self.width * self.height
    }

    pub fn is_empty(self) -> bool {
        self.width <= 0.0 || self.height <= 0.0
    }

    /// The left and top edges are inside the rectangle, and the other two are outside.
    pub fn contains(self, pos: Pos) -> bool {
        (self.x..self.right()).contains(&pos.x) && (self.y..self.bottom()).contains(&pos.y)
    }

    /// Whether all of `inner` lies inside this rectangle.
    pub fn holds(self, inner: Rect) -> bool {
        let holds_columns = self.x <= inner.x && inner.right() <= self.right();
        holds_columns && self.y <= inner.y && inner.bottom() <= self.bottom()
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

    /// Moves every edge outwards by `margin`, or inwards if that is negative.
    pub fn grown(self, margin: f32) -> Rect {
        Rect::from_edges(
            self.x - margin,
            self.y - margin,
            self.right() + margin,
            self.bottom() + margin,
        )
    }

    pub fn intersection(self, other: Rect) -> Rect {
        Rect::from_edges(
            self.x.max(other.x),
            self.y.max(other.y),
            self.right().min(other.right()),
            self.bottom().min(other.bottom()),
        )
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Rect) -> Rect {
        Rect::from_edges(
            self.x.min(other.x),
            self.y.min(other.y),
            self.right().max(other.right()),
            self.bottom().max(other.bottom()),
        )
    }

    /// The smallest rectangle of whole pixels that holds this one.
    pub fn outer_pixels(self) -> Rect {
        Rect::from_edges(
            self.x.floor(),
            self.y.floor(),
            self.right().ceil(),
            self.bottom().ceil(),
        )
    }

    /// A rectangle in the middle of this one, with its corner on a whole pixel.
    pub fn centre_on_pixels(self, width: f32, height: f32) -> Rect {
        let exact = Rect::centred(self.centre(), width, height);
        Rect::new(exact.x.floor(), exact.y.floor(), width, height)
    }

    /// Cuts out `hole`, and returns the four strips around it. Some of them may be empty.
    pub fn without(self, hole: Rect) -> [Rect; 4] {
        let above = Rect::from_edges(self.x, self.y, self.right(), hole.y);
        let left = Rect::from_edges(self.x, hole.y, hole.x, hole.bottom());
        let right = Rect::from_edges(hole.right(), hole.y, self.right(), hole.bottom());
        let below = Rect::from_edges(self.x, hole.bottom(), self.right(), self.bottom());

        [above, left, right, below].map(|strip| strip.intersection(self))
    }
}
