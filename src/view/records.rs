//! Statistics, tables, shared results and settings.

use super::words::{self, counted, mention};
use super::{Screen, Voice};
use crate::game::{Day, Leaderboard, Rules, Scope, Score, Settings, Standing, Stats, UserId};
use crate::solver::AVERAGE_GUESSES;

pub fn share(player: UserId, day: Day, scores: &[Score], streak: u64) -> Screen {
    let rules = Rules::STANDARD;
    let result = if scores.last().is_some_and(|last| last.wins(&rules)) {
        scores.len().to_string()
    } else {
        "X".into()
    };
    let mut lines =
        vec![format!("**Daily**, {} · {} · {result}/{}", words::date(day), mention(player), rules.rounds())];
    lines.extend(scores.iter().map(|&score| words::marks(score, &rules).to_string()));
    lines.push(format!("Daily streak: {streak}"));
    Screen::of(lines.join("\n"))
}

pub fn stats(player: UserId, stats: &Stats, voice: Voice) -> Screen {
    let wins: u64 = stats.wins_by_guesses.values().sum();
    let mut lines = vec![format!("**Statistics** of {}", mention(player))];
    lines.push(match stats.ranked_games {
        0 => format!("No ranked games yet. Play {} or a standard solo game.", voice.command("daily")),
        games => format!("{}, {} won", counted(games, "ranked game"), percent(wins, games)),
    });
    if let Some(&tallest) = stats.wins_by_guesses.values().max() {
        let guesses = stats.wins_by_guesses.iter().map(|(guesses, wins)| guesses * wins).sum();
        lines.push(format!("Average win: {} guesses (solver: {AVERAGE_GUESSES})", average(guesses, wins)));
        let taken = || stats.wins_by_guesses.keys().copied();
        for guesses in taken().min().unwrap_or(1)..=taken().max().unwrap_or(1) {
            let wins = stats.wins_by_guesses.get(&guesses).copied().unwrap_or(0);
            lines.push(format!(
                "`{guesses:02}` {} {}",
                words::bar(wins as f64 / tallest as f64, 10),
                words::number(wins)
            ));
        }
    }
    lines.push(format!("Daily streak: {}, best {}", stats.streak.current, stats.streak.best));
    if stats.unranked_games > 0 {
        lines.push(format!(
            "Unranked: {}, {} won",
            counted(stats.unranked_games, "game"),
            words::number(stats.unranked_wins)
        ));
    }
    Screen::of(lines.join("\n"))
}

pub fn top(tables: &Leaderboard) -> Screen {
    let today = table(&tables.today, |line| match line.wins {
        0 => "not cracked".into(),
        _ => counted(line.guesses, "guess"),
    });
    let recent = table(&tables.recent, |line| match line.wins {
        0 => format!("0% of {}", line.games),
        wins => {
            format!("{} of {}, avg {}", percent(wins, line.games), line.games, average(line.guesses, wins))
        }
    });
    Screen::of(format!(
        "**Today's daily**\n{today}\n\n**Last {} days**\n{recent}\n-# Wins, then average guesses. Minimum: {} ranked games.",
        Leaderboard::DAYS,
        Leaderboard::MIN_GAMES
    ))
}

/// Equal results share a rank.
fn table(standings: &[Standing], describe: impl Fn(&Standing) -> String) -> String {
    let results: Vec<_> = standings.iter().map(describe).collect();
    let line = |(standing, result): (&Standing, &String)| {
        let rank = 1 + results.iter().take_while(|better| *better != result).count();
        let rank = if standing.wins == 0 { "–".into() } else { rank.to_string() };
        format!("`{rank}` {} · {result}", mention(standing.player))
    };
    let lines: Vec<_> = standings.iter().zip(&results).map(line).collect();
    if lines.is_empty() { "Nobody yet.".into() } else { lines.join("\n") }
}

fn percent(part: u64, whole: u64) -> String {
    format!("{:.0}%", 100.0 * part as f64 / whole as f64)
}

fn average(sum: u64, count: u64) -> String {
    format!("{:.2}", sum as f64 / count as f64)
}

pub fn settings(settings: &Settings, changed: bool, voice: Voice) -> Screen {
    let prefix = settings.prefix.as_deref().unwrap_or(voice.default_prefix);
    let rules = settings.defaults.rules().unwrap_or(Rules::STANDARD);
    let scope = if settings.defaults.scope == Some(Scope::Solo) { "solo" } else { "shared" };
    Screen::of(format!(
        "**Settings**{}\nPrefix: `{prefix}`\nDefaults: {}, {}, {scope}\nChannels: {}\n-# How to change them: {}",
        if changed { " saved" } else { "" },
        words::rules(&rules),
        counted(rules.rounds(), "round"),
        if settings.channels.is_empty() { "all".into() } else { words::channels(&settings.channels) },
        Voice { prefix: if voice.is_slash() { "/" } else { prefix }, ..voice }.command("help settings"),
    ))
}
