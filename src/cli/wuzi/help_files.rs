//! `wuzi write-help` makes the manual pages and the shell completions that the packages hold.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use crate::cli::{CliError, pbrain};

/// The manual's section for games.
const SECTION: &str = "6";

#[derive(clap::Args)]
pub struct Options {
    /// The folder to write into
    #[arg(long)]
    out: PathBuf,
}

pub fn run(options: &Options) -> Result<(), CliError> {
    write_all(&options.out).map_err(CliError::writing(&options.out))
}

fn write_all(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;

    for mut program in [public_commands(), pbrain::Args::command()] {
        let name = program.get_name().to_owned();
        let mut without_help = program.clone().disable_help_subcommand(true);
        without_help.build();
        write_pages(&without_help, folder)?;

        for shell in [Shell::Bash, Shell::Zsh, Shell::Fish] {
            clap_complete::generate_to(shell, &mut program, &name, folder)?;
        }
    }

    Ok(())
}

/// `wuzi` without its hidden commands, which clap would put into the completions.
fn public_commands() -> Command {
    let all = super::Args::command();
    let public = all
        .get_subcommands()
        .filter(|command| !command.is_hide_set());

    Command::new("wuzi")
        .version(env!("CARGO_PKG_VERSION"))
        .about(all.get_about().cloned().unwrap_or_default())
        .args(all.get_arguments())
        .subcommands(public)
}

/// Writes a page for the command, and one for each of its subcommands.
fn write_pages(command: &Command, folder: &Path) -> io::Result<()> {
    let source = concat!("Wuzi ", env!("CARGO_PKG_VERSION"));
    let page = Man::new(command.clone()).section(SECTION).source(source);
    page.render(&mut File::create(folder.join(page.get_filename()))?)?;

    for subcommand in command.get_subcommands() {
        write_pages(subcommand, folder)?;
    }

    Ok(())
}
