//! File ownership, when root runs commands on the files of the bot's user.

#![cfg(unix)]

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::path::{Path, PathBuf};

use crate::support::{BINARY, Discord, TOKEN, has};

/// Every path below `folder`.
fn all_below(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| all_below(&path).into_iter().chain([path])).collect()
}

/// Only root can give a folder away. For anyone else, this checks that the files are their own and private.
#[tokio::test]
async fn every_file_belongs_to_the_owner_of_the_bots_folder_and_is_private() {
    let discord = Discord::new().await;
    let _ = chown(discord.folder(), Some(4242), Some(4243));
    let folder = discord.folder().metadata().unwrap();
    let run = async |arguments: &[&str]| discord.spawn(&[&[BINARY], arguments].concat(), &[]).exits(0).await;
    discord.spawn(&[BINARY, "setup"], &[("DISCORD_TOKEN", "")]).with_input(TOKEN).exits(0).await;
    discord.start(&[]).await.stop("TERM").await;
    run(&["backup", "data/copy.db"]).await;
    run(&["restore", "data/copy.db"]).await;
    run(&["doctor"]).await;

    let paths = all_below(&discord.folder().join("data"));
    assert!(paths.len() >= 4, "{paths:?}");
    for path in paths.into_iter().chain([discord.folder().join(".env")]) {
        let file = path.metadata().unwrap();
        assert_eq!((file.uid(), file.gid()), (folder.uid(), folder.gid()), "{path:?}");
        assert!(file.is_dir() || file.mode() & 0o777 == 0o600, "{path:?}");
    }
}

#[tokio::test]
async fn the_doctor_notices_a_file_that_the_bots_user_cannot_open() {
    let discord = Discord::new().await;
    let _ = chown(discord.folder(), Some(4242), Some(4243));
    let user = discord.folder().metadata().unwrap().uid();
    discord.start(&[]).await.stop("TERM").await;
    for name in ["data/mastermind.db", "data/mastermind.db.lock", "data"] {
        let path = discord.folder().join(name);
        let permissions = path.metadata().unwrap().permissions();
        // Root takes the file, as `sudo cp` would. Anyone else can only lock themselves out.
        if chown(&path, Some(0), Some(0)).is_err() {
            fs::set_permissions(&path, fs::Permissions::from_mode(0o500)).unwrap();
        }
        let report = discord.spawn(&[BINARY, "doctor"], &[]).exits(1).await;
        has(&report, &["FAIL  database", &format!("chown {user}")]);
        chown(&path, Some(user), None).unwrap();
        fs::set_permissions(&path, permissions).unwrap();
        discord.spawn(&[BINARY, "doctor"], &[]).exits(0).await;
    }
}
