//! Tests of reading, validating and saving the host's settings.

use super::*;

fn load(file: impl AsRef<[u8]>) -> Result<Config> {
    Config::from_sources(file.as_ref(), std::iter::empty())
}

fn error(file: impl AsRef<[u8]>) -> String {
    load(file).and_then(|config| config.token().map(drop)).unwrap_err().to_string()
}

#[test]
fn a_token_can_be_saved_in_many_ways() {
    for file in [
        "DISCORD_TOKEN=abc.d",
        "\u{feff}DISCORD_TOKEN=abc.d\r\n",
        "# note\n\n  export DISCORD_TOKEN = abc.d # mine \n",
        "DISCORD_TOKEN=abc.d ",
        "A='1' # the bot's own\nDISCORD_TOKEN=abc.d\t# don't share\n# the host's zone",
        "A=1\rDISCORD_TOKEN=abc.d\r",
        "KEY=\"-----BEGIN-----\r\nabc\r\nDISCORD_TOKEN=other\r\n-----END-----\"\r\nDISCORD_TOKEN=abc.d",
        "JSON='{\n  \"a\": 1\n}'\nDISCORD_TOKEN=abc.d # it's mine",
        "DISCORD_TOKEN=\"Bot abc.d \"",
        "DISCORD_TOKEN=“abc.d”",
        "DISCORD_TOKEN=\nOTHER=$x\nDISCORD_TOKEN='abc.d'",
    ] {
        assert_eq!(load(file).unwrap().token().unwrap(), "abc.d", "{file:?}");
    }
    assert_eq!(trim_value(" \"abc.d\" ").as_deref(), Some("abc.d"));
    assert_eq!(trim_value("\"\""), None);
}

#[test]
fn a_line_that_cannot_be_read_as_meant_is_named_and_not_quoted() {
    for line in [
        "COMMAND_PREFIX=$",
        "COMMAND_PREFIX=#",
        "COMMAND_PREFIX= #",
        "DATABASE_URL=s3cret$word",
        "DATABASE_URL=s3cret word",
        "s3cret",
        "DISCORD_TOKEN=Bot s3cret",
        r"DATABASE_URL=s3cret\new.db",
        r"DATABASE_URL=C:\s3cret\games.db",
        "DATABASE_URL=\"s3cret\nword\"",
        "OTHER=\"s3cret\nDATABASE_URL=a.db",
        "OTHER=s3cret word",
        // After two spaces, dotenvy misses the comment, and takes the apostrophe for an opening quote.
        "OTHER=1  # it's\nDATABASE_URL=s3cret.db",
        "OTHER=1  # it's\nDATABASE_URL=s3cret.db # it's",
        "OTHER=1  # it's\nDATABASE_URL=s3cret.db # it's\nMORE=2",
        "OTHER=it's\nDATABASE_URL=s3cret.db\nMORE=it's",
    ] {
        let message = error(format!("DISCORD_TOKEN=abc\r\n{line}\r\n"));
        assert!(message.contains("line 2") && !message.contains("s3cret"), "{message}");
    }
    assert!(error("DISCORD_TOKEN=a\nDISCORD_TOKEN=b").contains("line 2"));
    assert!(
        error(b"# caf\xe9\nDATABASE_URL=caf\xe9").contains("line 2: the value of DATABASE_URL is not in")
    );
    assert!(error("# one\n\nKEY='a\nb'\n  # five\nCOMMAND_PREFIX=$").contains("line 6"));
    assert_eq!(load("COMMAND_PREFIX='$'").unwrap().prefix, "$");
}

#[test]
fn powershells_utf_16_is_read() {
    let units = || "\u{feff}DISCORD_TOKEN=abc.d\r\n".encode_utf16();
    for file in
        [units().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), units().flat_map(u16::to_be_bytes).collect()]
    {
        assert_eq!(load(file).unwrap().token().unwrap(), "abc.d");
    }
}

#[test]
fn single_quotes_keep_the_backslashes_of_a_windows_path() {
    for (written, meant) in [
        (r"'C:\My Games\new.db' # mine", r"C:\My Games\new.db"),
        (r"C:\\data\\bot.db", r"C:\data\bot.db"),
        (r"'\\nas\new.db'", r"\\nas\new.db"),
    ] {
        let assignments = dotenv::parse(format!("DATABASE_URL={written}").as_bytes());
        assert_eq!(assignments.unwrap()[0].value().unwrap(), meant);
    }
}

#[test]
fn a_comment_that_an_env_file_leaves_in_is_no_part_of_a_value() {
    let folder = tempfile::tempdir().unwrap();
    let existing = folder.path().join("bot #2.db");
    std::fs::write(&existing, "").unwrap();
    let existing = existing.to_str().unwrap();
    for (value, meant) in [
        ("games.db # the games", "games.db"),
        ("\"games.db\"\t# the #1 games", "games.db"),
        (" # not set", "data/mastermind.db"),
        (existing, existing),
    ] {
        let environment = [("DATABASE_URL", value), ("COMMAND_PREFIX", "# # as in a shell")];
        let config =
            Config::from_sources(b"", environment.into_iter().map(|it| (it.0.into(), it.1.into()))).unwrap();
        assert_eq!((config.database.file(), &*config.prefix), (Some(Path::new(meant)), "#"));
    }
}

