//! Writing a file so that a failure or an interruption leaves the old one whole.

use std::fs::{self, File, OpenOptions};
use std::io::{ErrorKind, Result, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile};

pub enum Destination {
    /// A temporary file is written beside this one, and then renamed to it.
    Replaced(PathBuf),
    /// Written directly: a pipe, a device, or a file in a folder that we may not write to.
    InPlace(PathBuf),
}

impl Destination {
    /// Fails if `path` cannot be written. Leaves nothing behind.
    pub fn check(path: &Path) -> Result<Self> {
        if !path.exists() && !path.is_symlink() {
            File::create_new(path)?;
            fs::remove_file(path)?;
            return Ok(Self::Replaced(path.to_owned()));
        }
        let opened = OpenOptions::new().append(true).create(true).open(path)?;
        if !opened.metadata()?.is_file() {
            return Ok(Self::InPlace(path.to_owned()));
        }
        let file = path.canonicalize()?;
        match temporary_beside(&file) {
            Err(error) if error.kind() == ErrorKind::PermissionDenied => Ok(Self::InPlace(file)),
            temporary => temporary.map(|_| Self::Replaced(file)),
        }
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        let file = match self {
            Self::InPlace(path) => return fs::write(path, bytes),
            Self::Replaced(file) => file,
        };
        let mut temporary = temporary_beside(file)?;
        if let Ok(old) = file.metadata() {
            temporary.as_file().set_permissions(old.permissions())?;
        }
        temporary.as_file_mut().write_all(bytes)?;
        temporary.as_file().sync_all()?;
        temporary.persist(file)?;
        Ok(())
    }
}

fn temporary_beside(file: &Path) -> Result<NamedTempFile> {
    let folder = file.parent().unwrap_or(Path::new(""));
    // Created here, because `tempfile` would make the file readable only by its owner.
    Builder::new().make_in(folder, |path| File::create_new(path))
}
