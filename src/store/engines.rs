//! The content of `engines.toml`, which lists the other engines that the player has added.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;

use super::toml_edits::TomlEdits;
use crate::model::{EngineFile, EngineId};

const KEY_PREFIX: &str = "engine_";

#[derive(Default, Deserialize)]
#[serde(try_from = "BTreeMap<String, AnyValue>")]
pub struct EnginesFile(pub Vec<EngineFile>);

#[derive(Deserialize)]
#[serde(untagged)]
enum AnyValue {
    Text(String),
    Other(serde::de::IgnoredAny),
}

impl TryFrom<BTreeMap<String, AnyValue>> for EnginesFile {
    type Error = &'static str;

    fn try_from(values: BTreeMap<String, AnyValue>) -> Result<EnginesFile, &'static str> {
        let mut engines = Vec::new();

        for (key, value) in values {
            let Some(Ok(id)) = key.strip_prefix(KEY_PREFIX).map(str::parse) else {
                continue;
            };

            // A relative path would run whatever has that name where Wuzi is started.
            match value {
                AnyValue::Text(path) if Path::new(&path).has_root() => {
                    engines.push(EngineFile { id, path })
                }
                _ => return Err("an engine has no absolute path"),
            }
        }

        Ok(EnginesFile(engines))
    }
}

pub fn add(edits: &mut TomlEdits, engine: EngineFile) {
    edits.set(key(engine.id), engine.path);
}

pub fn remove(edits: &mut TomlEdits, id: EngineId) {
    edits.remove(key(id));
}

fn key(id: EngineId) -> String {
    format!("{KEY_PREFIX}{id}")
}
