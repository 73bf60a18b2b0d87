//! The host's settings, from the environment or `.env`, checked once at start.

mod dotenv;
mod misleading;
mod near_misses;

use std::collections::HashMap;
use std::ffi::OsString;
use std::net::{SocketAddr, ToSocketAddrs};
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use tracing_subscriber::filter::Targets;

use crate::command::{MAX_PREFIX_CHARS, valid_prefix};
use crate::files::FileOwner;
use crate::game::Day;
use crate::language::Language;
use crate::store::{Backups, DEFAULT_FILE, Location, Shards};

const DEFAULT_LANGUAGE: &str = "DEFAULT_LANGUAGE";

/// Every environment variable that is a setting of the bot.
const NAMES: [&str; 14] = [
    "DISCORD_TOKEN",
    "DATABASE_URL",
    "BACKUP_DIR",
    "BACKUP_DAYS",
    "COMMAND_PREFIX",
    DEFAULT_LANGUAGE,
    "TIME_ZONE",
    "RUST_LOG",
    "HTTP_ADDR",
    "DISCORD_RATE_LIMIT",
    "SHARD_COUNT",
    "SHARD_IDS",
    "HTTPS_PROXY",
    "SSL_CERT_FILE",
];

const HOW_TO_GET_A_TOKEN: &str = "To get a token for a new bot:
  1. Open https://discord.com/developers/applications and press New Application.
  2. Under Bot, press Reset Token and copy the token.
  3. Run `mastermind setup` and paste it. Or put DISCORD_TOKEN=your-token in .env or in the environment.
To play right now, with no token: mastermind play";

const MAX_SHARDS: u32 = 4096;

/// The validated settings. There is no `Debug` impl, since that could print the token or a password.
pub struct Config {
    token: Option<String>,
    /// Whether `token` is the one in `.env`, and not another from the environment.
    pub is_token_saved: bool,
    pub database: Location,
    /// Whether the token or the database is set, which shows that the command is running with the bot's own
    /// settings.
    pub is_set_up: bool,
    backup_folder: Option<PathBuf>,
    /// For how many days backups are kept. With 0, none is made.
    backup_days: u16,
    pub prefix: String,
    pub language: Language,
    pub zone: TimeZone,
    pub log: Targets,
    pub http_addr: Option<SocketAddr>,
    /// The most requests to send to Discord in a second.
    pub rate_limit: NonZeroU32,
    /// `None` lets Discord choose the number of shards.
    pub shards: Option<Shards>,
    pub proxy: Option<String>,
    pub certificates: Option<PathBuf>,
    /// A hint for each variable or file whose name looks like a mistake for one that the bot reads.
    pub near_misses: Vec<String>,
    /// A warning for each setting that does not do what it seems to.
    pub misleading: Vec<String>,
}

impl Config {
    /// Reads the environment and `.env` in the current folder. The environment takes precedence.
    pub fn load() -> Result<Self> {
        let mut config = Self::from_sources(&dotenv::read()?, std::env::vars_os())?;
        config.near_misses.extend(near_misses::misnamed_files());
        Ok(config)
    }

    /// Merges the content of `.env` with the environment, and collects warnings about near misses.
    fn from_sources(file: &[u8], environment: impl Iterator<Item = (OsString, OsString)>) -> Result<Self> {
        let mut values = HashMap::new();
        let mut others = Vec::new();
        let mut tz = None;
        for assignment in dotenv::parse(file)? {
            if assignment.name == "TZ" {
                tz = assignment.value().ok().and_then(trim_value);
            }
            // Another program's settings may share the file.
            let Some(name) = NAMES.into_iter().find(|name| name.eq_ignore_ascii_case(&assignment.name))
            else {
                others.push(assignment.name);
                continue;
            };
            if let Some(value) = trim_value(assignment.value()?)
                && values.insert(name, value.clone()).is_some_and(|earlier| earlier != value)
            {
                bail!(
                    ".env, line {}: {name} already has another value on an earlier line. Keep one.",
                    assignment.line
                );
            }
        }
        let saved_token = values.get("DISCORD_TOKEN").cloned();
        for (given, value) in environment {
            if given == "TZ" {
                tz = trim_environment_value(&value.to_string_lossy()).or(tz);
            }
            let Some(name) = NAMES.into_iter().find(|name| given == *name) else {
                others.extend(given.into_string());
                continue;
            };
            let value =
                value.into_string().map_err(|_| anyhow!("{name} is not valid UTF-8. Set it again."))?;
            if let Some(value) = trim_environment_value(&value) {
                values.insert(name, value);
            }
        }
        let unset: Vec<_> = NAMES.into_iter().filter(|name| !values.contains_key(name)).collect();
        let near_misses = near_misses::misnamed_variables(others.iter().map(String::as_str), &unset);
        let is_token_saved = saved_token.is_some() && saved_token.as_ref() == values.get("DISCORD_TOKEN");
        let zone_warning = misleading::time_zone(values.get("TIME_ZONE").map(String::as_str), tz.as_deref());
        let log_warning = values.get("RUST_LOG").and_then(|setting| misleading::log_level(setting));
        let misleading = zone_warning.into_iter().chain(log_warning).collect();
        Ok(Self { is_token_saved, near_misses, misleading, ..Self::from_values(values)? })
    }

