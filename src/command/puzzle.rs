//! The options of a new puzzle: `hard -n 5 --solo`.

use std::fmt;

use super::{Mistake, Quote, flags, text};
use crate::game::{Level, Options, Rules, Scope};

/// A puzzle's level, and any options for its size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleOptions {
    pub level: Level,
    /// Never has rounds, turns or hard mode.
    pub options: Options,
}

impl PuzzleOptions {
    /// The options for another puzzle of the same size as `rules`.
    pub fn like(rules: &Rules, level: Level, scope: Scope) -> Self {
        Self { level, options: board_options((*rules).into()) }.with_scope(scope)
    }

    pub fn with_scope(self, scope: Scope) -> Self {
        Self { options: Options { scope: Some(scope), ..self.options }, ..self }
    }

    pub fn parse(typed: &str) -> Result<Self, Mistake> {
        let cleaned = text::clean(typed);
        let as_level = |word: &str| word.trim_start_matches('-').parse::<Level>().ok();
        let (levels, others): (Vec<_>, Vec<_>) =
            text::words(&cleaned).partition(|word| as_level(word).is_some());
        let level = match levels[..] {
            [] => Level::default(),
            [word] => as_level(word).unwrap_or_default(),
            [first, second, ..] if as_level(first) == as_level(second) => {
                return Err(Mistake::RepeatedOption(Quote::new(second)));
            }
            [first, second, ..] => return Err(Mistake::Contradiction(Quote::new(first), Quote::new(second))),
        };
        let options = flags::parse_clean_options(&others.join(" ")).map_err(|mistake| match mistake {
            Mistake::UnknownOption(word) => Mistake::NotForPuzzles(word),
            other => other,
        })?;
        let extra = Options {
            rounds: options.rounds,
            hard: options.hard,
            turns: options.turns,
            ..Options::default()
        };
        match flags::write_options(&extra).split_whitespace().next() {
            Some(flag) => Err(Mistake::NotForPuzzles(Quote::new(flag))),
            None => Ok(Self { level, options }),
        }
    }

    /// The puzzle's rules. The server's `defaults` are ignored if no puzzle exists for the rules that they
    /// would give.
    pub fn rules(&self, defaults: Options) -> Result<Rules, Mistake> {
        let with = |defaults| {
            let rules = self.options.or(defaults).rules()?;
            if self.level.has_puzzles_for(&rules) { Ok(rules) } else { Err(Mistake::NoSuchPuzzle) }
        };
        with(board_options(defaults)).or_else(|_| with(Options::default()))
    }
}

/// Keeps only the options that decide which codes are possible.
fn board_options(Options { digits, colors, repeats, .. }: Options) -> Options {
    Options { digits, colors, repeats, ..Options::default() }
}

/// Writes the options in the form that `parse` accepts.
impl fmt::Display for PuzzleOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::default() {
            return Ok(());
        }
        f.write_str(format!("{} {}", self.level, flags::write_options(&self.options)).trim_end())
    }
}
