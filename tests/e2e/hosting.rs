//! Hosting: configuration, `doctor`, `backup` and the health routes.

use std::fs;

use serde_json::json;

use crate::support::{
    BINARY, BOT, Discord, HOME, HTTP, Process, TICKS, TOKEN, guild_json, has, long_guess, numbers,
};

#[tokio::test]
async fn each_set_up_mistake_is_explained() {
    let discord = Discord::new().await;
    fs::write(discord.folder().join("file"), "").unwrap();
    for (setting, phrases) in [
        (
            ("DISCORD_TOKEN", ""),
            &["DISCORD_TOKEN", "/.env.", "its own folder", "New Application", "mastermind play"][..],
        ),
        (("DISCORD_TOKEN", "wrong"), &["DISCORD_TOKEN", "Reset Token"]),
        (("DATABASE_URL", "file/bot.db"), &["DATABASE_URL", "file/bot.db", "writable"]),
        (("DATABASE_URL", "host=db password=x"), &["DATABASE_URL", "postgres://user:password@host"]),
        (("SSL_CERT_FILE", "file"), &["SSL_CERT_FILE"]),
        (("HTTPS_PROXY", "http://["), &["HTTPS_PROXY"]),
    ] {
        has(&discord.spawn(&[BINARY, "serve"], &[setting]).exits(1).await, phrases);
    }
}

#[tokio::test]
async fn a_misnamed_file_or_setting_is_pointed_at() {
    let discord = Discord::new().await;
    fs::write(discord.folder().join(".env.txt"), format!("DISCORD_TOKEN={TOKEN}")).unwrap();
    has(&discord.spawn(&[BINARY], &[("DISCORD_TOKEN", "")]).exits(1).await, &["a file named .env.txt"]);
    let report = discord.spawn(&[BINARY, "doctor"], &[("DATABSE_URL", "x.db")]).exits(0).await;
    has(&report, &["warn  settings: DATABSE_URL"]);
    let report = discord.spawn(&[BINARY, "doctor"], &[("TZ", "Asia/Tokyo")]).exits(0).await;
    has(&report, &["warn  settings: TZ is set"]);
}