    /// Validates each setting, and applies the defaults.
    fn from_values(mut values: HashMap<&str, String>) -> Result<Self> {
        let is_set_up = values.contains_key("DISCORD_TOKEN") || values.contains_key("DATABASE_URL");
        let mut take = |name| values.remove(name);
        let database = take("DATABASE_URL").unwrap_or_else(|| DEFAULT_FILE.into());
        Ok(Self {
            token: take("DISCORD_TOKEN"),
            is_token_saved: false,
            is_set_up,
            database: database.parse().map_err(|why| anyhow!("DATABASE_URL {why}."))?,
            backup_folder: take("BACKUP_DIR").map(|text| parse_backup_folder(&text)).transpose()?,
            backup_days: (take("BACKUP_DAYS").as_deref().unwrap_or("7").parse().ok())
                .context("BACKUP_DAYS must be a whole number of days up to 65535, or 0 for no backups.")?,
            prefix: valid_prefix(take("COMMAND_PREFIX").as_deref().unwrap_or("!")).with_context(|| {
                format!(
                    "COMMAND_PREFIX must be 1 to {MAX_PREFIX_CHARS} characters with no space, backtick or @, \
                     and start with neither / nor a digit."
                )
            })?,
            language: language(take(DEFAULT_LANGUAGE))?,
            zone: take("TIME_ZONE")
                .map_or(Some(TimeZone::UTC), |name| TimeZone::get(&name).ok())
                .filter(|zone| !zone.is_unknown())
                .context(
                    "TIME_ZONE must be a zone's IANA name, such as Europe/Berlin or America/New_York.",
                )?,
            log: (take("RUST_LOG").as_deref().unwrap_or("info").parse().ok())
                .context("RUST_LOG must be a level: error, warn, info, debug or trace.")?,
            http_addr: take("HTTP_ADDR").map(|text| parse_address(&text)).transpose()?,
            rate_limit: (take("DISCORD_RATE_LIMIT").as_deref().unwrap_or("50").parse().ok())
                .filter(|limit: &NonZeroU32| limit.get() <= 1_000_000_000)
                .context(
                    "DISCORD_RATE_LIMIT must be a whole number of requests a second, from 1 to 1000000000.",
                )?,
            shards: parse_shards(take("SHARD_COUNT"), take("SHARD_IDS"))?,
            proxy: take("HTTPS_PROXY"),
            certificates: take("SSL_CERT_FILE").map(PathBuf::from),
            near_misses: Vec::new(),
            misleading: Vec::new(),
        })
    }

    /// The token, without any `Bot ` prefix. It is checked here and not on loading, since only the commands
    /// that talk to Discord need one.
    pub fn token(&self) -> Result<&str> {
        let token = self.token.as_deref().with_context(|| {
            let hints: String = self.near_misses.iter().map(|hint| format!("{hint}\n")).collect();
            let file = std::path::absolute(dotenv::PATH).unwrap_or_else(|_| dotenv::PATH.into());
            format!(
                "DISCORD_TOKEN is not set, in the environment or in {}.\n{hints}\
                 If the bot is set up already, run this in its own folder, or with `mm` for a service.\n\
                 {HOW_TO_GET_A_TOKEN}",
                file.display()
            )
        })?;
        let token = match token.split_at_checked("bot ".len()) {
            Some((prefix, rest)) if prefix.eq_ignore_ascii_case("bot ") => rest.trim(),
            _ => token.trim(),
        };
        ensure!(
            token.bytes().all(|byte| byte.is_ascii_graphic()),
            "DISCORD_TOKEN has a space or another character that no token has. Copy it again from the Developer Portal > Bot."
        );
        Ok(token)
    }

    pub fn has_token(&self) -> bool {
        self.token.is_some()
    }

    /// Sets the token from pasted text, which may start with `DISCORD_TOKEN=`.
    pub fn set_token(&mut self, pasted: &str) -> Result<()> {
        self.token =
            trim_value(pasted).and_then(|line| trim_value(line.trim_start_matches("DISCORD_TOKEN=")));
        ensure!(self.has_token(), "No token was given, and nothing was changed.\n{HOW_TO_GET_A_TOKEN}");
        Ok(())
    }

    /// Saves the token to `.env`, and returns whether that file is now unreadable to other users.
    pub fn save_token(&self) -> Result<bool> {
        dotenv::save("DISCORD_TOKEN", self.token()?, self.bot_user()).context(
            "The token cannot be saved to .env. Run this as a user who may write to it, or set DISCORD_TOKEN first",
        )
    }

    /// Whether the bot's user cannot read `.env`, although this process can.
    pub fn is_unreadable_to_the_bot(&self) -> bool {
        self.bot_user().is_some_and(|user| user.cannot_read(Path::new(dotenv::PATH)))
    }

