//! `lab fit` fits the engine's weights to archives of games.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::fs;
use std::path::{Path, PathBuf};

use super::archive;
use crate::ai::training::{self, PlayedGame};
use crate::cli::{CliError, print};

/// One game in so many is held back from learning, to judge the result by.
const HOLD_BACK_EVERY: usize = 50;

type ArchiveList = Vec<PathBuf>;

#[derive(clap::Args)]
pub struct Options {
    /// The folder to write a file for each rule into
    #[arg(long)]
    out: PathBuf,
    /// The archives to learn from in one epoch. Give this again for each further epoch
    #[arg(long, required = true, value_parser = archive_list, value_name = "A,B,...")]
    epoch: Vec<ArchiveList>,
}

pub fn run(options: &Options) -> Result<(), CliError> {
    fs::create_dir_all(&options.out).map_err(CliError::using(&options.out))?;

    let mut archives: BTreeMap<&Path, Vec<PlayedGame>> = BTreeMap::new();
    for path in options.epoch.iter().flatten() {
        if !archives.contains_key(path.as_path()) {
            archives.insert(path, archive::load(path)?);
        }
    }

    let select = |paths: &[PathBuf], held_back: bool| -> Vec<&PlayedGame> {
        let numbered = paths
            .iter()
            .flat_map(|path| archives[path.as_path()].iter().zip(1..));
        numbered
            .filter(|(_, number)| (number % HOLD_BACK_EVERY == 0) == held_back)
            .map(|(game, _)| game)
            .collect()
    };
    let epochs: Vec<_> = options
        .epoch
        .iter()
        .map(|paths| select(paths, false))
        .collect();
    let last_epoch = options.epoch.last().map_or(&[][..], Vec::as_slice);

    let games = archives.values().flatten();
    let positions: usize = games.clone().map(|game| game.moves.len()).sum();
    print(&format!("{} games, {positions} moves", games.count()))?;

    for fit in training::fit(&epochs, &select(last_epoch, true)) {
        let path = options.out.join(format!("{}.bin", fit.rule.name()));
        fs::write(&path, fit.bytes).map_err(CliError::using(&path))?;
        print(&format!("{}: {}", fit.rule.name(), fit.report))?;
    }

    Ok(())
}

fn archive_list(text: &str) -> Result<ArchiveList, Infallible> {
    Ok(text.split(',').map(PathBuf::from).collect())
}
