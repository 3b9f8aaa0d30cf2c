//! `lab fit` fits the engine's weights to archives of games.

use std::fs;
use std::path::PathBuf;

use super::archive;
use crate::ai::training;
use crate::cli::{CliError, print, values};
use crate::game::Rule;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, value_parser = values::rule(), default_value = "freestyle")]
    rule: Rule,
    #[arg(long)]
    out: PathBuf,
    #[arg(required = true)]
    archives: Vec<PathBuf>,
}

pub fn run(options: &Options) -> Result<(), CliError> {
    let mut games = Vec::new();
    for path in &options.archives {
        games.extend(archive::load(path)?);
    }

    let fit = training::fit(&games, options.rule);
    fs::write(&options.out, fit.bytes).map_err(CliError::using(&options.out))?;

    print(&format!("{} games\n{}", games.len(), fit.report))
}
