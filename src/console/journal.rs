//! Writes the log to standard error. Under systemd, each line starts with its syslog priority, so that the
//! journal shows its level.

use std::io::{self, Write};

use tracing::{Level, Metadata};
use tracing_subscriber::fmt::MakeWriter;

/// The log's destination, which is standard error.
pub struct LogOutput {
    is_journal: bool,
}

impl LogOutput {
    pub fn new() -> Self {
        Self { is_journal: stderr_is_the_journal() }
    }

    /// A writer for one event of this level.
    pub fn at(&self, level: Level) -> Prefixed {
        Prefixed(match level {
            _ if !self.is_journal => "",
            Level::ERROR => "<3>",
            Level::WARN => "<4>",
            Level::INFO => "<6>",
            _ => "<7>",
        })
    }
}

/// Whether standard error goes to systemd's journal. `JOURNAL_STREAM` holds the stream's device and inode,
/// which must be compared because a child with another output inherits the variable.
#[cfg(unix)]
fn stderr_is_the_journal() -> bool {
    use std::os::fd::AsFd;
    use std::os::unix::fs::MetadataExt;

    let stderr = io::stderr().as_fd().try_clone_to_owned().and_then(|it| std::fs::File::from(it).metadata());
    stderr.is_ok_and(|it| std::env::var("JOURNAL_STREAM") == Ok(format!("{}:{}", it.dev(), it.ino())))
}

#[cfg(not(unix))]
fn stderr_is_the_journal() -> bool {
    false
}

impl MakeWriter<'_> for LogOutput {
    type Writer = Prefixed;

    fn make_writer(&self) -> Prefixed {
        Prefixed("")
    }

    fn make_writer_for(&self, event: &Metadata) -> Prefixed {
        self.at(*event.level())
    }
}

/// Writes one event to standard error, with this prefix before each line.
pub struct Prefixed(&'static str);

impl Write for Prefixed {
    fn write(&mut self, event: &[u8]) -> io::Result<usize> {
        let lines = event.split_inclusive(|&byte| byte == b'\n').flat_map(|line| [self.0.as_bytes(), line]);
        io::stderr().write_all(&Vec::from_iter(lines).concat())?;
        Ok(event.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
