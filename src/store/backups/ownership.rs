//! Checks that a backup folder belongs to the database that is about to be backed up there.
//!
//! A host who has lost the database may start the bot before setting `BACKUP_DIR`, or before mounting its
//! drive. The bot then creates an empty database, whose backups must not replace those of the lost one.

use sqlx::{AnyConnection, Connection};

use super::Backups;
use super::name::BackupKind;
use super::snapshot::newest_game;
use crate::store::Location;
use crate::store::admin::open::inspect;
use crate::store::admin::problem::{OpenError, Problem};
use crate::store::schema::has_table;

impl Backups {
    /// Fails if the backup folder has a backup of another database's games, and no newer backup of this
    /// database. A folder that is unavailable passes.
    pub async fn reject_if_folder_is_foreign(&self) -> Result<(), OpenError> {
        let Ok(folder) = self.folder() else { return Ok(()) };
        let mut backups = Vec::from_iter(folder.backups().filter(|it| it.name.kind != BackupKind::Replaced));
        if backups.is_empty() {
            return Ok(());
        }
        backups.sort_by(|a, b| b.name.cmp(&a.name));
        // A database that cannot be read is reported when it is backed up, or by its own check in `doctor`.
        let Ok((connection, own_id)) = open(&self.database).await else { return Ok(()) };
        let _ = connection.close().await;
        for backup in backups {
            let Ok((mut connection, id)) = open(&Location::File(backup.path)).await else { continue };
            let has_games = newest_game(&mut connection).await.is_ok_and(|game| game.is_some());
            let _ = connection.close().await;
            if id == own_id {
                break;
            }
            if has_games {
                let path = std::path::absolute(&folder.path).unwrap_or(folder.path.clone());
                return Err(folder.error(Problem::OtherDatabase { folder: path }));
            }
        }
        Ok(())
    }
}

/// Connects to a database, and reads its id. A database from before schema 11 has none.
async fn open(location: &Location) -> Result<(AnyConnection, Option<i64>), Problem> {
    let (mut connection, version) = inspect(location).await?;
    let id = if has_table(version, "database_id") {
        sqlx::query_scalar("SELECT MIN(id) FROM database_id").fetch_one(&mut connection).await?
    } else {
        None
    };
    Ok((connection, id))
}
