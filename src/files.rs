//! Creates the bot's files, so that its user can read them and nobody else can.
//!
//! A host often runs a command with `sudo`. What root creates is given to the bot's user, who could otherwise
//! not open it. Only Unix has such owners.

use std::fs::{self, File, OpenOptions};
use std::io;
#[cfg(unix)]
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, lchown};
use std::path::{Path, PathBuf};

#[cfg(unix)]
const ROOT: u32 = 0;

/// The user, other than root, whom the bot's files belong to.
#[derive(Clone, Copy)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has owners"))]
pub struct Owner {
    pub user: u32,
    group: u32,
}

impl Owner {
    /// The owner of `path`, or else of the folder that it is or will be in. `None` if that is root.
    pub fn near(path: &Path) -> Option<Self> {
        Self::of(path).or_else(|| Self::of(&nearest_folder(path).ok()?))
    }

    /// `None` if `path` is missing or belongs to root.
    #[cfg(unix)]
    pub fn of(path: &Path) -> Option<Self> {
        let file = path.metadata().ok().filter(|file| file.uid() != ROOT)?;
        Some(Self { user: file.uid(), group: file.gid() })
    }

    /// Whether `path` exists, and its permissions keep this user from reading or writing it. The user's other
    /// groups are not known, so any group but root's is taken to be one of them.
    #[cfg(unix)]
    pub fn is_locked_out_of(self, path: &Path) -> bool {
        let Ok(file) = path.metadata() else { return false };
        let read_and_write = if file.uid() == self.user {
            0o600
        } else if file.gid() != ROOT || self.group == ROOT {
            0o060
        } else {
            0o006
        };
        file.mode() & read_and_write != read_and_write
    }

    /// Gives this user a path that root has just created. A file system that refuses has no owners to speak of.
    #[cfg(unix)]
    fn adopt(self, path: &Path) {
        if path.symlink_metadata().is_ok_and(|file| file.uid() == ROOT) {
            let _ = lchown(path, Some(self.user), Some(self.group));
        }
    }
}

#[cfg(not(unix))]
impl Owner {
    pub fn of(_: &Path) -> Option<Self> {
        None
    }

    pub fn is_locked_out_of(self, _: &Path) -> bool {
        false
    }

    fn adopt(self, _: &Path) {}
}

/// Creates a file and any missing folders, and fails if the file exists. Only its owner may read it.
pub fn create_new(path: &Path, owner: Option<Owner>) -> io::Result<File> {
    if let Some(folder) = path.parent() {
        let missing: Vec<_> = folder.ancestors().take_while(|folder| !folder.exists()).collect();
        fs::create_dir_all(folder)?;
        if let Some(owner) = owner {
            missing.into_iter().for_each(|folder| owner.adopt(folder));
        }
    }
    let file = private_file().create_new(true).open(path)?;
    if let Some(owner) = owner {
        owner.adopt(path);
    }
    Ok(file)
}

/// Opens a file for writing without emptying it. A missing one is made as by `create_new`.
pub fn open_or_create(path: &Path, owner: Option<Owner>) -> io::Result<File> {
    match create_new(path, owner) {
        // `create` is for a symlink whose target is missing.
        Err(_) if path.symlink_metadata().is_ok() => private_file().create(true).open(path),
        outcome => outcome,
    }
}

fn private_file() -> OpenOptions {
    let mut options = File::options();
    options.write(true);
    #[cfg(unix)]
    options.mode(0o600);
    options
}

/// The innermost of the folders around `path` that exists.
pub fn nearest_folder(path: &Path) -> io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    Ok(path.ancestors().skip(1).find(|folder| folder.exists()).unwrap_or(&path).to_owned())
}

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
