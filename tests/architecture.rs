//! The modules use only what the table in docs/architecture.md allows them.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        _ if path
            .file_stem()
            .is_some_and(|name| name.to_string_lossy().ends_with("tests")) =>
        {
            Vec::new()
        }
        Ok(entries) => entries
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// The first name after each `crate::`, outside the file's closing module of tests.
fn modules_used(source: &str) -> BTreeSet<&str> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    code.split("crate::")
        .skip(1)
        .map(|path| {
            path.split(|c: char| !c.is_alphanumeric() && c != '_')
                .next()
                .unwrap()
        })
        .collect()
}

#[test]
fn modules_keep_to_the_documented_dependencies() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let document = fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    let folders = fs::read_dir(root.join("src"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_dir());
    for folder in folders.filter(|folder| !folder.ends_with("testing") && !folder.ends_with("bin"))
    {
        let module = folder.file_name().unwrap().to_str().unwrap();
        let row = document
            .lines()
            .find(|line| line.starts_with(&format!("| `{module}` |")));
        let may_use = row
            .unwrap_or_else(|| panic!("{module} is not in the table"))
            .rsplit('|')
            .nth(1)
            .unwrap();
        for file in sources(&folder) {
            for used in modules_used(&fs::read_to_string(&file).unwrap()) {
                assert!(
                    used == module || may_use.contains(&format!("`{used}`")),
                    "{file:?} uses `{used}`"
                );
            }
        }
    }
}

#[test]
fn uses_are_found_wherever_they_stand() {
    let source = "use crate::game::Game;\nfn f() { crate::ui::g() }\n#[cfg(test)]\nmod tests {\nuse crate::testing; }";
    assert_eq!(modules_used(source), BTreeSet::from(["game", "ui"]));
}
