//! The other engines that the player has added.

use std::fmt;
use std::num::ParseIntError;
use std::path::Path;
use std::str::FromStr;

use crate::game::fnv_hash;

/// Stands for an engine in a setup and in a saved game. It leads to a program only through the
/// player's own list, so no record can name a file to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct EngineId(u64);

#[derive(Clone, Debug, PartialEq)]
pub struct EngineFile {
    pub id: EngineId,
    /// It is absolute.
    pub path: String,
}

/// What finds the moves for a seat that has no person in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Program {
    #[default]
    Wuzi,
    Engine(EngineId),
}

impl EngineFile {
    /// Returns `None` for a path that is not Unicode, which could not be stored.
    pub fn new(path: &Path) -> Option<EngineFile> {
        let path = std::path::absolute(path)
            .ok()?
            .into_os_string()
            .into_string()
            .ok()?;

        Some(EngineFile {
            id: EngineId(fnv_hash(path.bytes())),
            path,
        })
    }

    /// The file's name, without the start that Gomocup asks of every engine.
    pub fn name(&self) -> &str {
        let name = self
            .path
            .rsplit(std::path::is_separator)
            .next()
            .unwrap_or_default();
        let name = name.strip_suffix(".exe").unwrap_or(name);

        name.strip_prefix("pbrain-")
            .filter(|rest| !rest.is_empty())
            .unwrap_or(name)
    }
}

impl Program {
    pub fn engine(self) -> Option<EngineId> {
        match self {
            Program::Wuzi => None,
            Program::Engine(id) => Some(id),
        }
    }
}

impl From<Option<EngineId>> for Program {
    fn from(engine: Option<EngineId>) -> Program {
        engine.map_or(Program::Wuzi, Program::Engine)
    }
}

impl fmt::Display for EngineId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for EngineId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<EngineId, ParseIntError> {
        u64::from_str_radix(text, 16).map(EngineId)
    }
}
