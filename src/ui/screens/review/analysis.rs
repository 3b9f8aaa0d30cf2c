//! The card of the live analysis: the engine's lines or a tool's findings, and the tools.

use std::rc::Rc;

use crate::app::{
    AnalysisAction, AnalysisTool, AppAction, Dialog, EngineRole, LiveAnalysis, Review,
};
use crate::coach::{Answer, BestLines, EngineLine};
use crate::toolkit::background::Background;
use crate::toolkit::icons::Icon;
use crate::toolkit::label::{BODY, CAPTION, SMALL, STRONG};
use crate::toolkit::semantics::{Id, Role};
use crate::toolkit::widgets::{busy_dots, elided, icon, label};
use crate::ui::node::Node;
use crate::ui::phrases::{self, analysis as words};
use crate::ui::screens::context::ViewContext;
use crate::ui::screens::shared::buttons;

const PADDING: f32 = 8.0;
const GAP: f32 = 4.0;
const CONTROL_HEIGHT: f32 = 26.0;
const LINE_HEIGHT: f32 = 25.0;
/// A tool's findings get this many lines of text.
const TEXT_LINES: u8 = 4;
const TEXT_HEIGHT: f32 = 90.0;

/// It does not depend on what the engine finds, so that the tree under the card stays still.
pub fn height(analysis: &LiveAnalysis) -> f32 {
    let controls = if has_exclusion_row(analysis) {
        3.0
    } else {
        2.0
    };
    2.0 * PADDING + body_height(analysis) + controls * (CONTROL_HEIGHT + GAP)
}

fn body_height(analysis: &LiveAnalysis) -> f32 {
    if shows_text(analysis) {
        TEXT_HEIGHT
    } else {
        analysis.line_count as f32 * LINE_HEIGHT
    }
}

/// A tool and another engine answer in words, and not with lines.
fn shows_text(analysis: &LiveAnalysis) -> bool {
    analysis.tool.is_some() || analysis.engine.is_some()
}

fn has_exclusion_row(analysis: &LiveAnalysis) -> bool {
    analysis.tool.is_none() && (analysis.is_excluding || !analysis.excluded.is_empty())
}

pub fn card(review: &Review, cx: &ViewContext) -> Node {
    let analysis = review.analysis();

    let body = match &analysis.answer {
        Some(Answer::BestLines(best)) if !best.lines.is_empty() => lines(best, analysis, cx),
        _ => {
            let max_lines = if shows_text(analysis) { TEXT_LINES } else { 1 };
            let text = elided(&summary(review, cx), BODY, max_lines);
            Node::column(0.0, [text]).padded(6.0, 2.0)
        }
    };
    let exclusions = has_exclusion_row(analysis).then(|| exclusion_row(analysis, cx));

    Node::column(
        GAP,
        [heading(review, cx), body.height(body_height(analysis))],
    )
    .with(exclusions)
    .with(tools(analysis, cx))
    .padded(PADDING, PADDING)
    .on(Background::Card)
}

/// The answer in a sentence or two.
pub fn summary(review: &Review, cx: &ViewContext) -> Rc<str> {
    words::summary(
        cx.translations,
        review.cursor().position(),
        review.analysis(),
    )
}