    /// The user whom the bot runs as, judged by its database or else by its folder.
    fn bot_user(&self) -> Option<FileOwner> {
        self.database.owner().or_else(|| FileOwner::near(Path::new(dotenv::PATH)))
    }

    /// The backups of the configured database.
    pub fn backups(&self) -> Backups {
        Backups::new(self.database.clone(), self.backup_folder.clone(), self.backup_days, self.zone.clone())
    }

    /// Whether this process backs the database up. If several processes share a database, the one with shard
    /// 0 does.
    pub fn makes_backups(&self) -> bool {
        self.database.is_sqlite() || self.shards.as_ref().is_none_or(|shards| shards.ids.contains(&0))
    }

    /// The date by the host's own clock, for use when Discord's time is not known.
    pub fn today(&self) -> Day {
        Day::of(self.zone.to_datetime(Timestamp::now()).date())
    }

    /// This process's shards, if other processes run the rest.
    pub fn own_shards(&self) -> Option<&Shards> {
        self.shards.as_ref().filter(|&shards| *shards != Shards::all(shards.count))
    }

    /// Whether other processes run the other shards.
    pub fn runs_some_shards_only(&self) -> bool {
        self.own_shards().is_some()
    }
}

/// Trims whitespace, and the quotes that Docker's `--env-file` leaves in. Returns `None` if nothing is left.
fn trim_value(value: &str) -> Option<String> {
    let is_blank = |c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{200b}';
    let value = value.trim_matches(is_blank);
    let quotes = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    let inside = quotes.into_iter().find_map(|(open, close)| value.strip_prefix(open)?.strip_suffix(close));
    Some(inside.unwrap_or(value).trim_matches(is_blank).to_owned()).filter(|value| !value.is_empty())
}

/// Like `trim_value`, and also drops the trailing ` # comment` that `--env-file` leaves in. A path that
/// exists is kept whole.
fn trim_environment_value(value: &str) -> Option<String> {
    let whole = trim_value(value)?;
    let starts_comment = |at: &usize| value[..*at].ends_with([' ', '\t']);
    match value.match_indices('#').map(|(at, _)| at).find(starts_comment) {
        Some(comment) if !Path::new(&whole).exists() => trim_value(&value[..comment]),
        _ => Some(whole),
    }
}

/// Reads `DEFAULT_LANGUAGE` alone. The terminal game needs only this setting, and must run even if the others
/// are invalid.
pub fn default_language() -> Result<Language> {
    let in_file = || {
        dotenv::parse(&dotenv::read().ok()?)
            .ok()?
            .iter()
            .filter(|assignment| assignment.name.eq_ignore_ascii_case(DEFAULT_LANGUAGE))
            .find_map(|assignment| trim_value(assignment.value().ok()?))
    };
    language(
        std::env::var_os(DEFAULT_LANGUAGE)
            .and_then(|value| trim_environment_value(&value.to_string_lossy()))
            .or_else(in_file),
    )
}

/// Parses the value of `DEFAULT_LANGUAGE`. The default is English.
fn language(name: Option<String>) -> Result<Language> {
    name.map_or(Some(Language::ENGLISH), |name| Language::named(&name)).with_context(|| {
        format!(
            "{DEFAULT_LANGUAGE} must be one of {}.",
            Vec::from_iter(Language::all().map(Language::code)).join(", ")
        )
    })
}

fn parse_backup_folder(text: &str) -> Result<PathBuf> {
    match text.parse() {
        Ok(Location::File(path)) => Ok(path),
        _ if Path::new(text).is_dir() => Ok(text.into()),
        _ => {
            bail!("BACKUP_DIR must be the path of a folder on this machine, such as /mnt/backup/mastermind.")
        }
    }
}

fn parse_address(text: &str) -> Result<SocketAddr> {
    let found = text.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
    found.context("HTTP_ADDR must be an address and a port, such as 127.0.0.1:8080.")
}

/// Parses `SHARD_COUNT` and `SHARD_IDS`.
fn parse_shards(count: Option<String>, ids: Option<String>) -> Result<Option<Shards>> {
    let Some(count) = count else {
        ensure!(
            ids.is_none(),
            "SHARD_IDS needs SHARD_COUNT, the number of shards in all processes together."
        );
        return Ok(None);
    };
    let Ok(count @ 1..=MAX_SHARDS) = count.parse() else {
        bail!("SHARD_COUNT must be a whole number from 1 to {MAX_SHARDS}.");
    };
    let Some(ids) = ids else { return Ok(Some(Shards::all(count))) };
    let (first, last) = ids.split_once('-').unwrap_or((&ids, &ids));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first), Ok(last)) if first <= last && last < count => {
            Ok(Some(Shards { count, ids: first..=last }))
        }
        _ => bail!(
            "SHARD_IDS must be one shard or a range such as 0-3, within 0 to {} for this SHARD_COUNT.",
            count - 1
        ),
    }
}

#[cfg(test)]
mod tests;
