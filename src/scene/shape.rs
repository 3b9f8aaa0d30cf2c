//! The shapes that a scene is made of.

use super::{Handwriting, Lens, LensShadow, Pos, PrintedDisc, Rect, Rgba, Slab};

/// A blur has faded to nothing at this many standard deviations from the edge. What
/// `shaders/soft.wgsl` receives is that distance, and not the deviation.
const BLUR_REACH: f32 = 2.65;

/// A glow is a blurred disc. Its edge lies this share of the glow's spread outside the hole.
const GLOW_EDGE_SHARE: f32 = 0.3;
/// The blur of a glow takes the rest of its spread.
const GLOW_BLUR_SHARE: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub rect: Rect,
    /// Nothing is drawn outside this rectangle, which must be whole pixels.
    pub clip: Rect,
    pub style: ShapeStyle,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShapeStyle {
    /// A rounded box. Discs, rings and lines are boxes too.
    Box {
        /// The radius of the corners.
        corner: f32,
        /// The box is turned clockwise about its centre by this many radians.
        angle: f32,
        fill: Rgba,
        /// The width of the border, which lies inside the edge.
        border: f32,
        border_color: Rgba,
    },
    /// A blurred rounded box, for shadows and glows.
    Soft {
        corner: f32,
        /// How far the blur spreads beyond the edge.
        reach: f32,
        /// The radius of a disc at the centre that is left undrawn.
        hole: f32,
        color: Rgba,
    },
    /// A tube lamp that brightens what lies within its reach, up to twice.
    Light {
        /// From the shape's centre to one end of the tube.
        arm: Pos,
        reach: f32,
        color: Rgba,
    },
    /// Light that spills from under the disc that fills the shape's rectangle.
    Halo {
        reach: f32,
        color: Rgba,
        /// The colour right at the disc's edge.
        core: Rgba,
    },
    Slab(Slab),
    Lens(Lens),
    LensShadow(LensShadow),
    PrintedDisc(PrintedDisc),
    Handwriting(Handwriting),
}

impl Shape {
    pub fn new(rect: Rect, style: ShapeStyle) -> Shape {
        Shape {
            rect,
            clip: Rect::EVERYWHERE,
            style,
        }
    }

    pub fn bordered(rect: Rect, corner: f32, fill: Rgba, border: f32, border_color: Rgba) -> Shape {
        let style = ShapeStyle::Box {
            corner,
            angle: 0.0,
            fill,
            border,
            border_color,
        };
        Shape::new(rect, style)
    }

    pub fn rounded(rect: Rect, corner: f32, fill: Rgba) -> Shape {
        Shape::bordered(rect, corner, fill, 0.0, fill)
    }

    pub fn disc(centre: Pos, radius: f32, fill: Rgba) -> Shape {
        Shape::rounded(Rect::around(centre, radius), radius, fill)
    }

    pub fn ring(centre: Pos, outer_radius: f32, width: f32, color: Rgba) -> Shape {
        let rect = Rect::around(centre, outer_radius);
        Shape::bordered(rect, outer_radius, Rgba::CLEAR, width, color)
    }

    /// A line with round ends.
    pub fn line(from: Pos, to: Pos, width: f32, color: Rgba) -> Shape {
        let centre = Pos::new(from.x.midpoint(to.x), from.y.midpoint(to.y));
        let length = from.distance(to) + width;

        let style = ShapeStyle::Box {
            corner: width / 2.0,
            angle: (to.y - from.y).atan2(to.x - from.x),
            fill: color,
            border: 0.0,
            border_color: color,
        };
        Shape::new(Rect::centred(centre, length, width), style)
    }

    /// A rounded box that is blurred with a standard deviation of `blur`.
    pub fn shadow(rect: Rect, corner: f32, blur: f32, color: Rgba) -> Shape {
        let style = ShapeStyle::Soft {
            corner,
            reach: BLUR_REACH * blur,
            hole: 0.0,
            color,
        };
        Shape::new(rect, style)
    }

    /// Light that reaches `spread` beyond a disc, and leaves the disc itself alone.
    pub fn glow(centre: Pos, radius: f32, spread: f32, color: Rgba) -> Shape {
        let edge_radius = radius + GLOW_EDGE_SHARE * spread;

        let style = ShapeStyle::Soft {
            corner: edge_radius,
            reach: GLOW_BLUR_SHARE * spread,
            hole: radius,
            color,
        };
        Shape::new(Rect::around(centre, edge_radius), style)
    }

    /// A tube lamp between two positions.
    pub fn light(from: Pos, to: Pos, reach: f32, color: Rgba) -> Shape {
        let arm = Pos::new((to.x - from.x) / 2.0, (to.y - from.y) / 2.0);
        let rect = Rect::around(from, reach).union(Rect::around(to, reach));

        Shape::new(rect, ShapeStyle::Light { arm, reach, color })
    }

    /// Gives a box a border inside its edge. Other shapes stay as they are.
    pub fn outlined(mut self, width: f32, color: Rgba) -> Shape {
        if let ShapeStyle::Box {
            border,
            border_color,
            ..
        } = &mut self.style
        {
            *border = width;
            *border_color = color;
        }

        self
    }

    /// Turns a box clockwise about its centre. Other shapes stay as they are.
    pub fn turned(mut self, radians: f32) -> Shape {
        if let ShapeStyle::Box { angle, .. } = &mut self.style {
            *angle += radians;
        }

        self
    }

    /// Narrows the shape's clip to what also lies in `clip`.
    pub fn clipped(self, clip: Rect) -> Shape {
        Shape {
            clip: self.clip.intersection(clip),
            ..self
        }
    }

    /// Multiplies the shape's opacity by `factor`. A slab ignores it.
    pub fn faded(mut self, factor: f32) -> Shape {
        match &mut self.style {
            ShapeStyle::Box {
                fill, border_color, ..
            } => {
                *fill = fill.faded(factor);
                *border_color = border_color.faded(factor);
            }
            ShapeStyle::Halo { color, core, .. } => {
                *color = color.faded(factor);
                *core = core.faded(factor);
            }
            ShapeStyle::Soft { color, .. }
            | ShapeStyle::Light { color, .. }
            | ShapeStyle::LensShadow(LensShadow { color, .. })
            | ShapeStyle::Handwriting(Handwriting { color, .. }) => *color = color.faded(factor),
            ShapeStyle::Lens(Lens { opacity, .. })
            | ShapeStyle::PrintedDisc(PrintedDisc { opacity, .. }) => *opacity *= factor,
            ShapeStyle::Slab(_) => {}
        }

        self
    }

    /// The pixels that the shape may touch.
    pub fn bounds(&self) -> Rect {
        let extent = match self.style {
            ShapeStyle::Box { angle, .. } if angle != 0.0 => {
                rotated_bounds(self.rect, angle).grown(1.0)
            }
            ShapeStyle::Soft { reach, .. } | ShapeStyle::Halo { reach, .. } => {
                self.rect.grown(reach)
            }
            ShapeStyle::LensShadow(shadow) => shadow.extent(self.rect),
            _ => self.rect,
        };

        extent.outer_pixels().intersection(self.clip)
    }
}

/// The upright rectangle that holds `rect` once it is turned about its centre.
fn rotated_bounds(rect: Rect, angle: f32) -> Rect {
    let sin = angle.sin().abs();
    let cos = angle.cos().abs();

    let width = rect.width * cos + rect.height * sin;
    let height = rect.width * sin + rect.height * cos;
    Rect::centred(rect.centre(), width, height)
}