fn heading(review: &Review, cx: &ViewContext) -> Node {
    let analysis = review.analysis();
    let title = match (analysis.tool, &analysis.answer) {
        (Some(tool), _) => cx.text(words::tool_title_key(tool)),
        (None, Some(Answer::BestLines(best))) if best.depth > 0 => {
            words::effort(cx.translations, best)
        }
        (None, _) => match &analysis.engine {
            Some(file) => file.name().into(),
            None => cx.text("analysis"),
        },
    };
    let title = Node::row(0.0, [elided(&title, CAPTION, 1)]).padded(6.0, 0.0);
    let row = Node::row(GAP, [title.wide()]).height(CONTROL_HEIGHT);

    if analysis.tool.is_some() {
        let is_over = review.cursor().position().outcome().is_some();
        return row.with((!analysis.is_finished && !is_over).then(busy_dots));
    }

    let open_list = AppAction::Open(Dialog::Engines(EngineRole::Analyst));
    let choose = cx.icon_button("choose-analyst", Icon::Robot, open_list);
    let row = row.with(choose.square(CONTROL_HEIGHT));
    if analysis.engine.is_some() {
        return row;
    }

    let step = |key, symbol, count| {
        cx.custom_button(key, icon(symbol), AnalysisAction::SetLineCount(count))
            .square(CONTROL_HEIGHT)
            .enabled(LiveAnalysis::LINE_COUNTS.contains(&count))
    };
    row.with(step("fewer-lines", Icon::Minus, analysis.line_count - 1))
        .with(step("more-lines", Icon::Plus, analysis.line_count + 1))
}

fn lines(best: &BestLines, analysis: &LiveAnalysis, cx: &ViewContext) -> Node {
    let row = |index: usize| match best.lines.get(index) {
        Some(line) => line_row(line, index as u32, analysis, cx),
        None => Node::empty(),
    };

    // The rows share out the height, which their own heights would exceed once they are rounded.
    Node::column(0.0, (0..analysis.line_count).map(|index| row(index).tall()))
}

/// Pressing the row switches its line on the board on or off.
fn line_row(line: &EngineLine, index: u32, analysis: &LiveAnalysis, cx: &ViewContext) -> Node {
    let point = line.candidate.point();
    let on = analysis.preview == Some(point);

    let first_move = phrases::game::point_name(point);
    let outlook = words::outlook(cx.translations, line);
    let later_moves = words::points(line.candidate.line[1..].iter().copied());
    let name = format!("{first_move} {outlook} {later_moves}");

    let outlook = match line.ending {
        Some(_) => label(outlook, BODY),
        None => label(outlook, BODY).width(32.0),
    };
    let parts = [
        label(first_move, STRONG).width(34.0),
        outlook,
        elided(&later_moves, CAPTION, 1),
    ];

    Node::row(8.0, parts)
        .padded(6.0, 0.0)
        .on(Background::list_row(on))
        .with_semantics(Id("choice", index), Role::Switch { on }, name.into())
        .with_action(AnalysisAction::Preview(point))
}

fn exclusion_row(analysis: &LiveAnalysis, cx: &ViewContext) -> Node {
    let text = if analysis.excluded.is_empty() {
        cx.text("click-to-exclude")
    } else {
        let points = words::points(analysis.excluded.iter().copied());
        cx.fill("excluded-points", [("points", points.into())])
    };
    let text = Node::row(0.0, [elided(&text, CAPTION, 1)]).padded(6.0, 0.0);
    let clear = cx.small_button("clear", AnalysisAction::ClearExcluded);

    Node::row(GAP, [text.wide()])
        .with((!analysis.excluded.is_empty()).then_some(clear))
        .height(CONTROL_HEIGHT)
}

fn tools(analysis: &LiveAnalysis, cx: &ViewContext) -> Node {
    let toggle = |key, on, action| {
        buttons::toggle(key, cx.text(key), SMALL, on, action, cx)
            .padded(9.0, 0.0)
            .height(CONTROL_HEIGHT)
    };
    let tool = |key, tool| {
        toggle(
            key,
            analysis.tool == Some(tool),
            AnalysisAction::ToggleTool(tool),
        )
    };

    let buttons = [
        tool("vcf", AnalysisTool::Vcf),
        tool("vct", AnalysisTool::Vct),
        tool("defences", AnalysisTool::Defences).wide(),
        toggle(
            "exclude",
            analysis.is_excluding,
            AnalysisAction::ToggleExcluding,
        )
        .enabled(analysis.engine.is_none())
        .wide(),
    ];
    Node::row(GAP, buttons)
}
