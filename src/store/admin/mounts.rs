//! Detects a database file that is bind-mounted into a container without its folder. SQLite's write-ahead log
//! is then in the container's own file system, and is lost with the container.

use std::fs;
use std::path::Path;

use super::problem::Problem;

/// Fails if the database file is itself a mount point. This can be detected only on Linux.
pub fn check_not_mounted_alone(database: &Path) -> Result<(), Problem> {
    let mounts = fs::read("/proc/self/mountinfo").unwrap_or_default();
    match fs::canonicalize(database) {
        Ok(path) if path.is_file() && is_mount_point(&path, &String::from_utf8_lossy(&mounts)) => {
            Err(Problem::MountedAlone)
        }
        _ => Ok(()),
    }
}

/// Whether `mounts`, the text of `/proc/self/mountinfo`, lists `path`. The fifth field of each line is a
/// mount point, in which spaces, tabs, newlines and backslashes are escaped in octal.
fn is_mount_point(path: &Path, mounts: &str) -> bool {
    let escape = |c| if " \t\n\\".contains(c) { format!("\\{:03o}", c as u32) } else { String::from(c) };
    let escaped: String = path.to_string_lossy().chars().map(escape).collect();
    mounts.lines().any(|line| line.split(' ').nth(4) == Some(&escaped))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mounted_file_is_told_from_a_file_in_a_mounted_folder() {
        let mounts = "610 590 8:1 /srv/games.db /data rw,relatime - ext4 /dev/sda1 rw\n\
                      611 590 8:1 /srv/b.db /my\\040data/b.db rw,relatime - ext4 /dev/sda1 rw\n";
        let found = ["/data/a.db", "/srv/games.db", "/my data/b.db"]
            .map(|path| is_mount_point(path.as_ref(), mounts));
        assert_eq!(found, [false, false, true]);
    }
}
