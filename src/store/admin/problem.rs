//! Why a database cannot be opened, and what its host can do about it.

use std::io;
use std::path::PathBuf;

use sqlx::migrate::MigrateError;

use super::location::Location;

/// A `Problem`, with the database that has it. It displays as the cause and the fix.
#[derive(Debug, thiserror::Error)]
#[error("{}. {}", self.cause(), problem.advice(*role))]
pub struct OpenError {
    location: String,
    role: DatabaseRole,
    problem: Problem,
}

/// The part that a database or folder plays in the current command. It decides which setting an error tells
/// the host to change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DatabaseRole {
    /// The bot's own database, which `DATABASE_URL` names.
    Live,
    /// Where a backup is written.
    Destination,
    /// A backup that is being restored.
    Backup,
    /// The newest backup, when `doctor` checks it.
    NewestBackup,
    /// A folder to restore from.
    RestoreFolder,
    /// The folder of the bot's own backups.
    BackupFolder,
}

impl DatabaseRole {
    fn noun(self) -> &'static str {
        match self {
            Self::Live => "database",
            Self::Destination => "destination",
            Self::Backup => "backup",
            Self::NewestBackup => "newest backup",
            Self::RestoreFolder => "folder",
            Self::BackupFolder => "backup folder",
        }
    }

    /// The setting or argument with which the host named the database or folder.
    fn setting(self) -> &'static str {
        match self {
            Self::Live => "DATABASE_URL",
            Self::Destination => "the destination",
            Self::Backup | Self::RestoreFolder => "the backup's path",
            Self::NewestBackup | Self::BackupFolder => "BACKUP_DIR",
        }
    }
}

/// What is wrong with a database. Each message continues the sentence "The database X ...".
#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error("cannot be written: {0}")]
    Unwritable(#[from] io::Error),
    #[error("has a file or folder that the bot's user, number {0}, cannot open")]
    WrongOwner(u32),
    #[error(
        "is mounted alone, so its write-ahead log, with the newest moves, would be lost with the container"
    )]
    MountedAlone,
    #[error("is in use by another mastermind process")]
    InUse,
    #[error("is in use by a running bot, whose moves would be lost")]
    BotIsRunning,
    #[error("is damaged ({0}), and was left untouched")]
    Damaged(String),
    #[error("is not a SQLite database")]
    NotSqlite,
    #[error("was written, but failed its check: the copy {0}")]
    BadCopy(Box<Problem>),
    #[error("is the file of a live database without its write-ahead log, which may hold the newest moves")]
    WalMayBeMissing,
    #[error("may hold players who have been forgotten since, and their list cannot be read from {0}")]
    DeletionFileUnreadable(io::Error),
    #[error("does not exist")]
    NoFolder,
    #[error("holds no backup that can be restored")]
    NoGoodBackup,
    #[error("holds the backups of several databases: {0}")]
    SeveralDatabases(String),
    #[error("holds the backups of another database, which this one's would replace")]
    OtherDatabase { folder: PathBuf },
    #[error("has expired, and cannot be deleted: {0}")]
    Undeletable(io::Error),
    #[error("is from a newer version of mastermind, and was left untouched")]
    Newer,
    #[error("belongs to another program, and was left untouched")]
    Foreign,
    #[error("belongs to the Discord app {own}, and DISCORD_TOKEN is that of the app {token}")]
    OtherApp { own: u64, token: u64 },
    #[error("cannot be used: {0}")]
    Unusable(String),
    #[error("cannot be reached: {0}")]
    Unreachable(String),
    #[error("cannot be reached over verified TLS: {0}")]
    Unverified(String),
    #[error("is behind a pooler in transaction mode, which cannot keep the bot's locks")]
    TransactionPooler,
    #[error("is behind a PgBouncer that refuses the bot")]
    StrictPooler,
    #[error("refuses this user: {0}")]
    Forbidden(String),
    #[error("does not exist or holds nothing yet")]
    Missing,
    #[error("is missing or empty, although it has backups")]
    Lost { backups: PathBuf },
    #[error("is empty, and the bot's games are still in {}", file.display())]
    NotMoved { file: PathBuf },
    #[error("already exists or holds data, and a backup never overwrites")]
    Occupied,
}

