use super::{Pos, Rect, Rgba};

/// A blur has faded to nothing this many standard deviations out. `shaders/soft.wgsl` is given the product.
const BLUR_REACH: f32 = 2.65;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub rect: Rect,
    /// Whole pixels.
    pub clip: Rect,
    pub style: ShapeStyle,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShapeStyle {
    /// A rounded box, turned clockwise by `angle`. Discs, rings and lines are boxes too.
    Box {
        corner: f32,
        angle: f32,
        fill: Rgba,
        border: f32,
        border_color: Rgba,
    },
    /// A blurred rounded box, for shadows and glows, less a disc of radius `hole` at its centre.
    Soft {
        corner: f32,
        reach: f32,
        hole: f32,
        color: Rgba,
    },
    /// A lens-shaped disc lit from the upper left. `seed` turns and spaces its grain.
    LitDisc {
        material: Material,
        seed: f32,
        opacity: f32,
    },
    /// Opaque.
    Wood { light: Rgba, dark: Rgba },
    /// Opaque, from the top left to the bottom right.
    Gradient { from: Rgba, to: Rgba },
    /// The scene's lit shapes, with rounded corners. The rectangle must be their area.
    LinearLayer { corner: f32 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material {
    pub color: Rgba,
    /// The colour of its highlight, whose alpha is its strength.
    pub sheen: Rgba,
    /// The depth of its growth lines, from 0 to 1.
    pub grain: f32,
}

impl Shape {
    pub fn new(rect: Rect, look: ShapeStyle) -> Shape {
        Shape {
            rect,
            clip: Rect::EVERYWHERE,
            style: look,
        }
    }

    pub fn bordered(rect: Rect, corner: f32, fill: Rgba, border: f32, border_color: Rgba) -> Shape {
        Shape::new(
            rect,
            ShapeStyle::Box {
                corner,
                angle: 0.0,
                fill,
                border,
                border_color,
            },
        )
    }

    pub fn rounded(rect: Rect, corner: f32, fill: Rgba) -> Shape {
        Shape::bordered(rect, corner, fill, 0.0, fill)
    }

    pub fn disc(centre: Pos, radius: f32, fill: Rgba) -> Shape {
        Shape::rounded(Rect::around(centre, radius), radius, fill)
    }

    /// `radius` is the outer one.
    pub fn ring(centre: Pos, radius: f32, width: f32, color: Rgba) -> Shape {
        Shape::bordered(
            Rect::around(centre, radius),
            radius,
            Rgba::CLEAR,
            width,
            color,
        )
    }

    /// With round ends.
    pub fn line(from: Pos, to: Pos, width: f32, color: Rgba) -> Shape {
        let centre = Pos::new(from.x.midpoint(to.x), from.y.midpoint(to.y));
        let angle = (to.y - from.y).atan2(to.x - from.x);
        let look = ShapeStyle::Box {
            corner: width / 2.0,
            angle,
            fill: color,
            border: 0.0,
            border_color: color,
        };
        Shape::new(
            Rect::centred(centre, from.distance(to) + width, width),
            look,
        )
    }

    /// `blur` is the standard deviation.
    pub fn shadow(rect: Rect, corner: f32, blur: f32, color: Rgba) -> Shape {
        Shape::new(
            rect,
            ShapeStyle::Soft {
                corner,
                reach: BLUR_REACH * blur,
                hole: 0.0,
                color,
            },
        )
    }

    /// Light that spreads so far beyond a disc, and leaves the disc itself alone.
    pub fn glow(centre: Pos, radius: f32, spread: f32, color: Rgba) -> Shape {
        let corner = radius + 0.3 * spread;
        Shape::new(
            Rect::around(centre, corner),
            ShapeStyle::Soft {
                corner,
                reach: 0.7 * spread,
                hole: radius,
                color,
            },
        )
    }

    /// A box with a border inside its edge.
    pub fn outlined(mut self, width: f32, color: Rgba) -> Shape {
        if let ShapeStyle::Box {
            border,
            border_color,
            ..
        } = &mut self.style
        {
            (*border, *border_color) = (width, color);
        }
        self
    }

    pub fn clipped(self, clip: Rect) -> Shape {
        Shape {
            clip: self.clip.intersection(clip),
            ..self
        }
    }

    pub fn faded(mut self, by: f32) -> Shape {
        match &mut self.style {
            ShapeStyle::Box {
                fill, border_color, ..
            } => (*fill, *border_color) = (fill.faded(by), border_color.faded(by)),
            ShapeStyle::Soft { color, .. } => *color = color.faded(by),
            ShapeStyle::LitDisc { opacity, .. } => *opacity *= by,
            ShapeStyle::Wood { .. }
            | ShapeStyle::Gradient { .. }
            | ShapeStyle::LinearLayer { .. } => {}
        }
        self
    }

    /// The pixels that it may touch.
    pub fn bounds(&self) -> Rect {
        let reached = match self.style {
            ShapeStyle::Box { angle, .. } if angle != 0.0 => {
                let (sin, cos, Rect { width, height, .. }) =
                    (angle.sin().abs(), angle.cos().abs(), self.rect);
                Rect::centred(
                    self.rect.centre(),
                    width * cos + height * sin,
                    width * sin + height * cos,
                )
                .grown(1.0)
            }
            ShapeStyle::Soft { reach, .. } => self.rect.grown(reach),
            _ => self.rect,
        };
        reached.outer_pixels().intersection(self.clip)
    }
}
