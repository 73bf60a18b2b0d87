//! Converts modes, moves and categories to and from their stored text. Once released, a string never changes
//! its meaning.

use crate::game::{
    Action, BotTurn, Category, ChannelId, Code, Day, GameId, Guesser, Kind, MessageId, Mode, Rules, Score,
    Secret,
};

pub fn mode_name(mode: Mode) -> &'static str {
    match mode {
        Mode::Solo => "solo",
        Mode::Shared => "shared",
        Mode::Friend => "friend",
        Mode::Crack => "crack",
        Mode::Daily => "daily",
        Mode::Race => "race",
        Mode::Racer => "racer",
    }
}

/// The quoted names of the modes for which `wanted` is true, as a list for SQL's `IN`.
pub fn modes_where(wanted: fn(Mode) -> bool) -> String {
    let names = Mode::all().filter(|&mode| wanted(mode)).map(|mode| format!("'{}'", mode_name(mode)));
    names.collect::<Vec<_>>().join(", ")
}

/// Rebuilds a game's `Kind` from its columns. `None` if the mode is unknown or a column that it needs is
/// NULL.
pub fn parse_kind(
    mode: &str,
    secret: Option<Secret>,
    race: Option<GameId>,
    card: Option<MessageId>,
    day: Option<Day>,
) -> Option<Kind> {
    Some(match Mode::all().find(|&known| mode_name(known) == mode)? {
        Mode::Solo => Kind::Guessing(secret?, Guesser::Owner),
        Mode::Shared => Kind::Guessing(secret?, Guesser::Channel),
        Mode::Friend => Kind::Guessing(secret?, Guesser::Others),
        Mode::Daily => Kind::Guessing(secret?, Guesser::Daily(day?)),
        Mode::Racer => Kind::Guessing(secret?, Guesser::Racer { race: race?, card }),
        Mode::Crack => Kind::Cracking(BotTurn::Thinking),
        Mode::Race => Kind::Lobby(secret?),
    })
}

pub fn category_name(category: Category) -> &'static str {
    match category {
        Category::Daily => "daily",
        Category::Ranked => "ranked",
        Category::Unranked => "unranked",
    }
}

pub fn action_text(action: Action) -> String {
    match action {
        Action::Guess(code) => format!("guess {}", code.compact()),
        Action::StartPuzzle(level) => format!("puzzle {level}"),
        Action::Given(code) => format!("given {}", code.compact()),
        Action::Propose { guess, possible } => format!("propose {} {possible}", guess.compact()),
        Action::Score(score) => format!("score {} {}", score.in_place, score.out_of_place),
        Action::Reveal(code) => format!("reveal {}", code.compact()),
        Action::Share(channel) => format!("share {channel}"),
        Action::Hint => "hint".into(),
        Action::PostReview => "review".into(),
        Action::AnswerNotPosted => "unposted".into(),
        Action::GiveUp => "giveup".into(),
        Action::Resume => "resume".into(),
        Action::UnusedQuestion => "question".into(),
        Action::Invite => "invite".into(),
        Action::Close => "close".into(),
        Action::Expire => "expire".into(),
        Action::Undo => "undo".into(),
        Action::Stump => "stump".into(),
        Action::Concede => "concede".into(),
    }
}

pub fn parse_action(text: &str, rules: &Rules) -> Option<Action> {
    let code = |digits| Code::from_compact(digits, rules);
    Some(match text.split(' ').collect::<Vec<_>>()[..] {
        ["guess", digits] => Action::Guess(code(digits)?),
        ["puzzle", level] => Action::StartPuzzle(level.parse().ok()?),
        ["given", digits] => Action::Given(code(digits)?),
        ["propose", digits, possible] => {
            Action::Propose { guess: code(digits)?, possible: possible.parse().ok()? }
        }
        ["score", a, b] => Action::Score(Score { in_place: a.parse().ok()?, out_of_place: b.parse().ok()? }),
        ["reveal", digits] => Action::Reveal(code(digits)?),
        ["share", channel] => Action::Share(ChannelId(channel.parse().ok()?)),
        ["hint"] => Action::Hint,
        ["review"] => Action::PostReview,
        ["unposted"] => Action::AnswerNotPosted,
        ["giveup"] => Action::GiveUp,
        ["resume"] => Action::Resume,
        ["question"] => Action::UnusedQuestion,
        ["invite"] => Action::Invite,
        ["close"] => Action::Close,
        ["expire"] => Action::Expire,
        ["undo"] => Action::Undo,
        ["stump"] => Action::Stump,
        ["concede"] => Action::Concede,
        _ => return None,
    })
}
