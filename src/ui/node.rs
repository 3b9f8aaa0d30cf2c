//! The toolkit's types, with Wuzi's actions and drawings filled in.

use super::drawings::Drawing;
use crate::app::Action;
use crate::toolkit;

pub type Node = toolkit::node::Node<Action, Drawing>;
pub type Semantics = toolkit::semantics::Semantics<Action>;
pub type Choice = toolkit::widgets::Choice<Action, Drawing>;
pub type ChoiceOption = toolkit::widgets::ChoiceOption<Action, Drawing>;
