//! What a restore must not undo: who has been forgotten since a backup, and the day's code.
//!
//! It is a file among the backups, so that it outlasts a lost database, with one line of JSON for each entry. A player
//! is there only as a hash.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use ring::digest::{SHA256, digest};
use serde::{Deserialize, Serialize};
use tokio::sync::Mutex;

use super::partial_file::PartialFile;
use crate::files::{self, Owner};
use crate::game::{Day, EventId, Secret, UserId};

/// The ledger's name, after the prefix of the backups.
pub const NAME: &str = "ledger.jsonl";

#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub day: u64,
    #[serde(flatten)]
    pub fact: Fact,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    Forgotten { player: PlayerHash, event: u64 },
    Code(String),
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PlayerHash(String);

impl PlayerHash {
    pub fn of(player: UserId) -> Self {
        let hash = digest(&SHA256, format!("mastermind has forgotten {player}").as_bytes());
        Self(hash.as_ref().iter().map(|byte| format!("{byte:02x}")).collect())
    }
}

/// The running bot's handle to its ledger.
pub struct Ledger {
    pub path: PathBuf,
    owner: Option<Owner>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// The entries that could not be written yet, as on a full disk.
    unsaved: Vec<Entry>,
    /// The last day whose code this process has noted.
    day_of_code: Option<Day>,
}

impl Ledger {
    pub fn new(path: PathBuf, owner: Option<Owner>) -> Self {
        Self { path, owner, state: Mutex::default() }
    }

    /// Records that `player` has asked to be forgotten, by `event`.
    pub async fn note_forgotten(&self, player: UserId, day: Day, event: EventId) {
        let fact = Fact::Forgotten { player: PlayerHash::of(player), event: event.0 };
        self.add(&mut *self.state.lock().await, Entry { day: day.0, fact }).await;
    }

    /// Records a day's code, unless that has been done.
    pub async fn note_code(&self, day: Day, code: Secret) {
        let mut state = self.state.lock().await;
        if state.day_of_code < Some(day) {
            state.day_of_code = Some(day);
            self.add(&mut state, Entry { day: day.0, fact: Fact::Code(code.expose().compact()) }).await;
        }
    }

    /// A failure is only logged, since it must not keep a player from playing or from being forgotten.
    async fn add(&self, state: &mut State, entry: Entry) {
        state.unsaved.push(entry);
        if let Err(error) = self.append(&mut state.unsaved).await {
            tracing::warn!("{} cannot be written, and is tried again: {error}", self.path.display());
        }
    }

    /// Tries again to write the entries that have failed.
    pub async fn catch_up(&self) {
        let unsaved = &mut self.state.lock().await.unsaved;
        if !unsaved.is_empty() {
            let _ = self.append(unsaved).await;
        }
    }

    async fn append(&self, entries: &mut Vec<Entry>) -> io::Result<()> {
        let (path, owner, text) = (self.path.clone(), self.owner, lines(entries)?);
        files::in_background(move || {
            files::open_or_create(&path, owner)?;
            let mut file = File::options().append(true).open(&path)?;
            file.write_all(text.as_bytes())?;
            file.sync_all()?;
            files::sync_folder_of(&path)
        })
        .await?;
        entries.clear();
        Ok(())
    }

    /// Deletes the entries from before `day`.
    pub async fn drop_before(&self, day: Day) -> io::Result<()> {
        let _no_appends = self.state.lock().await;
        let (expired, kept): (Vec<_>, Vec<_>) =
            read(&self.path)?.into_iter().partition(|entry| entry.day < day.0);
        if expired.is_empty() {
            return Ok(());
        }
        let (path, owner) = (self.path.clone(), self.owner);
        files::in_background(move || {
            if kept.is_empty() {
                return fs::remove_file(path);
            }
            let partial = PartialFile::new(&path, owner)?;
            fs::write(&partial.path, lines(&kept)?)?;
            partial.put_in_place(&path)
        })
        .await
    }
}

/// Each entry begins with a line break, so that one that was cut off by a full disk spoils no other.
fn lines(entries: &[Entry]) -> io::Result<String> {
    entries.iter().map(|entry| Ok(format!("\n{}", serde_json::to_string(entry)?))).collect()
}

/// The entries of the ledger at `path`, which may be missing.
pub fn read(path: &Path) -> io::Result<Vec<Entry>> {
    match fs::read(path) {
        Ok(bytes) => Ok(bytes.split(|&byte| byte == b'\n').flat_map(serde_json::from_slice).collect()),
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            Ok(Vec::new())
        }
        Err(error) => Err(error),
    }
}

/// The ledger beside `backup` that has its prefix, as when a host has copied all of `backups/` to another machine.
pub fn beside(backup: &Path) -> Option<PathBuf> {
    let name = backup.file_name()?.to_str()?;
    let mut candidates =
        name.rmatch_indices('-').map(|(at, _)| backup.with_file_name(format!("{}-{NAME}", &name[..at])));
    candidates.find(|path| path.exists())
}
