//! Each "no", with its reason and the way on.

use super::words::{self, when};
use super::{Screen, Voice, explain};
use crate::command::Button;
use crate::game::Dimension;
use crate::reply::{RaceView, Refusal};

pub fn screen(refusal: &Refusal, voice: Voice) -> Screen {
    let buttons = match *refusal {
        Refusal::AlreadyHosting(race) => vec![Button::End(race)],
        _ => Vec::new(),
    };
    Screen { buttons, ..Screen::of(format!("⚠ {}", reason(refusal, voice))) }
}

fn reason(refusal: &Refusal, voice: Voice) -> String {
    let command = |text| voice.command(text);
    let (start, give_up, board) = (command("mastermind"), command("giveup"), command("board"));
    match refusal {
        Refusal::Mistake(mistake) => explain(mistake, voice),
        Refusal::NoGame => format!("You have no open game here. Start one with {start}."),
        Refusal::RaceIsPlayedByForm => {
            "A race is played on your private board. Press Play on its card.".into()
        }
        Refusal::DailyIsPlayedByForm => {
            format!(
                "You have no open game here. Your daily is played on its private board: {}",
                command("daily")
            )
        }
        Refusal::SoloGameOpen => {
            format!("You already have an open game here. See it with {board}, or end it with {give_up}.")
        }
        Refusal::SharedGameOpen { anyone_may_end_at } => format!(
            "A shared game is open. Its starter can {give_up}, and anyone can {} if nobody guesses. For your own: {}",
            when(*anyone_may_end_at),
            command(if voice.is_slash() { "mastermind scope:solo" } else { "mastermind --solo" }),
        ),
        Refusal::NotTheStarter { anyone_may_end_at } => format!(
            "Only its starter can end this game now. Anyone can after 10 minutes with no guess ({}).",
            when(*anyone_may_end_at)
        ),
        Refusal::GameOver => format!("That game is over. Start another with {start}."),
        Refusal::GameGone => format!("That game is no longer here. Start another with {start}."),
        Refusal::NotYourGame => format!("That is someone else's game. Start your own with {start}."),
        Refusal::AlreadyGuessed(index) => {
            format!("That guess is already on the board, in row {}. It cost no round.", index + 1)
        }
        Refusal::BreaksClue(index, clue) => format!(
            "In hard mode a guess must fit every clue. Yours breaks clue {}: `{}` had {}.",
            index + 1,
            clue.guess,
            words::score(clue.score)
        ),
        Refusal::SetterCannotPlay => "You set this code, so the guessing is up to the others.".into(),
        Refusal::CodeLength => format!("A code has {} digits.", super::mistake::range(Dimension::Digits)),
        Refusal::NoHints => "There are no hints in a daily or a race.".into(),
        Refusal::SolverBusy => "The solver is busy, try again in a moment.".into(),
        Refusal::NothingToReview => "You have no finished game here to review. Finish one first.".into(),
        Refusal::NotWhileRacing => "You can review your board once the race is over.".into(),
        Refusal::BotIsGuessing => {
            format!(
                "In your game here, I do the guessing. Answer with {}, or stop with {give_up}.",
                command("score 1 2")
            )
        }
        Refusal::BotIsNotGuessing => {
            format!("I am not guessing a code of yours here. Start with {}.", command("crack"))
        }
        Refusal::BotHasNotAsked => format!("No guess of mine is waiting for an answer. See {board}."),
        Refusal::OutOfTurn => format!("That button is from another round. See {board}."),
        Refusal::ImpossibleScore(clue) => format!(
            "That score is impossible for `{}`: no code gives it {} in place and {} out of place. Please count again.",
            clue.guess, clue.score.in_place, clue.score.out_of_place
        ),
        Refusal::NothingToUndo => "There is no answer to take back yet.".into(),
        Refusal::TooManyUndos => {
            format!("This game has had too many changes of mind. Answer on, or stop with {give_up}.")
        }
        Refusal::DailyTaken { next } => {
            format!("You have had your attempt at today's daily. The next comes {}.", when(*next))
        }
        Refusal::NeedsCompany => "That takes other people, so it works in a server or a group chat.".into(),
        Refusal::NeedsDiscord => "That works only on Discord.".into(),
        Refusal::NeedsServer => "Settings belong to a server that has added the bot. Use this there.".into(),
        Refusal::NeedsManager => "Changing settings takes the Manage Server permission.".into(),
        Refusal::AlreadyHosting(_) => {
            "You already host a race here. Play it from its card, or end it first.".into()
        }
        Refusal::TooManyRacers => format!("A race takes at most {} racers.", RaceView::MAX_RACERS),
        Refusal::NotInvited => {
            format!("This race is for the players named. Start your own with {}.", command("race"))
        }
        Refusal::RaceSealed => format!(
            "A racer has deleted their data, so this race takes nobody new. Start your own with {}.",
            command("race")
        ),
        Refusal::RaceOver => format!("That race is over. See your board with {}.", command("review")),
        Refusal::RaceNotIdle { anyone_may_end_at } => format!(
            "The host can end the race once nobody else is mid-game, and anyone can after 10 idle minutes ({}).",
            when(*anyone_may_end_at)
        ),
        Refusal::WrongChannel(channels) => {
            format!("In this server, Mastermind is played in {}.", words::channels(channels))
        }
        Refusal::ChannelBusy => {
            "I am too busy in this channel, and skip new commands until I have caught up.".into()
        }
    }
}
