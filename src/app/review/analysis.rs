//! Live analysis in the Review tab: what the player asks of the position on the board, and the
//! latest answer.

use std::ops::RangeInclusive;

use crate::ai::{SolveMethod, SolveResult};
use crate::app::{Diagram, EngineTask, HighlightKind};
use crate::coach::{Answer, CoachRequest, Question};
use crate::game::{Point, Position};
use crate::gomocup::{EngineError, EngineMove};
use crate::model::EngineFile;

#[derive(Clone, Debug, PartialEq)]
pub enum AnalysisAction {
    /// Switches the analysis on or off.
    Toggle,
    SetLineCount(usize),
    /// Puts this tool in place of the best lines, or puts it away.
    ToggleTool(AnalysisTool),
    /// Switches whether a click on the board excludes a point, in place of making a move.
    ToggleExcluding,
    ClearExcluded,
    /// Shows the line that starts with this move as ghost stones, or hides it if it is shown.
    Preview(Point),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnalysisTool {
    /// Looks for a win by continuous fours.
    Vcf,
    /// Looks for a win by continuous threats.
    Vct,
    Defences,
}

pub struct LiveAnalysis {
    is_on: bool,
    pub line_count: usize,
    /// The other engine whose move takes the place of the best lines.
    pub engine: Option<EngineFile>,
    pub tool: Option<AnalysisTool>,
    pub is_excluding: bool,
    /// The position that the fields below belong to.
    position: Position,
    pub excluded: Vec<Point>,
    pub preview: Option<Point>,
    pub answer: Option<Answer>,
    pub engine_answer: Option<Result<EngineMove, EngineError>>,
    /// No better answer is coming.
    pub is_finished: bool,
}

impl LiveAnalysis {
    pub const LINE_COUNTS: RangeInclusive<usize> = 1..=10;
    const DEFAULT_LINE_COUNT: usize = 3;

    pub(super) fn new(position: Position) -> LiveAnalysis {
        LiveAnalysis {
            is_on: false,
            line_count: LiveAnalysis::DEFAULT_LINE_COUNT,
            engine: None,
            tool: None,
            is_excluding: false,
            position,
            excluded: Vec::new(),
            preview: None,
            answer: None,
            engine_answer: None,
            is_finished: false,
        }
    }

    pub(super) fn is_on(&self) -> bool {
        self.is_on
    }

    /// Only the number of lines and the engine outlast this.
    pub(super) fn stop(&mut self) {
        *self = LiveAnalysis {
            line_count: self.line_count,
            engine: self.engine.take(),
            ..LiveAnalysis::new(self.position.clone())
        };
    }

    /// Turns to the position on the board. The tool stays, so that it can follow a whole game.
    pub(super) fn follow(&mut self, position: &Position) {
        if self.position != *position {
            self.position = position.clone();
            self.excluded.clear();
            self.is_excluding = false;
            self.forget_answer();
        }
    }

    pub(super) fn update(&mut self, action: AnalysisAction) {
        let question = self.question();

        match action {
            AnalysisAction::Toggle if self.is_on => self.stop(),
            AnalysisAction::Toggle => self.is_on = true,
            AnalysisAction::SetLineCount(count) => {
                if LiveAnalysis::LINE_COUNTS.contains(&count) {
                    self.line_count = count;
                }
            }
            AnalysisAction::ToggleTool(tool) => {
                self.tool = (self.tool != Some(tool)).then_some(tool);
                self.is_excluding = false;
            }
            AnalysisAction::ToggleExcluding => {
                self.is_excluding = !self.is_excluding;
                self.tool = None;
                self.preview = None;
            }
            AnalysisAction::ClearExcluded => self.excluded.clear(),
            AnalysisAction::Preview(point) => {
                self.preview = (self.preview != Some(point)).then_some(point);
            }
        }

        if self.question() != question {
            self.forget_answer();
        }
    }

    /// Excludes an empty point from the best lines, or allows it again.
    pub(super) fn toggle_excluded(&mut self, point: Point) {
        if self.position.check_empty(point).is_err() {
            return;
        }

        if self.excluded.contains(&point) {
            self.excluded.retain(|&other| other != point);
        } else {
            self.excluded.push(point);
        }
        self.forget_answer();
    }

    pub(super) fn wanted_task(&self) -> Option<CoachRequest> {
        let is_wanted = self.position.outcome().is_none() && self.asked_engine().is_none();
        is_wanted.then(|| CoachRequest::Analyse(self.position.clone(), self.question()))
    }

    /// The other engine, unless one of Wuzi's tools is in use.
    pub fn asked_engine(&self) -> Option<&EngineFile> {
        match self.tool {
            Some(_) => None,
            None => self.engine.as_ref(),
        }
    }

    pub(super) fn wanted_engine_task(&self) -> Option<EngineTask> {
        let file = self.asked_engine()?;

        self.position.outcome().is_none().then(|| EngineTask {
            file: file.clone(),
            position: self.position.clone(),
        })
    }

    /// The protocol has no way to exclude a point.
    pub(super) fn set_engine(&mut self, engine: Option<EngineFile>) {
        if engine != self.engine {
            self.engine = engine;
            self.tool = None;
            self.excluded.clear();
            self.is_excluding = false;
            self.forget_answer();
        }
    }

    /// `None` says that the task has ended.
    pub(super) fn receive(&mut self, answer: Option<Answer>) {
        self.is_finished = answer.is_none();
        if answer.is_some() {
            self.answer = answer;
        }
    }

    /// Marks the answer on the board.
    pub(super) fn show(&self, diagram: &mut Diagram) {
        diagram.branches.clear();
        if self.is_excluding {
            diagram.placing = None;
        }

        let overlay = &mut diagram.overlay;
        if self.tool.is_none() {
            overlay.excluded = self.excluded.clone();
        }

        if let Some(Ok(reply)) = &self.engine_answer {
            overlay.pointer = Some((reply.point, HighlightKind::Chance));
        }

        match &self.answer {
            Some(Answer::BestLines(best)) => {
                let candidates = best.lines.iter().map(|line| line.candidate.clone());
                match candidates
                    .clone()
                    .find(|one| Some(one.point()) == self.preview)
                {
                    Some(previewed) => overlay.ghosts = previewed.line,
                    None => overlay.candidates.extend(candidates),
                }
            }
            Some(Answer::Win(SolveResult::Win(line))) => overlay.ghosts = line.clone(),
            Some(Answer::Defences(map)) => overlay.defences = map.verdicts.clone(),
            Some(Answer::Win(_)) | None => {}
        }
    }

    fn question(&self) -> Question {
        match self.tool {
            None => Question::BestLines {
                count: self.line_count,
                excluded: self.excluded.clone(),
            },
            Some(AnalysisTool::Vcf) => Question::Win(SolveMethod::Fours),
            Some(AnalysisTool::Vct) => Question::Win(SolveMethod::Threats),
            Some(AnalysisTool::Defences) => Question::Defences,
        }
    }

    fn forget_answer(&mut self) {
        self.answer = None;
        self.engine_answer = None;
        self.preview = None;
        self.is_finished = false;
    }
}
