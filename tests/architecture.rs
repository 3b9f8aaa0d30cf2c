//! Holds the source to the rules in `docs/architecture.md` of who may use whom.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

const TABS: [&str; 4] = ["play", "review", "puzzles", "library"];
/// These are no modules of the library, or are built only for tests.
const UNLISTED_FOLDERS: [&str; 2] = ["bin", "testing"];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(root().join(path)).unwrap()
}

/// A source file without its comment lines, which may link to any item.
fn read_code(path: &Path) -> String {
    let source = read(path);
    let lines = source
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));

    lines.flat_map(|line| ["\n", line]).collect()
}

/// The entries of a folder, relative to the top of the checkout.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(root().join(folder)).unwrap();
    entries
        .map(|entry| folder.join(entry.unwrap().file_name()))
        .collect()
}

/// The source files in and below a folder, except for tests.
fn sources(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let mut files = Vec::new();

    for path in entries(folder.as_ref()) {
        if path.file_stem().is_some_and(|name| name == "tests") {
            continue;
        }

        if root().join(&path).is_dir() {
            files.extend(sources(path));
        } else {
            files.push(path);
        }
    }

    assert!(!files.is_empty(), "{:?} has no source", folder.as_ref());
    files
}

/// A file's text without its closing module of tests.
fn without_tests(source: &str) -> &str {
    source.split("#[cfg(test)]\nmod tests {").next().unwrap()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphanumeric() && character != '_')
}

/// How many times `super::` leads from this file's module to the top of the crate.
fn depth(file: &Path) -> usize {
    let below_src = file.components().count() - 1;
    below_src - usize::from(file.ends_with("mod.rs"))
}

/// The top-level modules that a file names. A group such as `crate::{a, b}` gives an empty name,
/// which no table allows, so it cannot hide anything.
fn modules_used(source: &str, depth: usize) -> BTreeSet<&str> {
    let code = without_tests(source);
    let way_up = "super::".repeat(depth);

    let absolute = code.split("crate::").skip(1);
    let relative = code.split(way_up.as_str()).skip(1);
    absolute
        .chain(relative)
        .map(|path| words(path).next().unwrap())
        .collect()
}

/// The modules in the last column of a module's row. "`model` and its list" includes model's own.
fn allowed_modules<'a>(document: &'a str, module: &str) -> BTreeSet<&'a str> {
    let row_start = format!("| `{module}` |");
    let row = document.lines().find(|line| line.starts_with(&row_start));
    let row = row.unwrap_or_else(|| panic!("`{module}` is not in docs/architecture.md"));
    let last_column = row.rsplit('|').nth(1).unwrap();

    let mut allowed = BTreeSet::new();
    for item in last_column.split(',') {
        let Some(name) = item.split('`').nth(1) else {
            continue;
        };

        allowed.insert(name);
        if item.contains("and its list") {
            allowed.extend(allowed_modules(document, name));
        }
    }
    allowed
}

/// Every word in a file's `use` declarations.
fn imported_names(source: &str) -> BTreeSet<&str> {
    without_tests(source)
        .split(';')
        .filter_map(|statement| {
            statement
                .rsplit_once("\nuse ")
                .or(statement.rsplit_once(" use "))
        })
        .flat_map(|(_, paths)| words(paths))
        .collect()
}

/// A tab's module name, and the types that `app` re-exports from it.
fn names_of_tab<'a>(app_module: &'a str, tab: &'a str) -> BTreeSet<&'a str> {
    let (_, rest) = app_module.split_once(&format!("pub use {tab}::")).unwrap();
    let (exports, _) = rest.split_once(';').unwrap();

    words(exports)
        .filter(|word| !word.is_empty())
        .chain([tab])
        .collect()
}

#[test]
fn modules_use_only_what_the_table_allows() {
    let document = read("docs/architecture.md");

    for folder in entries(Path::new("src")) {
        let module = folder.file_name().unwrap().to_str().unwrap();
        if !root().join(&folder).is_dir() || UNLISTED_FOLDERS.contains(&module) {
            continue;
        }

        let allowed = allowed_modules(&document, module);
        for file in sources(&folder) {
            for used in modules_used(&read_code(&file), depth(&file)) {
                assert!(
                    used == module || allowed.contains(used),
                    "{file:?} uses `{used}`"
                );
            }
        }
    }
}

#[test]
fn tabs_use_neither_each_other_nor_the_app() {
    let app_module = read("src/app/mod.rs");

    for tab in TABS {
        let mut forbidden = BTreeSet::from(["App"]);
        for other in TABS.into_iter().filter(|&other| other != tab) {
            forbidden.extend(names_of_tab(&app_module, other));
        }

        for file in sources(format!("src/app/{tab}")) {
            let source = read_code(&file);
            let imported = imported_names(&source);
            let found: Vec<_> = imported.intersection(&forbidden).collect();

            assert!(found.is_empty(), "{file:?} imports {found:?}");
        }
    }
}

#[test]
fn the_documents_name_only_files_that_exist() {
    let documents = [
        sources("docs"),
        vec!["README.md".into(), "CONTRIBUTING.md".into()],
    ]
    .concat();
    let mut checked = 0;

    for document in documents
        .iter()
        .filter(|path| path.extension().is_some_and(|kind| kind == "md"))
    {
        // Every second piece lies between backticks.
        for quoted in read(document).split('`').skip(1).step_by(2) {
            let is_source_path =
                quoted.contains('/') && quoted.ends_with(".rs") && !quoted.contains(' ');
            if is_source_path {
                let exists =
                    root().join(quoted).exists() || root().join("src").join(quoted).exists();
                assert!(exists, "{document:?} names {quoted}");
                checked += 1;
            }
        }
    }

    assert!(checked > 0);
}

#[test]
fn uses_are_found_wherever_they_stand() {
    let source = "use crate::game::Game;\n\
                  use super::super::store::Storage;\n\
                  use super::Sibling;\n\
                  fn draw() { crate::ui::view() }\n\
                  #[cfg(test)]\nmod tests {\nuse crate::testing; }";

    let depth = depth(Path::new("src/app/play/mod.rs"));
    assert_eq!(
        modules_used(source, depth),
        BTreeSet::from(["game", "store", "ui"])
    );
    assert!(imported_names(source).contains("Sibling"));
    assert!(!imported_names(source).contains("view"));
}
