//! `mastermind backup` and `mastermind restore`.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;

use crate::backups::pass;
use crate::support::{
    BINARY, Discord, NO_BACKUPS, TICKS, execute, fresh_postgres, has, long_guess, numbers, until,
};

/// Runs a shell command, in which `$0` is the program, and expects `status`.
pub async fn shell(discord: &Discord, command: &str, status: i32) -> String {
    discord.spawn(&["/bin/sh", "-c", command, BINARY], &[]).exits(status).await
}

/// The name and content of each file in the database's folder, except those that SQLite creates for a reader.
fn data(discord: &Discord) -> BTreeMap<OsString, Vec<u8>> {
    let entries = discord.folder().join("data").read_dir().unwrap().map(Result::unwrap);
    let files = entries.map(|entry| (entry.file_name(), fs::read(entry.path()).unwrap()));
    files.filter(|(name, content)| !content.is_empty() && name != "mastermind.db-shm").collect()
}

#[tokio::test]
async fn after_a_kill_it_brings_back_the_backup_alone_and_keeps_what_it_replaces() {
    let (discord, bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    ann.say("!mm -n 12").await;
    has(&shell(&discord, "$0 backup - > saved", 0).await, &["standard output"]);
    ann.say(&format!("!g {}", long_guess(1))).await;
    has(&shell(&discord, "$0 restore saved", 1).await, &["in use", "Stop the bot"]);
    drop(bot);

    has(&shell(&discord, "$0 restore - < saved", 0).await, &["mastermind.db.replaced-1"]);
    assert!(!discord.folder().join("data/mastermind.db-wal").exists());
    let bot = discord.start(&[]).await;
    ann.say("!board").await.says("10 rounds left");
    drop(bot);

    // The replaced file is whole by itself, so the restore can be undone.
    let undo = "$0 restore - < data/mastermind.db.replaced-1";
    has(&shell(&discord, undo, 0).await, &["mastermind.db.replaced-2"]);
    let _bot = discord.start(&[]).await;
    ann.say("!board").await.says("9 rounds left");
}

#[tokio::test]
async fn it_replaces_a_damaged_or_deleted_database_and_its_wal() {
    let (discord, mut bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    ann.say("!mm -n 12").await;
    shell(&discord, "$0 backup saved", 0).await;
    for harm in
        ["echo 'no database, but quite a long line' > data/mastermind.db", "/bin/rm data/mastermind.db"]
    {
        ann.say(&format!("!g {}", long_guess(1))).await;
        drop(bot);
        shell(&discord, &format!("{harm} && echo stale > data/mastermind.db-journal && $0 restore saved"), 0)
            .await;
        assert!(!discord.folder().join("data/mastermind.db-journal").exists());
        assert!(!discord.folder().join("data/mastermind.db-wal").exists());
        bot = discord.start(&[]).await;
        ann.say("!board").await.says("10 rounds left");
    }
}

#[tokio::test]
async fn a_live_database_is_taken_only_with_its_wal() {
    let (discord, bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    ann.say("!mm").await;
    drop(bot);
    for command in ["$0 restore - < data/mastermind.db", "/bin/cp data/mastermind.db bare && $0 restore bare"]
    {
        has(
            &shell(&discord, &format!("export DATABASE_URL=new.db; {command}"), 1).await,
            &["without its write-ahead log"],
        );
        assert!(!discord.folder().join("new.db").exists());
    }
    shell(&discord, "DATABASE_URL=new.db $0 restore data/mastermind.db", 0).await;
    let _bot = discord.start(&[("DATABASE_URL", "new.db")]).await;
    ann.say("!board").await.says("10 rounds left");
}

#[tokio::test]
async fn a_folder_that_is_not_the_bots_is_refused_and_left_empty() {
    let (discord, _bot) = Discord::with_bot().await;
    let elsewhere = discord.folder().join("elsewhere");
    fs::create_dir(&elsewhere).unwrap();
    let said =
        shell(&discord, "$0 backup saved && cd elsewhere && DISCORD_TOKEN= $0 restore ../saved", 1).await;
    has(&said, &["elsewhere has neither"]);
    assert_eq!(elsewhere.read_dir().unwrap().count(), 0);
    shell(&discord, "cd elsewhere && $0 restore ../saved", 0).await;
}

#[tokio::test]
async fn a_failure_names_its_cause_and_changes_nothing() {
    let discord = Discord::new().await;
    let bot = discord.start(&[NO_BACKUPS]).await;
    discord.seat("ann", discord.channel()).say("!mm").await;
    shell(&discord, "$0 backup good && $0 backup newer", 0).await;
    bot.stop("TERM").await;
    let path = |name| discord.folder().join(name);
    let url = |name| format!("sqlite:{}?mode=rwc", path(name).display());
    let mut bytes = fs::read(path("good")).unwrap();
    fs::write(path("cut"), &bytes[..bytes.len() / 2]).unwrap();
    let last_page = bytes.len() - 4096;
    bytes[last_page..].fill(0xff);
    fs::write(path("torn"), bytes).unwrap();
    execute(&url("recipes"), "CREATE TABLE recipes (name TEXT)").await;
    let migration = "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)";
    execute(&url("newer"), &format!("{migration} VALUES (99, 'x', 1, '', 0)")).await;

    let before = data(&discord);
    for (command, cause) in [
        ("$0 restore typo", "does not exist"),
        ("$0 restore cut", "damaged"),
        ("$0 restore torn", "damaged"),
        ("$0 restore recipes", "another program"),
        ("$0 restore newer", "newer version"),
        ("$0 restore data", "holds no backup"),
        ("/bin/gzip < good | $0 restore -", "If it is compressed, unpack it"),
        ("/bin/tar cf packed good && $0 restore packed", "If it is compressed, unpack it"),
        ("$0 restore - < /dev/null", "on standard input does not exist or holds nothing"),
        ("$0 restore - < ca.pem", "on standard input is not a SQLite database"),
    ] {
        let said = shell(&discord, command, 1).await;
        assert!(said.contains(cause) && !said.contains("DATABASE_URL"), "{command}: {said}");
        assert!(data(&discord) == before, "{command}");
    }
    has(&shell(&discord, "trap '' XFSZ; ulimit -f 100; $0 restore good", 1).await, &["free some space"]);
    assert!(data(&discord) == before);

    shell(&discord, "trap '' XFSZ; ulimit -f 100; DATABASE_URL=new.db $0 restore good", 1).await;
    assert!(!path("new.db").exists());

    has(&shell(&discord, "DATABASE_URL=recipes $0 restore good", 1).await, &["another program"]);
    assert_eq!(numbers(&url("recipes"), "SELECT COUNT(*) FROM recipes").await, [0]);
    #[cfg(target_os = "linux")]
    has(&shell(&discord, "$0 backup - > /dev/full", 1).await, &["Standard output cannot be written"]);
}

#[cfg(unix)]
#[tokio::test]
async fn a_folder_gets_a_new_private_file_each_time() {
    use std::os::unix::fs::MetadataExt;
    let (discord, _bot) = Discord::with_bot().await;
    let drive = discord.folder().join("drive");
    fs::create_dir(&drive).unwrap();
    shell(&discord, "umask 022; $0 backup drive && $0 backup drive/ && $0 backup - > drive/piped", 0).await;
    let files = Vec::from_iter(drive.read_dir().unwrap().map(Result::unwrap));
    assert_eq!(
        files.iter().filter(|file| file.file_name().to_str().unwrap().starts_with("mastermind-2")).count(),
        2
    );
    assert_eq!(Vec::from_iter(files.iter().map(|file| file.metadata().unwrap().mode() & 0o777)), [0o600; 3]);
}

#[tokio::test]
async fn a_signal_leaves_nothing_behind() {
    let discord = Discord::new().await;
    discord.start(&[NO_BACKUPS]).await.stop("TERM").await;
    let members = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 200000) \
                   INSERT INTO members (community, player, listed_until) SELECT 1, i, 0 FROM n";
    execute(&discord.sqlite_url(), &format!("{members}; VACUUM INTO '{}/saved'", discord.folder().display()))
        .await;
    let scratch = discord.folder().join("scratch");
    fs::create_dir(&scratch).unwrap();
    let names = |folder: &str| {
        let entries = discord.folder().join(folder).read_dir().unwrap();
        Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()))
    };
    let database = data(&discord).remove(&OsString::from("mastermind.db"));
    // The test never closes the standard input of `restore -`.
    for (task, place, signal) in [
        ("backup", "scratch", "INT"),
        ("backup", "-", "TERM"),
        ("restore", "-", "TERM"),
        ("restore", "saved", "INT"),
    ] {
        let has_draft =
            || !names("scratch").is_empty() || names("data").iter().any(|name| name.contains("partial"));
        let command = discord.spawn(&[BINARY, task, place], &[("TMPDIR", scratch.to_str().unwrap())]);
        until("a draft", has_draft).await;
        command.signal(signal);
        has(&command.exits(1).await, &["Stopped"]);
        assert!(!has_draft(), "{task} {place}");
    }
    assert!(data(&discord).remove(&OsString::from("mastermind.db")) == database);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn on_postgres_it_keeps_what_it_replaces_and_refuses_a_running_bot() {
    let discord = Discord::new().await;
    let url = fresh_postgres().await;
    let run = async |command: &str, status| {
        shell(&discord, &format!("export DATABASE_URL={url}; {command}"), status).await
    };
    let bot = discord.start(&[("DATABASE_URL", &url)]).await;
    let ann = discord.seat("ann", discord.channel());
    ann.say("!mm -n 12").await;
    run("$0 backup saved", 0).await;
    ann.say(&format!("!g {}", long_guess(1))).await;
    has(&run("$0 restore saved", 1).await, &["in use"]);
    bot.stop("TERM").await;
    for (backup, rounds) in [("saved", "10 rounds left"), ("data/backups/*-replaced-*", "9 rounds left")] {
        has(&run(&format!("$0 restore {backup}"), 0).await, &["kept as", "mastermind-replaced-"]);
        let bot = discord.start(&[("DATABASE_URL", &url)]).await;
        ann.say("!board").await.says(rounds);
        bot.stop("TERM").await;
    }
}

#[tokio::test]
async fn it_is_followed_by_a_backup_that_is_newer_than_that_of_an_empty_first_start() {
    let (discord, bot) = Discord::with_bot().await;
    discord.seat("ann", discord.channel()).say("!mm").await;
    bot.stop("TERM").await;
    shell(&discord, "$0 backup saved && /bin/rm -r data", 0).await;
    let bot = discord.start(&[TICKS]).await;
    pass(48, &discord, &bot).await;
    bot.stop("TERM").await;
    let fresh = "data/backups/mastermind-daily-2026-01-09_2.db";
    has(&shell(&discord, "$0 restore saved", 0).await, &["A fresh backup is", fresh]);
    has(&shell(&discord, "$0 doctor", 0).await, &[fresh]);
    let url = format!("sqlite:{}", discord.folder().join(fresh).display());
    assert_eq!(numbers(&url, "SELECT COUNT(*) FROM games").await, [1]);
}

#[tokio::test]
async fn a_folder_gives_its_newest_good_backup_and_is_all_that_a_new_machine_needs() {
    let discord = Discord::new().await;
    let drive = discord.folder().join("drive");
    fs::create_dir(&drive).unwrap();
    let env = [TICKS, ("BACKUP_DIR", "drive")];
    let bot = discord.start(&env).await;
    let ann = discord.seat("ann", discord.channel());
    ann.say("!mm -n 12").await;
    for turn in 1..=3 {
        ann.say(&format!("!g {}", long_guess(turn))).await;
        pass(24, &discord, &bot).await;
    }
    drop(bot);
    fs::remove_dir_all(discord.folder().join("data")).unwrap();
    fs::write(drive.join("mastermind-daily-2026-01-10.db"), [0; 4096]).unwrap();
    fs::write(drive.join("other-daily-2026-01-11.db"), "").unwrap();
    has(&discord.spawn(&[BINARY], &env).exits(1).await, &["mastermind restore", "/drive`"]);

    let said = discord.spawn(&[BINARY, "restore", "drive"], &env).exits(0).await;
    has(&said, &["01-10.db is not a SQLite database. It is skipped", "01-09.db.\n"]);
    assert!(!said.contains("other"), "{said}");
    let bot = discord.start(&env).await;
    ann.say("!board").await.says("8 rounds left");
    drop(bot);
    has(&shell(&discord, "DATABASE_URL=third.db $0 restore drive", 1).await, &["several databases"]);
}

#[tokio::test]
async fn a_backup_with_a_flipped_bit_in_a_text_is_skipped() {
    let discord = Discord::new().await;
    let bot = discord.start(&[TICKS]).await;
    discord.seat("ann", discord.channel()).say("!mm").await;
    pass(24, &discord, &bot).await;
    pass(24, &discord, &bot).await;
    bot.stop("TERM").await;
    execute(&discord.sqlite_url(), "UPDATE members SET name = 'Annabel'").await;
    // A player's name, and the type of a column in the schema.
    for text in ["Annabel", "TEXT   NOT NULL PRIMARY KEY"] {
        shell(&discord, "/bin/rm -rf drive && /bin/cp -r data/backups drive && $0 backup newest", 0).await;
        let mut bytes = fs::read(discord.folder().join("newest")).unwrap();
        fs::remove_file(discord.folder().join("newest")).unwrap();
        while let Some(at) = bytes.windows(text.len()).position(|window| window == text.as_bytes()) {
            bytes[at + 1] |= 0x80;
        }
        fs::write(discord.folder().join("drive/mastermind-daily-2026-02-01.db"), bytes).unwrap();
        let said = shell(&discord, "DATABASE_URL=other/mastermind.db $0 restore drive", 0).await;
        has(&said, &["02-01.db is damaged", "It is skipped"]);
    }
}

#[tokio::test]
async fn a_folder_of_manual_backups_gives_its_newest() {
    let (discord, bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    shell(&discord, "/bin/mkdir drive && $0 backup drive", 0).await;
    ann.say("!mm").await;
    shell(&discord, "$0 backup drive", 0).await;
    drop(bot);
    shell(&discord, "$0 restore drive/", 0).await;
    assert_eq!(numbers(&discord.sqlite_url(), "SELECT COUNT(*) FROM games").await, [1]);
}

/// Runs `packaging/mm` with the test's folder as the service's, and without changing user.
#[cfg(unix)]
#[tokio::test]
async fn mm_takes_a_relative_path_from_the_callers_folder() {
    let discord = Discord::new().await;
    discord.start(&[NO_BACKUPS]).await.stop("TERM").await;
    let script = include_str!("../../packaging/mm");
    let (script, change_of_user) = script.split_once("exec setpriv").unwrap();
    assert!(change_of_user.ends_with("mastermind \"$@\"\n"));
    let script =
        script.replace("$(id -u)", "0").replace("/var/lib/mastermind", discord.folder().to_str().unwrap());
    fs::write(discord.folder().join("mm"), format!("{script}exec '{BINARY}' \"$@\"")).unwrap();
    let drive = discord.folder().join("my drive");
    fs::create_dir(&drive).unwrap();

    let commands = "cd 'my drive' && for command in 'backup .' 'backup saved' 'restore saved' doctor; do \
                    /bin/sh ../mm $command || exit; done && /bin/sh ../mm backup - > piped";
    shell(&discord, commands, 0).await;
    assert_eq!(drive.read_dir().unwrap().count(), 3);
}