impl OpenError {
    /// Whether a retry may succeed, because the database server may still be starting.
    pub fn is_transient(&self) -> bool {
        matches!(self.problem, Problem::Unreachable(_))
    }

    pub fn is_of_another_app(&self) -> bool {
        matches!(self.problem, Problem::OtherApp { .. })
    }

    /// What is wrong, without the advice.
    pub fn cause(&self) -> String {
        format!("The {} {} {}", self.role.noun(), self.location, self.problem)
    }

    pub fn into_problem(self) -> Problem {
        self.problem
    }

    /// The same error, reported for a database or folder in another role.
    pub fn in_role(self, role: DatabaseRole) -> Self {
        Self { role, ..self }
    }

    /// Replaces the location in the message if the error has this `role`, so that a temporary file is
    /// reported under the name that the host gave.
    pub fn renamed(self, role: DatabaseRole, name: impl ToString) -> Self {
        if self.role == role { Self { location: name.to_string(), ..self } } else { self }
    }
}

impl Problem {
    /// An error for this problem in the bot's own database.
    pub fn at(self, location: &Location) -> OpenError {
        self.of(DatabaseRole::Live, location)
    }

    /// An error for this problem in a database or folder that has this role.
    pub fn of(self, role: DatabaseRole, location: &Location) -> OpenError {
        OpenError { location: location.to_string(), role, problem: self }
    }

    /// What the host can do about this problem.
    pub fn advice(&self, role: DatabaseRole) -> String {
        let setting = role.setting();
        match self {
            _ if role == DatabaseRole::NewestBackup => {
                "Check its disk, and write a new backup with `mastermind backup` and that file's folder."
                    .into()
            }
            Self::Unwritable(_) if role == DatabaseRole::BackupFolder => format!(
                "Make it writable for the bot's user, free some space on its disk, or point {setting} elsewhere. The \
                 systemd unit must list it in ReadWritePaths."
            ),
            Self::WrongOwner(user) if role == DatabaseRole::BackupFolder => {
                format!("Give it to them with `chown -R {user}`.")
            }
            Self::NoFolder => format!("Mount its drive, create it, or correct {setting}."),
            Self::NoGoodBackup => {
                "Name the folder with files such as mastermind-daily-2026-01-07.db, or name one backup's file.".into()
            }
            Self::OtherDatabase { folder } => format!(
                "To bring those games back, stop the bot and run `mastermind restore {}`. To keep the current games \
                 instead, move those backups away, or point {setting} at another folder.",
                folder.display()
            ),
            Self::SeveralDatabases(_) => "Name one backup's file.".into(),
            Self::Unusable(_) if role == DatabaseRole::RestoreFolder => "Let this user read it.".into(),
            Self::Undeletable(_) => "Delete it, and let the bot's user write to its folder.".into(),
            Self::Unwritable(_) => format!(
                "Make it and its folder writable for this user, free some space on its disk, or point {setting} elsewhere."
            ),
            Self::WrongOwner(user) => {
                format!(
                    "Run `chown {user}` and `chmod u+rw` on its folder, and on each file there whose name starts with its own."
                )
            }
            Self::MountedAlone => "Mount the folder that it is in, and not the file.".into(),
            Self::InUse => format!("Stop that one first. Two bots need a {setting} each."),
            Self::BotIsRunning => "Stop the bot first, and start it again afterwards.".into(),
            Self::Damaged(_) if role == DatabaseRole::Live => {
                format!(
                    "Put a backup in its place with `mastermind restore FOLDER`, or point {setting} at a new file."
                )
            }
            Self::Damaged(_) | Self::Foreign if role == DatabaseRole::Backup => "Choose another backup.".into(),
            Self::Unusable(_) if role == DatabaseRole::Backup => {
                "Check that it is a file that this user may read.".into()
            }
            Self::DeletionFileUnreadable(..) => "Let this user read that file.".into(),
            Self::NotSqlite => "If it is compressed, unpack it. Otherwise choose another backup.".into(),
            Self::BadCopy(_) => format!("Check its disk, or point {setting} elsewhere."),
            Self::WalMayBeMissing => {
                "Make a backup of it where it was in use, with `DATABASE_URL=FILE mastermind \
                                      backup FOLDER`, and restore that."
                    .into()
            }
            Self::OtherApp { .. } => format!(
                "Put its own app's token back, or give this app another {setting}. To hand the database to this app for \
                 good, run `mastermind setup`."
            ),
            Self::Newer => "Upgrade, or restore an older backup.".into(),
            Self::Damaged(_) | Self::Foreign | Self::Occupied => {
                format!("Point {setting} at a new file or an empty database.")
            }
            Self::Unusable(_) => format!("Check {setting}, and that the database is running and writable."),
            Self::Unreachable(_) => format!("Check {setting}, and that the database is running."),
            Self::Unverified(_) => format!(
                "Check sslmode and sslrootcert in {setting}. A provider with a root certificate of its own needs \
                 that file in sslrootcert. sslmode=verify-full checks the certificate and the host's name, verify-ca \
                 only the certificate, require encrypts without a check, and disable sends plain text."
            ),
            Self::TransactionPooler => {
                format!(
                    "Put the provider's direct or session-mode address in {setting}, or set pool_mode = session."
                )
            }
            Self::StrictPooler => format!(
                "Add extra_float_digits to its ignore_startup_parameters and use pool_mode = session, since \
                 transaction mode cannot work. Or put the direct address in {setting}."
            ),
            Self::Forbidden(_) => {
                "Let it create tables and use them, as by GRANT ALL ON SCHEMA public TO the_user.".into()
            }
            Self::Lost { backups } => format!(
                "If the games are in another database, correct {setting}. Otherwise bring them back with `mastermind \
                 restore {}`. To begin anew, move the backups to another folder.",
                backups.display()
            ),
            Self::NotMoved { file } => format!(
                "Move them with `mastermind restore {}`. To begin anew, move that file and its backups to another folder.",
                file.display()
            ),
            Self::Missing => format!("Check {setting}, and the folder that this runs in."),
        }
    }
}