#[cfg(unix)]
#[tokio::test]
async fn an_existing_file_is_opened_under_its_literal_name() {
    for name in ["file:games.db", "~/games.db", r"data\games.db"] {
        let (discord, bot) = Discord::with_bot().await;
        let ann = discord.seat("ann", discord.channel());
        ann.say("!mm").await;
        bot.stop("TERM").await;
        fs::create_dir(discord.folder().join("~")).unwrap();
        fs::rename(discord.folder().join("data/mastermind.db"), discord.folder().join(name)).unwrap();

        let _bot = discord.start(&[("DATABASE_URL", name)]).await;
        ann.say("!board").await.says("10 rounds left");
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn only_in_the_journal_a_line_starts_with_its_priority() {
    for (stream, is_journal) in [("$(stat -Lc %d:%i /proc/$$/fd/2)", true), ("1:1", false)] {
        let discord = Discord::new().await;
        discord.world().application["flags"] = 0.into();
        let bot = discord.spawn(&["sh", "-c", &format!("JOURNAL_STREAM={stream} exec \"$0\""), BINARY], &[]);
        bot.logs("is connected").await;
        let log = bot.stop("TERM").await;
        let starts =
            |level, priority| log.lines().find(|line| line.contains(level)).unwrap().starts_with(priority);
        assert_eq!([starts(" WARN ", "<4>"), starts(" INFO ", "<6>")], [is_journal; 2], "{log}");
    }
}

#[tokio::test]
async fn it_reads_dot_env_and_runs_without_the_content_intent() {
    let discord = Discord::new().await;
    discord.world().application["flags"] = 0.into();
    fs::write(
        discord.folder().join(".env"),
        format!("\u{feff}DISCORD_TOKEN='Bot {TOKEN}'\r\nCOMMAND_PREFIX='$'\r\n"),
    )
    .unwrap();
    let bot = discord.start(&[("DISCORD_TOKEN", "")]).await;
    has(&bot.log(), &[&format!("client_id={BOT}"), "Privileged Gateway Intents"]);
    assert_eq!(discord.world().sessions[&0].intents, 4609);
    discord.seat("ann", discord.channel()).say(&format!("<@{BOT}> mastermind")).await.says("Press Guess");
    discord.seat("ann", discord.dm()).say("$board").await.refuses("$mastermind");
}

#[tokio::test]
async fn a_damaged_newer_or_busy_database_is_refused_and_left_untouched() {
    let (discord, bot) = Discord::with_bot().await;
    has(&discord.spawn(&[BINARY], &[]).exits(1).await, &["mastermind.db", "in use"]);
    bot.stop("TERM").await;

    let path = discord.folder().join("data/mastermind.db");
    let url = discord.sqlite_url();
    let sound = fs::read(&path).unwrap();
    let newer = "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time) VALUES (99, 'x', 1, '', 0)";
    for (bytes, sql, verdict) in [
        (&b"not a database, but a long and treasured letter"[..], None, "damaged"),
        (&sound[..sound.len() / 2], None, "damaged"),
        (&sound, Some("DROP TABLE moves"), "damaged"),
        (&sound, Some(newer), "newer version"),
        (&[], Some("CREATE TABLE recipes (name TEXT)"), "another program"),
    ] {
        fs::write(&path, bytes).unwrap();
        if let Some(sql) = sql {
            numbers(&url, sql).await;
        }
        let before = fs::read(&path).unwrap();
        for task in ["serve", "doctor"] {
            has(&discord.spawn(&[BINARY, task], &[]).exits(1).await, &["mastermind.db", verdict]);
        }
        assert!(fs::read(&path).unwrap() == before, "{verdict}");
    }
}

#[tokio::test]
async fn the_doctor_works_beside_the_bot_and_fails_only_for_what_stops_it() {
    let discord = Discord::new().await;
    let doctor = async |status| discord.spawn(&[BINARY, "doctor"], &[]).exits(status).await;
    has(&doctor(0).await, &["will be created"]);
    assert!(!discord.folder().join("data").exists());

    let bot = discord.start(&[]).await;
    assert_eq!(doctor(0).await.lines().filter(|line| line.starts_with("ok")).count(), 8);
    discord.world().application = json!({ "flags": 0 });
    has(&doctor(0).await, &["warn  intent", "warn  user installs"]);
    discord.world().application["interactions_endpoint_url"] = "https://example.com".into();
    has(&doctor(1).await, &["FAIL  interactions", "General Information"]);
    discord.world().application = json!({});

    // Damage far from the header shows only in the full check.
    bot.stop("TERM").await;
    let path = discord.folder().join("data/mastermind.db");
    let mut bytes = fs::read(&path).unwrap();
    let last_page = bytes.len() - usize::from(u16::from_be_bytes([bytes[16], bytes[17]]));
    bytes[last_page..].fill(0xff);
    fs::write(&path, bytes).unwrap();
    has(&doctor(1).await, &["FAIL  database"]);
}

#[tokio::test]
async fn a_backup_of_a_running_bot_restores_and_never_overwrites() {
    let (discord, bot) = Discord::with_bot().await;
    let ann = discord.seat("ann", discord.channel());
    ann.say("!mm -n 12").await;
    ann.say(&format!("!g {}", long_guess(1))).await;
    let backup = |to| Process::spawn(&[BINARY, "backup", to], discord.folder(), &[]);
    fs::create_dir(discord.folder().join("saved")).unwrap();
    backup("saved/copy.db").exits(0).await;
    ann.say("!giveup").await;
    for taken in ["saved/copy.db", "data/mastermind.db"] {
        has(&backup(taken).exits(1).await, &["never overwrites"]);
    }
    for nowhere in ["saved/copy.db/inside.db", "drive/copy.db", "drive/"] {
        has(&backup(nowhere).exits(1).await, &["There is no folder", "Mount its drive"]);
    }
    assert!(!discord.folder().join("drive").exists());
    has(
        &discord.spawn(&[BINARY, "backup", "x.db"], &[("DATABASE_URL", "typo.db")]).exits(1).await,
        &["does not exist"],
    );

    drop(bot);
    let _bot = discord.start(&[("DATABASE_URL", "sqlite:saved/copy.db")]).await;
    ann.say("!board").await.says("9 rounds left");
}

#[tokio::test]
async fn health_readiness_and_metrics_are_served() {
    let discord = Discord::new().await;
    discord.world().is_reachable = false;
    let bot = discord.spawn(&[BINARY], &[HTTP]);
    bot.logs("will retry").await;
    let address = bot.http_address();
    let get = |route| bot.get(route);
    assert_eq!([get("healthz").await.status(), get("readyz").await.status()], [200, 503]);

    discord.world().is_reachable = true;
    bot.logs("is connected").await;
    discord.seat("ann", discord.channel()).say("!mm").await;
    assert_eq!(get("readyz").await.status(), 200);
    let metrics = get("metrics").await.text().await.unwrap();
    has(
        &metrics,
        &[
            "mastermind_commands_total{outcome=\"ok\"} 1",
            "mastermind_commands_total{outcome=\"fault\"} 0",
            "mastermind_discord_requests_total{outcome=\"rate_limited\"} 0",
            "mastermind_games_total{mode=\"shared\"} 1",
            "mastermind_games_total{mode=\"daily\"} 0",
            "mastermind_shards_connected 1",
            "mastermind_rooms 1",
        ],
    );

    let health = || discord.spawn(&[BINARY, "health"], &[("HTTP_ADDR", &address)]);
    health().exits(0).await;
    has(&discord.spawn(&[BINARY, "health"], &[("HTTP_ADDR", "")]).exits(0).await, &["off"]);
    has(&discord.spawn(&[BINARY, "doctor"], &[("HTTP_ADDR", &address)]).exits(0).await, &["the running bot"]);
    has(
        &discord.spawn(&[BINARY], &[("HTTP_ADDR", &address), ("DATABASE_URL", "b.db")]).exits(1).await,
        &["HTTP_ADDR"],
    );
}

#[tokio::test]
async fn the_log_and_the_doctor_say_what_is_going_on() {
    let discord = Discord::new().await;
    let bot = discord.start(&[TICKS]).await;
    let version = concat!("Mastermind ", env!("CARGO_PKG_VERSION"));
    let database = discord.folder().canonicalize().unwrap().join("data/mastermind.db");
    has(&bot.log(), &[version, &format!("{} is new", database.display()), "as \"player\", in 1 server\n"]);

    let newcomer = HOME + (2 << 22);
    discord.dispatch("GUILD_CREATE", &guild_json(newcomer));
    bot.logs(&format!("Server {newcomer} has added the bot")).await;
    for name in ["ann", "ann", "ben"] {
        let player = discord.seat(name, discord.channel());
        player.say("!mm -n 12 --solo").await;
        player.say(&format!("!g {}", long_guess(1))).await;
        player.say("!giveup").await;
    }
    discord.tick(&bot).await;
    discord.world().skip_to(0);
    for _ in 0..2 {
        discord.tick(&bot).await;
    }
    let log = bot.stop("TERM").await;
    has(&log, &["Finished on 2026-01-07: 3 games by 2 players. The bot is in 2 servers"]);
    assert_eq!([log.matches("Finished on").count(), log.matches("has added the bot").count()], [1, 1]);

    has(
        &discord.spawn(&[BINARY, "doctor"], &[]).exits(0).await,
        &["2 servers", "3 games by 2 players in all"],
    );
    let log = discord.start(&[]).await.log();
    assert!(log.contains("existing database") && !log.contains("is new"), "{log}");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_closed_terminal_stops_the_bot_cleanly_unless_it_runs_under_nohup() {
    let discord = Discord::new().await;
    let ann = discord.seat("ann", discord.channel());
    let bot = discord.spawn(&["/usr/bin/env", "--default-signal=HUP", BINARY], &[]);
    bot.logs("is connected").await;
    ann.say("!mm").await;
    bot.stop("HUP").await;
    assert!(!discord.folder().join("data/mastermind.db-wal").exists());

    let bot = discord.spawn(&["/usr/bin/nohup", BINARY], &[]);
    bot.logs("is connected").await;
    bot.signal("HUP");
    ann.say("!board").await.says("10 rounds left");
    assert!(!bot.log().contains("stopping"));
}

#[tokio::test]
async fn the_privacy_policy_is_linked_or_the_doctor_asks_for_one() {
    let discord = Discord::new().await;
    let doctor = async || discord.spawn(&[BINARY, "doctor"], &[]).exits(0).await;
    has(&doctor().await, &["warn  privacy policy", "Privacy Policy URL"]);

    discord.world().application["privacy_policy_url"] = "https://example.org/our privacy>".into();
    let link = "https://example.org/our%20privacy%3E";
    has(&doctor().await, &[&format!("ok    privacy policy: {link}")]);
    let _bot = discord.start(&[]).await;
    let ann = discord.seat("ann", discord.channel());
    for command in ["!help", "!forget", "!forget confirm"] {
        ann.say(command).await.says(&format!("Privacy policy: <{link}>"));
    }
}
