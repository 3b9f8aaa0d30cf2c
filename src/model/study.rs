//! A study is the library's edited copy of a file. It remembers that file, and the player's place.

use std::path::Path;

use super::DocumentId;
use crate::game::{NodeId, fnv_hash};
use crate::record::Record;

const PROPERTY: &str = "WUZIS";

/// The file that a study was copied from.
#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    pub file_name: String,
    /// A hash of the whole path, which would tell too much to whoever is sent the study.
    path_hash: u64,
}

/// Where the Review tab stands in a document of the library.
#[derive(Clone, Debug, PartialEq)]
pub struct StudyPlace {
    pub document: DocumentId,
    /// The game's index in the document.
    pub game: usize,
    /// For each step from the root, the index of the child that it leads to.
    pub path: Vec<usize>,
    pub is_shown: bool,
}

impl Origin {
    pub fn new(path: &Path) -> Origin {
        let file_name = path.file_name().unwrap_or_default();
        let bytes = path.as_os_str().as_encoded_bytes();

        Origin {
            file_name: file_name.to_string_lossy().into_owned(),
            path_hash: fnv_hash(bytes.iter().copied()),
        }
    }

    pub fn read(record: &Record) -> Option<Origin> {
        let text = record.root_excerpt(PROPERTY)?;
        let (hash, file_name) = text.split_once(':')?;

        Some(Origin {
            file_name: file_name.to_owned(),
            path_hash: u64::from_str_radix(hash, 16).ok()?,
        })
    }

    /// `None` removes the origin that the record has.
    pub fn write(origin: Option<&Origin>, record: &mut Record) {
        let text = origin.map(|origin| format!("{:016x}:{}", origin.path_hash, origin.file_name));
        record.set_root_property(PROPERTY, &text.unwrap_or_default());
    }

    pub fn is_same_file(&self, other: &Origin) -> bool {
        self.path_hash == other.path_hash
    }

    /// The file's name without its extension.
    pub fn title(&self) -> &str {
        match self.file_name.rsplit_once('.') {
            Some((stem, _)) if !stem.is_empty() => stem,
            _ => &self.file_name,
        }
    }
}

impl StudyPlace {
    pub fn path_to(record: &Record, node: NodeId) -> Vec<usize> {
        let nodes = record.path(node);
        let index_of_child =
            |pair: &[NodeId]| record.children(pair[0]).position(|child| child == pair[1]);

        nodes.windows(2).map_while(index_of_child).collect()
    }

    /// If the record has changed meanwhile, this is as far as the path still leads.
    pub fn node_in(&self, record: &Record) -> NodeId {
        let mut node = NodeId::ROOT;

        for &index in &self.path {
            match record.children(node).nth(index) {
                Some(child) => node = child,
                None => break,
            }
        }

        node
    }
}
