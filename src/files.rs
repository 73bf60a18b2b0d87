//! Creates the bot's files so that only the system user that the bot runs as can read them.
//!
//! The person who hosts the bot often runs a command with `sudo`. A file that root creates is then handed
//! over to the bot's user, who could not otherwise open it. This applies only on Unix.

use std::fs::{self, File, OpenOptions};
use std::io;
#[cfg(unix)]
use std::os::fd::AsFd;
#[cfg(unix)]
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt, lchown};
use std::path::{Path, PathBuf};

#[cfg(unix)]
const ROOT: u32 = 0;

/// Permission bits, as in one digit of a Unix mode.
const READ: u32 = 4;
const WRITE: u32 = 2;

/// The user, other than root, whom the bot's files belong to.
#[derive(Clone, Copy)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has owners"))]
pub struct FileOwner {
    pub user: u32,
    group: u32,
}

impl FileOwner {
    /// The owner of `path`. If `path` is missing or belongs to root, the owner of the nearest existing folder
    /// above it. `None` if that folder belongs to root too.
    pub fn near(path: &Path) -> Option<Self> {
        Self::of(path).or_else(|| Self::of(&nearest_folder(path).ok()?))
    }

    /// Whether `path` exists, and this user cannot read it.
    pub fn cannot_read(self, path: &Path) -> bool {
        self.is_denied(path, READ)
    }

    /// Whether `path` exists, and this user cannot both read and write it.
    pub fn cannot_read_and_write(self, path: &Path) -> bool {
        self.is_denied(path, READ | WRITE)
    }

    /// The owner of `path`. `None` if `path` is missing or belongs to root.
    #[cfg(unix)]
    pub fn of(path: &Path) -> Option<Self> {
        let file = path.metadata().ok().filter(|file| file.uid() != ROOT)?;
        Some(Self { user: file.uid(), group: file.gid() })
    }

    /// Whether `path` exists, and its permissions deny this user any of `wanted`. The user's other groups are
    /// not known, so the user is assumed to be in the file's group. The exception is root's group, which
    /// counts only if it is `self.group`.
    #[cfg(unix)]
    fn is_denied(self, path: &Path, wanted: u32) -> bool {
        let Ok(file) = path.metadata() else { return false };
        let granted = if file.uid() == self.user {
            file.mode() >> 6
        } else if file.gid() != ROOT || self.group == ROOT {
            file.mode() >> 3
        } else {
            file.mode()
        };
        granted & wanted != wanted
    }

    /// Makes this user the owner of a path that root has just created. A failure is ignored, since some file
    /// systems have no owners.
    #[cfg(unix)]
    fn chown_from_root(self, path: &Path) {
        if path.symlink_metadata().is_ok_and(|file| file.uid() == ROOT) {
            let _ = lchown(path, Some(self.user), Some(self.group));
        }
    }
}

#[cfg(not(unix))]
impl FileOwner {
    pub fn of(_: &Path) -> Option<Self> {
        None
    }

    fn is_denied(self, _: &Path, _: u32) -> bool {
        false
    }

    fn chown_from_root(self, _: &Path) {}
}

/// Creates a file and any missing folders, and fails if the file exists. Only its owner may read it.
pub fn create_new(path: &Path, owner: Option<FileOwner>) -> io::Result<File> {
    if let Some(folder) = path.parent() {
        let missing: Vec<_> = folder.ancestors().take_while(|folder| !folder.exists()).collect();
        fs::create_dir_all(folder)?;
        if let Some(owner) = owner {
            missing.into_iter().for_each(|folder| owner.chown_from_root(folder));
        }
    }
    let file = private_file().create_new(true).open(path)?;
    if let Some(owner) = owner {
        owner.chown_from_root(path);
    }
    Ok(file)
}

