//! Checks the file that `--out` names, so that a slip on the command line destroys no record.

use std::path::Path;

use same_file::Handle;

use crate::cli::CliError;
use crate::store::files;

/// Refuses a name that promises another format than the one with the extension `own`.
pub fn check_extension(out: &Path, own: &str) -> Result<(), CliError> {
    if files::names_another_format(out, own) {
        return Err(CliError::Usage(format!(
            "{out:?} is a name for another format; give --out a name that ends in .{own}"
        )));
    }

    Ok(())
}

/// Refuses to replace the input, whatever name or link leads to it.
pub fn check_is_not_input(out: &Path, input: &Path) -> Result<(), CliError> {
    // Only a plain file can be replaced, and opening a pipe could wait for ever.
    if !out.is_file() {
        return Ok(());
    }

    let input = if input.as_os_str() == "-" {
        Handle::stdin()
    } else if input.is_file() {
        Handle::from_path(input)
    } else {
        return Ok(());
    };

    if let (Ok(input), Ok(output)) = (input, Handle::from_path(out))
        && input == output
    {
        return Err(CliError::Usage(format!(
            "{out:?} is the record that is being read; give --out another name"
        )));
    }

    Ok(())
}
