//! Who may see a comparison, and whose games it shows on which page.

use super::{Chat, SERVER, usual_secret};
use crate::command::Button;
use crate::game::{GameId, UserId};
use crate::service::reply::{Audience, Contender, Refusal, Reply};

/// Starts the player's daily, makes these guesses, and returns the game's id.
async fn play_daily(chat: &mut Chat, player: u64, guesses: &[&str]) -> GameId {
    let start = chat.typed(UserId(player), SERVER, "/daily");
    let id = start.id;
    chat.send(start).await;
    for guess in guesses {
        let guess = chat.typed(UserId(player), SERVER, &format!("/guess {guess}"));
        chat.send(guess).await;
    }
    id
}

async fn compare(chat: &mut Chat, player: u64, game: GameId, page: u8) -> Reply {
    let press = chat.pressed(UserId(player), SERVER, (Button::Compare(game, page), Audience::Sender), "");
    chat.send(press).await.0
}

#[tokio::test]
async fn pages_hold_every_finisher_once_best_first() {
    let mut chat = Chat::new(Box::new(usual_secret)).await;
    let guesses = ["1111", "3333", "4444", "6666", "7777", "8888", "9999", "1225"];
    let own = play_daily(&mut chat, 1, &guesses[5..]).await;
    for player in 2..=8 {
        play_daily(&mut chat, player, &guesses[player as usize - 1..]).await;
    }
    let mut pages = Vec::new();
    for page in [1, 2, 200] {
        let Reply::Comparison(view) = compare(&mut chat, 1, own, page).await else { panic!() };
        assert!(
            view.png.is_some()
                && view.games.iter().all(|game| game.board.is_cracked() && game.skill.is_some())
        );
        let names = view.games.iter().map(|game| match &game.player {
            Contender::Other(person) => person.id.to_string(),
            other => format!("{other:?}"),
        });
        pages.push(Vec::from_iter(names).join(" "));
    }
    assert_eq!(pages, ["You Bot 8 7 6 5", "4 3 2", "4 3 2"]);
}

#[tokio::test]
async fn nobody_compares_before_their_game_or_their_race_is_over() {
    let mut chat = Chat::new(Box::new(usual_secret)).await;
    let finished = play_daily(&mut chat, 1, &["1225"]).await;
    let open = play_daily(&mut chat, 2, &["1111"]).await;
    let host = chat.typed(UserId(3), SERVER, "/race");
    let race = host.id;
    chat.send(host).await;
    let join = chat.pressed(UserId(3), SERVER, (Button::Join(race), Audience::Channel), "");
    let board = join.id;
    chat.send(join).await;
    let guess = chat.typed(UserId(3), SERVER, "/guess 1225");
    chat.send(guess).await;
    for (player, game) in [(2, finished), (2, open), (1, open), (3, race), (3, board)] {
        let reply = compare(&mut chat, player, game, 1).await;
        assert!(matches!(reply, Reply::Refused(Refusal::NothingToCompare)), "{player}: {reply:?}");
    }
}