/// Opens a file for writing without emptying it. A missing one is made as by `create_new`.
pub fn open_or_create(path: &Path, owner: Option<FileOwner>) -> io::Result<File> {
    match create_new(path, owner) {
        // `create` is for a symlink whose target is missing.
        Err(_) if path.symlink_metadata().is_ok() => private_file().create(true).open(path),
        outcome => outcome,
    }
}

/// If the file is world-readable, restricts it to its owner. Returns `false` if it stays world-readable.
#[cfg(unix)]
pub fn make_private(path: &Path, bot: Option<FileOwner>) -> bool {
    // A missing file will be created private.
    let Ok(file) = path.metadata() else { return true };
    if file.mode() & READ == 0 {
        return true;
    }
    // Restricting a file that root owns would lock the bot's user out of it.
    if bot.is_some() && file.uid() == ROOT {
        return false;
    }
    fs::set_permissions(path, fs::Permissions::from_mode(0o600)).is_ok()
}

#[cfg(not(unix))]
pub fn make_private(_: &Path, _: Option<FileOwner>) -> bool {
    false
}

/// If standard output is a file, restricts it to its owner. A file that the shell creates for a redirection
/// is usually world-readable.
pub fn make_stdout_private() {
    #[cfg(unix)]
    if let Ok(file) = io::stdout().as_fd().try_clone_to_owned().map(File::from)
        && file.metadata().is_ok_and(|file| file.is_file())
    {
        let _ = file.set_permissions(fs::Permissions::from_mode(0o600));
    }
}

/// Options that open a file for writing. If they create the file, only its owner may read it.
fn private_file() -> OpenOptions {
    let mut options = File::options();
    options.write(true);
    #[cfg(unix)]
    options.mode(0o600);
    options
}

/// Renames a file, so that after a power cut either the old `to` or the whole new one is there.
pub fn rename_durably(from: &Path, to: &Path) -> io::Result<()> {
    File::options().write(true).open(from)?.sync_all()?;
    fs::rename(from, to)?;
    sync_folder_of(to)
}

/// Syncs the folder that contains `path`, so that the name of a new or renamed file is durable. Does nothing
/// where a folder cannot be opened or synced, as on Windows and some network drives.
pub fn sync_folder_of(path: &Path) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
    match File::open(nearest_folder(path)?).and_then(|folder| folder.sync_all()) {
        Err(error) if matches!(error.kind(), InvalidInput | PermissionDenied | Unsupported) => Ok(()),
        outcome => outcome,
    }
}

/// The paths in one folder that start with `stem`, each with the rest of its name.
pub fn with_name_prefix(stem: &Path) -> impl Iterator<Item = (PathBuf, String)> + use<> {
    let stem = std::path::absolute(stem).unwrap_or_default();
    let start = stem.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let entries = stem.with_file_name("").read_dir().into_iter().flatten().flatten();
    entries.filter_map(move |entry| {
        Some((entry.path(), entry.file_name().to_str()?.strip_prefix(&start)?.into()))
    })
}

/// The nearest ancestor of `path` that exists.
pub fn nearest_folder(path: &Path) -> io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    Ok(path.ancestors().skip(1).find(|folder| folder.exists()).unwrap_or(&path).to_owned())
}

/// Whether there is a file at `path` that is not empty.
pub fn has_content(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.len() > 0)
}

/// `path` with `suffix` appended to its file name.
pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Runs blocking file operations on another thread, so that they delay neither players nor signal handling.
pub async fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> io::Result<T> + Send + 'static,
) -> io::Result<T> {
    tokio::task::spawn_blocking(work).await?
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_durable_rename_replaces_the_file_and_leaves_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let [old, new] = ["a.db", "a.db.new"].map(|name| folder.path().join(name));
        fs::write(&old, "old").unwrap();
        fs::write(&new, "new").unwrap();
        rename_durably(&new, &old).unwrap();
        assert_eq!(fs::read_to_string(&old).unwrap(), "new");
        assert_eq!(Vec::from_iter(with_name_prefix(&folder.path().join("a"))), [(old, ".db".into())]);
    }
}
