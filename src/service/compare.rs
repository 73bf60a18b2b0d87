//! Compare: shows someone who has finished a daily or a race how the bot and the others here played the same
//! code.
//!
//! `load` reads one page of games, `queue_comparison` refuses the request or queues a solver job, and
//! `solve_and_draw` is that job.

use super::decision::{Decision, Then};
use super::race::standings;
use super::reply::{ComparedGame, ComparisonView, Contender, Page, Refusal};
use super::request::Request;
use super::situation::Situation;
use super::solver_job::SolverJob;
use super::state::State;
use crate::command::BoardStyle;
use crate::game::{Board, Day, Game, GameId, Mode, Person, UserId};
use crate::store::StoreError;
use crate::{art, solver};

/// How many games come before those of the other players: the sender's and the bot's.
const LEADING_GAMES: usize = 2;

/// Reads a page of the comparison for `target`, which is a daily, a race or a racer's board. The bot's board
/// is still empty. Returns `None` unless the sender has played that code to its end.
pub async fn load(
    state: &State,
    request: &Request,
    target: &Game,
    page: u8,
) -> Result<Option<ComparisonView>, StoreError> {
    let loaded = match (target.day(), target.mode()) {
        (Some(day), _) => load_dailies(state, request, target, day, page).await?,
        (None, Mode::Race | Mode::Racer) => {
            load_race(state, request, target.race().unwrap_or(target.id), page).await?
        }
        (None, _) => None,
    };
    let Some(mut comparison) = loaded else { return Ok(None) };
    if let Some(community) = request.place.community() {
        let others = comparison.games.iter_mut().filter_map(|game| match &mut game.player {
            Contender::Other(person) => Some(person),
            Contender::You | Contender::Bot => None,
        });
        state.store.fill_in_names(community, others.collect()).await?;
    }
    Ok(Some(comparison))
}

/// Reads a page of the comparison for the sender's daily `own`. The day's leaderboard here decides which
/// other players are shown, and in which order.
async fn load_dailies(
    state: &State,
    request: &Request,
    own: &Game,
    day: Day,
    page: u8,
) -> Result<Option<ComparisonView>, StoreError> {
    if own.owner != Some(request.who) || own.is_open() {
        return Ok(None);
    }
    let mut others = Vec::new();
    if let Some(community) = request.place.community() {
        let as_of = state.calendar().as_of(request.at());
        let leaderboard =
            state.leaderboards.lock(community).await.points(&state.store, day..=day, as_of).await?;
        let standings = leaderboard.standings().filter(|standing| standing.player.id != request.who);
        others.extend(standings.map(|standing| (standing.player.id, standing.skill)));
    }
    let (mut comparison, others) = paginate(own, state.store.skill(own.id).await?, &others, page);
    for &(player, skill) in others {
        // The leaderboard also lists overdue games that are still open. And after a backup is restored, one
        // day can have two codes.
        let daily = state.store.daily(player, day).await?;
        let finished = daily.filter(|daily| !daily.is_open() && daily.secret() == own.secret());
        comparison.games.extend(finished.map(|daily| game_of(player, daily.board(), skill)));
    }
    Ok(Some(comparison))
}

/// Reads a page of the comparison for a race. `None` unless the race is over and the sender had a board in
/// it.
async fn load_race(
    state: &State,
    request: &Request,
    race: GameId,
    page: u8,
) -> Result<Option<ComparisonView>, StoreError> {
    let (Some(race), Some(community)) = (state.store.game(race).await?, request.place.community()) else {
        return Ok(None);
    };
    let boards = state.store.racers(race.id).await?;
    let board_of = |player| boards.iter().find(|board| board.owner == Some(player));
    let Some(own) = board_of(request.who).filter(|_| !race.is_open()) else { return Ok(None) };
    let removed = state.store.removed_players(community).await?;
    let best_first = standings::view(&race, &boards).racers.into_iter().map(|racer| racer.player.id);
    let others = best_first.filter(|player| *player != request.who && !removed.contains(player));
    let others = Vec::from_iter(others.filter_map(|player| Some((player, board_of(player)?))));
    let (mut comparison, others) = paginate(own, None, &others, page);
    comparison.games.extend(others.iter().map(|&(player, game)| game_of(player, game.board(), None)));
    Ok(Some(comparison))
}

/// Creates page `wanted`, and returns it with the slice of `others` that the caller must add to it. The first
/// page starts with the sender's and the bot's games, and any other page starts empty.
fn paginate<'a, T>(own: &Game, skill: Option<u64>, others: &'a [T], wanted: u8) -> (ComparisonView, &'a [T]) {
    let page = Page::new(LEADING_GAMES + others.len(), art::cards_per_picture(own.rules().length()), wanted);
    let others = &others[page.rows.start.saturating_sub(LEADING_GAMES)..page.rows.end - LEADING_GAMES];
    let mut games = Vec::new();
    if page.number == 1 {
        games.push(ComparedGame { player: Contender::You, board: own.board().clone(), skill });
        games.push(ComparedGame { player: Contender::Bot, board: Board::new(*own.rules()), skill: None });
    }
    (ComparisonView { game: own.into(), games, page, png: None }, others)
}

fn game_of(id: UserId, board: &Board, skill: Option<u64>) -> ComparedGame {
    ComparedGame { player: Contender::Other(Person { id, name: None }), board: board.clone(), skill }
}

/// Handles the Compare button, by passing the loaded comparison to the solver.
pub fn queue_comparison(situation: &Situation) -> Result<Decision, Refusal> {
    situation.targeted()?;
    let comparison = situation.facts.comparison.clone().ok_or(Refusal::NothingToCompare)?;
    let wants_picture = situation.settings.board == BoardStyle::Pegs;
    Ok(Then::Solve(SolverJob::Compare { comparison, wants_picture }).into())
}

/// Plays the bot's game, computes each skill that is not stored, and draws the picture. This blocks the
/// thread.
pub fn solve_and_draw(mut comparison: ComparisonView, wants_picture: bool) -> ComparisonView {
    for game in &mut comparison.games {
        if let (Contender::Bot, Some(code)) = (&game.player, comparison.game.code) {
            game.board = solver::play_game(*game.board.rules(), |guess| code.score(guess));
            // Skill is measured against the bot's own guesses, so the bot's is always 100%.
            game.skill = game.board.is_cracked().then_some(100);
        } else if game.skill.is_none() && game.board.is_cracked() {
            game.skill = solver::review(&game.board).skill_percent();
        }
    }
    if wants_picture {
        let cards = comparison.games_with_badges().map(|(game, badge)| art::Card {
            badge,
            board: &game.board,
            skill: game.skill,
        });
        comparison.png = art::comparison_png(&Vec::from_iter(cards)).map(Into::into);
    }
    comparison
}
