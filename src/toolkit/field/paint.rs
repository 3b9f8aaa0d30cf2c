//! Paints what is inside a field: its text, the selection and the caret.

use super::editor::text_origin;
use super::layout::FieldLayout;
use super::{Field, FieldView, text_area};
use crate::scene::{PlacedText, Pos, Rect, Rgba, Shape};
use crate::toolkit::background::Background;
use crate::toolkit::node::Placement;
use crate::toolkit::painter::Painter;

const SELECTION_OPACITY: f32 = 0.32;
/// Text that is scrolled may come this near to the field's edge, in design units.
const CLIP_INSET: f32 = 4.0;

pub fn paint(painter: &mut Painter, field: &Field, placed: Placement, opacity: f32) {
    let area = text_area(placed.rect, painter.scale);
    let clip = placed
        .rect
        .grown(-painter.pixels(CLIP_INSET))
        .intersection(placed.clip);
    let color = painter.theme.text.faded(opacity);

    let write_unscrolled = |painter: &mut Painter, content: &str, color| {
        let wrap_width = field.is_multiline.then_some(area.width);
        let layout = FieldLayout::new(content, wrap_width, painter.scale, painter.text);
        let origin = text_origin(area, &layout, field.is_multiline);
        write(painter, &layout, origin, clip, color);
    };

    let is_composing = field
        .view
        .as_ref()
        .is_some_and(|view| !view.preedit.is_empty());
    if let Some(placeholder) = &field.placeholder
        && field.text.is_empty()
        && !is_composing
    {
        write_unscrolled(painter, placeholder, painter.theme.muted);
    }

    match &field.view {
        Some(view) => {
            paint_editing_marks(painter, view, placed.rect, clip);
            write(painter, &view.layout, view.origin, clip, color);
        }
        None => write_unscrolled(painter, &field.text, color),
    }
}

fn paint_editing_marks(painter: &mut Painter, view: &FieldView, field: Rect, clip: Rect) {
    let theme = painter.theme;
    let border = painter.pixels(1.6);
    let corner = painter.pixels(Background::Field.corner());
    painter.add(Shape::bordered(
        field,
        corner,
        Rgba::CLEAR,
        border,
        theme.accent,
    ));

    let underline_width = painter.pixels(1.0);
    let mut fill = |rect: Rect, color| {
        let visible = rect.outer_pixels().intersection(clip);
        if !visible.is_empty() {
            painter.add(Shape::rounded(visible, 0.0, color));
        }
    };

    for &rect in &view.selection {
        fill(rect, theme.accent.faded(SELECTION_OPACITY));
    }
    for rect in &view.preedit {
        let top = rect.bottom() - underline_width;
        fill(
            Rect::new(rect.x, top, rect.width, underline_width),
            theme.text,
        );
    }
    if view.selection.is_empty() {
        fill(view.caret, theme.text);
    }
}

fn write(painter: &mut Painter, layout: &FieldLayout, origin: Pos, clip: Rect, color: Rgba) {
    for (text, top) in &layout.paragraphs {
        let [width, height] = painter.text.measure(text);
        let rect = Rect::new(origin.x, origin.y + top, width, height);

        if !text.content.is_empty() && rect.overlaps(clip) {
            painter.layer.texts.push(PlacedText {
                text: text.clone(),
                rect,
                clip,
                color,
            });
        }
    }
}