#[test]
fn a_near_miss_is_pointed_at_by_name_alone() {
    for name in ["BOT_TOKEN", "token", "DISCORD_BOT_TOKEN", "DISCROD_TOKEN"] {
        let message = error(format!("{name}=s3cret"));
        assert!(
            message.contains(&format!("{name} is set, but the bot reads DISCORD_TOKEN"))
                && !message.contains("s3cret")
        );
    }
    let environment =
        ["DATABSE_URL", "GITHUB_TOKEN", "HTTP_PROXY", "https_proxy", "SSL_CERT_DIR", "RUST_LOGS"];
    let environment = environment.into_iter().map(|name| (name.into(), "s3cret".into()));
    let found = Config::from_sources(b"RUST_LOG=info", environment).unwrap().near_misses;
    assert!(
        found.len() == 1 && found[0].starts_with("DATABSE_URL is set, but the bot reads DATABASE_URL"),
        "{found:?}"
    );
}

#[test]
fn a_bad_value_names_its_setting() {
    for line in [
        "DISCORD_TOKEN='a b'",
        "DATABASE_URL=mysql://user:s3cret@host/db",
        "DATABASE_URL=postgres://user:s3cret@host:port/db",
        "DATABASE_URL=sqlite::memory:",
        "COMMAND_PREFIX=/",
        "RUST_LOG=mastermind=loud",
        "HTTP_ADDR=8080",
        "DISCORD_RATE_LIMIT=0",
        "SHARD_COUNT=0",
        "SHARD_IDS=0-3",
        "SHARD_IDS=2-4\nSHARD_COUNT=4",
    ] {
        let message = error(line);
        assert!(
            message.starts_with(line.split('=').next().unwrap()) && !message.contains("s3cret"),
            "{message}"
        );
    }
}

#[test]
fn shard_ids_are_inclusive() {
    let config = load("SHARD_COUNT=8\nSHARD_IDS=0-3").unwrap();
    assert!(config.runs_some_shards_only());
    assert_eq!(config.shards, Some(Shards { count: 8, ids: 0..=3 }));
    assert!(!load("SHARD_COUNT=4\nSHARD_IDS=0-3").unwrap().runs_some_shards_only());
}

#[test]
fn the_example_file_and_the_manual_list_exactly_the_settings() {
    let example = include_str!("../../.env.example");
    let in_example =
        example.lines().filter_map(|line| Some(line.trim_start_matches("# ").split_once('=')?.0));
    assert_eq!(in_example.filter(|name| !name.contains(' ')).collect::<Vec<_>>(), NAMES);
    let rows = include_str!("../../docs/hosting.md")
        .lines()
        .filter_map(|line| line.strip_prefix("| `")?.split('`').next());
    assert_eq!(rows.filter(|name| name.starts_with(char::is_uppercase)).collect::<Vec<_>>(), NAMES);
    assert!(error(example).contains("mastermind play"));
}

#[test]
fn a_saved_setting_leaves_the_other_lines_alone() {
    let utf16: Vec<_> = "\u{feff}A=é\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (before, after) in [
        (&b""[..], &b"KEY=new\n"[..]),
        (b"A=1", b"A=1\nKEY=new\n"),
        (b"# KEY=\r\nKEY=''\r\nB=2\r\n", b"# KEY=\r\nKEY=new\r\nB=2\r\n"),
        (b"KEY= # mine\n", b"KEY= # mine\nKEY=new\n"),
        (b"# caf\xe9\nexport key=", b"# caf\xe9\nKEY=new\n"),
        (b"KEY=old # mine\nA=1\nkey='old'\nKEY=\n", b"KEY=new\nA=1\nKEY=new\nKEY=\n"),
        (b"A=1\rKEY=old\rB=2", b"A=1\rKEY=new\rB=2"),
        (b"A='x\nKEY=y'\nKEY=old\n", b"A='x\nKEY=y'\nKEY=new\n"),
        (&utf16, "A=é\r\nKEY=new\r\n".as_bytes()),
    ] {
        assert_eq!(dotenv::with_setting(before, "KEY", "new"), after, "{}", before.escape_ascii());
    }
}

#[test]
fn a_setting_that_misleads_is_valid_and_warned_of() {
    for (file, warning) in [
        ("TIME_ZONE=Etc/GMT-3", "UTC+3, east of Greenwich"),
        ("TIME_ZONE=etc/gmt+10", "UTC-10, west of Greenwich"),
        ("TIME_ZONE=est", "no summer time"),
        ("TZ=Europe/Berlin", "Set TIME_ZONE"),
        ("RUST_LOG=verbose", "\"verbose\", which is no level"),
        ("RUST_LOG=sqlx=warn,warning", "\"warning\", which is no level"),
    ] {
        let warnings = load(file).unwrap().misleading;
        assert!(warnings.len() == 1 && warnings[0].contains(warning), "{file}: {warnings:?}");
    }
    for file in [
        "TIME_ZONE=Etc/GMT+0",
        "TIME_ZONE=EST5EDT",
        "TZ=Europe/Berlin\nTIME_ZONE=UTC",
        "TZ=Etc/UTC",
        "RUST_LOG=DEBUG",
        "RUST_LOG=warn,mastermind",
    ] {
        assert_eq!(load(file).unwrap().misleading, [""; 0], "{file}");
    }
}