impl From<sqlx::Error> for Problem {
    fn from(error: sqlx::Error) -> Self {
        let Some(cause) = error.as_database_error() else {
            return match error {
                // A bad certificate is an I/O error too (`InvalidData`), but retrying would not fix it.
                sqlx::Error::Io(cause) if cause.kind() != io::ErrorKind::InvalidData => {
                    Self::Unreachable(cause.to_string())
                }
                sqlx::Error::Io(cause) => Self::Unverified(cause.to_string()),
                sqlx::Error::Tls(cause) => Self::Unverified(cause.to_string()),
                sqlx::Error::Decode(cause) | sqlx::Error::ColumnDecode { source: cause, .. } => {
                    Self::Damaged(cause.to_string())
                }
                other => Self::Unusable(other.to_string()),
            };
        };
        let message = cause.message().to_owned();
        match cause.code().as_deref() {
            // SQLite's "corrupt" and "not a database".
            Some("11" | "26") => Self::Damaged(message),
            // SQLite's "disk full" and "write failed".
            Some("13" | "778") => Self::Unwritable(io::Error::other(message)),
            // PostgreSQL's "starting up" and "insufficient privilege".
            Some("57P03") => Self::Unreachable(message),
            Some("42501") => Self::Forbidden(message),
            _ if is_from_a_pooler(cause) => Self::TransactionPooler,
            _ if message.contains("startup parameter: extra_float_digits") => Self::StrictPooler,
            _ => Self::Unusable(message),
        }
    }
}

impl From<MigrateError> for Problem {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error.into(),
            other => Self::Damaged(other.to_string()),
        }
    }
}

/// Whether the error says that a prepared statement already exists or is missing. Both mean that a connection
/// pooler has moved the connection to another server process.
pub fn is_from_a_pooler(error: &dyn sqlx::error::DatabaseError) -> bool {
    error.code().is_some_and(|code| ["42P05", "26000"].contains(&&*code))
}
