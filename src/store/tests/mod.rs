//! Each test here runs on SQLite, and on PostgreSQL when asked for:
//! `.ci/with-postgres cargo test -- --ignored`.

mod connections;
mod migrations;
mod scrub;

use sqlx::{AssertSqlSafe, Connection};

use super::StoreError::Conflict;
use super::admin::open;
use super::statement::{int, sql};
use super::*;
use crate::game::testing::{code, kind};
use crate::game::{
    ALL_TIME, Action, AsOf, Calendar, Change, ChannelId, CommunityId, Day, EventId, Game, Guesser, GuildId,
    Kind, LivePost, MessageId, Mode, Move, Name, Origin, Person, PostRecord, PostState, Rules, Score, Secret,
    Streak, Time, UserId, ZoneChange,
};
use crate::store::admin::location::Access;
use migrations::{
    every_mix_of_old_settings_survives_the_move_to_keys, the_races_of_the_first_release_have_their_winners,
};

const ANN: UserId = UserId(1);
const BEN: UserId = UserId(2);
const HOME: Origin = Origin { channel: ChannelId(10), guild: Some(GuildId(20)) };
const SERVER: CommunityId = CommunityId(20);
const TODAY: Day = Day(20_000);
const NOW: AsOf = AsOf { today: TODAY, first_open_day: TODAY };

macro_rules! on_both_databases {
    ($($test:ident),* $(,)?) => {
        mod sqlite {
            $(#[tokio::test]
            async fn $test() {
                let folder = tempfile::tempdir().unwrap();
                super::$test(super::Location::File(folder.path().join("a ?%#é.db"))).await;
            })*
        }

        mod postgres {
            $(#[tokio::test]
            #[ignore = "needs PostgreSQL"]
            async fn $test() {
                super::$test(super::fresh_postgres().await).await;
            })*
        }
    };
}

on_both_databases!(
    every_kind_of_game_comes_back_as_it_was,
    a_stale_or_repeated_change_fails_whole_and_alone,
    results_add_up_to_statistics_and_leaderboards,
    a_servers_streak_is_its_members_wins_on_days_in_a_row,
    a_large_servers_points_span_its_pages_of_members,
    a_member_is_listed_for_30_days_unless_removed,
    a_post_is_claimed_once_wherever_it_is_moved,
    a_change_keeps_a_post_dirty_until_an_edit_is_done,
    forgetting_leaves_only_tombstones_that_end_with_their_game,
    only_untouched_games_are_due,
    a_backup_holds_every_column,
    every_mix_of_old_settings_survives_the_move_to_keys,
    the_races_of_the_first_release_have_their_winners,
);

pub async fn fresh_postgres() -> Location {
    let server =
        std::env::var("TEST_POSTGRES_URL").expect("TEST_POSTGRES_URL: run this through .ci/with-postgres");
    let name = format!("test_{}", rand::random::<u64>());
    let mut connection = open::connect(&server.parse().unwrap(), Access::Write).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}"))).execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
    format!("{}/{name}", server.rsplit_once('/').unwrap().0).parse().unwrap()
}

/// The id of the `number`th event of the day that was `days_ago`.
fn event(days_ago: u64, number: u64) -> EventId {
    EventId(EventId::first_at(Calendar::UTC.start(TODAY.minus(days_ago))).0 + number)
}

/// A game with `moves` played. Their event ids count up from the game's id.
fn game(id: EventId, mode: Mode, owner: UserId, moves: &[(UserId, Action)]) -> Game {
    let kind = match kind(mode, event(0, 500)) {
        Kind::Guessing(secret, Guesser::Daily(_)) => {
            Kind::Guessing(secret, Guesser::Daily(Calendar::UTC.day(id.time())))
        }
        other => other,
    };
    game_of(id, kind, owner, moves)
}

fn game_of(id: EventId, kind: Kind, owner: UserId, moves: &[(UserId, Action)]) -> Game {
    let mut game =
        Game::new(id, kind, (kind.mode() != Mode::Daily).then_some(HOME), Some(owner), Rules::STANDARD);
    for (&(player, action), number) in moves.iter().zip(1..) {
        game.play_unchecked(Move { event: EventId(id.0 + number), player: Some(player), action });
    }
    game
}

/// The writes that store `game` and its results. `stored` is the number of its moves that the database
/// already has, or `None` for a new game. A cracked daily's skill is 100 less its guesses.
fn played(game: &Game, stored: Option<usize>) -> Vec<Write> {
    let skill = game.is_cracked_daily().then(|| 100 - game.guesses().count() as u64);
    Write::game_with_results(Change { game: game.clone(), stored }, &Calendar::UTC, skill).collect()
}

fn forget(player: UserId) -> Write {
    Write::Forget { player, today: TODAY, event: EventId(1) }
}

fn named(id: UserId) -> Person {
    Person { id, name: Name::new(&format!("player {id}")) }
}

fn guess(player: UserId, digits: &str) -> (UserId, Action) {
    (player, Action::Guess(code(digits)))
}

fn one_of_each() -> Vec<Game> {
    let ask = Action::Propose { guess: code("1234"), possible: 6561 };
    let score = Score { in_place: 1, out_of_place: 2 };
    let cracking = [
        ask,
        Action::Score(score),
        Action::Stump,
        Action::Undo,
        Action::Concede,
        Action::Reveal(code("1225")),
    ];

    vec![
        game(
            event(0, 100),
            Mode::Solo,
            ANN,
            &[guess(ANN, "3122"), (ANN, Action::Hint), (ANN, Action::Resume)],
        ),
        game(event(0, 200), Mode::Friend, ANN, &[guess(BEN, "1111")]),
        game(event(0, 300), Mode::Crack, BEN, &cracking.map(|action| (BEN, action))),
        game(event(0, 400), Mode::Daily, ANN, &[(ANN, Action::GiveUp)]),
        game(event(0, 500), Mode::Race, BEN, &[(ANN, Action::Invite)]),
        game(event(0, 600), Mode::Racer, ANN, &[guess(ANN, "1225")]),
        game(
            event(0, 700),
            Mode::Shared,
            BEN,
            &[guess(ANN, "1111"), guess(BEN, "1112"), (BEN, Action::Expire)],
        ),
    ]
}

/// Opens a store and inserts `games`. They go in newest first, so that a settled game never violates the
/// unique index on open games. A race goes in before its boards.
async fn filled(location: &Location, games: &[Game]) -> Store {
    let store = Store::open(location).await.unwrap();
    let (boards, others): (Vec<_>, Vec<_>) = games.iter().rev().partition(|game| game.race().is_some());
    store.commit(others.into_iter().chain(boards).flat_map(|game| played(game, None))).await.unwrap();
    store
}

async fn every_kind_of_game_comes_back_as_it_was(location: Location) {
    let games = one_of_each();
    assert!(Mode::all().all(|mode| games.iter().any(|game| game.mode() == mode)));
    filled(&location, &games).await.close().await;
    let store = Store::open(&location).await.unwrap();
    for game in &games {
        assert_eq!(store.game(game.id).await.unwrap().as_ref(), Some(game));
        let is_in_the_room = store.room(HOME.channel).await.unwrap().game(game.id).is_some();
        assert_eq!(is_in_the_room, !game.is_settled());
    }
    assert_eq!(store.last_finished_game(HOME.channel, ANN).await.unwrap().as_ref(), games.last());
    assert_eq!(store.last_finished_game(HOME.channel, UserId(3)).await.unwrap(), None);
    assert_eq!(store.daily(ANN, TODAY).await.unwrap().as_ref(), Some(&games[3]));
    assert_eq!(store.daily(ANN, TODAY.next()).await.unwrap(), None);
}

async fn a_stale_or_repeated_change_fails_whole_and_alone(location: Location) {
    let solo = |id, player, moves: &[_]| game(event(0, id), Mode::Solo, player, moves);
    let store = filled(&location, &[solo(100, ANN, &[guess(ANN, "1111")]), solo(200, BEN, &[])]).await;
    let stale = solo(100, ANN, &[guess(ANN, "1225")]);
    let fine = solo(200, BEN, &[guess(BEN, "2222")]);
    let second_open = solo(300, ANN, &[]);
    let daily = |id| game(event(0, id), Mode::Daily, ANN, &[]);
    let outcomes = tokio::join!(
        store.commit([vec![Write::Member(SERVER, named(ANN), TODAY)], played(&stale, Some(0))].concat()),
        store.commit(played(&fine, Some(0))),
        store.commit(played(&second_open, None)),
        store.commit(played(&daily(400), None)),
        store.commit(played(&daily(500), None)),
    );

    assert!(
        matches!(outcomes, (Err(Conflict), Ok(()), Err(Conflict), Ok(()), Err(Conflict))),
        "{outcomes:?}"
    );
    assert!(
        store
            .rows(sql!("SELECT player FROM members UNION SELECT player FROM results"))
            .await
            .unwrap()
            .is_empty()
    );
    assert_eq!(store.game(fine.id).await.unwrap(), Some(fine));
    assert!(
        store.is_event_stored(event(0, 201), BEN).await.unwrap()
            && !store.is_event_stored(event(0, 202), BEN).await.unwrap()
    );
}

async fn results_add_up_to_statistics_and_leaderboards(location: Location) {
    let won = |id, mode, player, guesses: usize| {
        let moves: Vec<_> =
            std::iter::repeat_n(guess(player, "1111"), guesses - 1).chain([guess(player, "1225")]).collect();
        game(id, mode, player, &moves)
    };
    let outsider = UserId(3);
    let mut games = vec![
        won(event(40, 100), Mode::Solo, ANN, 6),
        won(event(1, 100), Mode::Daily, ANN, 4),
        won(event(0, 100), Mode::Daily, ANN, 4),
        game(event(0, 200), Mode::Solo, ANN, &[guess(ANN, "1111"), (ANN, Action::GiveUp)]),
        won(event(0, 300), Mode::Shared, ANN, 1),
        won(event(0, 400), Mode::Daily, BEN, 3),
    ];
    games.extend((0..3).map(|days_ago| won(event(days_ago, 500), Mode::Daily, outsider, 1)));
    let store = filled(&location, &games).await;
    store
        .commit([
            Write::Member(SERVER, named(ANN), TODAY.minus(1)),
            Write::Member(SERVER, named(BEN), TODAY),
            Write::Member(CommunityId(21), named(outsider), TODAY),
        ])
        .await
        .unwrap();

    let stats = store.stats(ANN, TODAY, &Calendar::UTC).await.unwrap();
    assert_eq!((stats.ranked_games, stats.unranked_games, stats.unranked_wins), (4, 1, 1));
    assert_eq!(
        (stats.wins_by_guesses, stats.streak),
        ([(4, 2), (6, 1)].into(), Streak { current: 2, best: 2 })
    );
    let points = async |days| store.roster(SERVER, NOW).await.unwrap().points(&days).await.unwrap();
    assert_eq!(points(TODAY..=TODAY).await.totals(), [(BEN, 8), (ANN, 7)]);
    assert_eq!(points(Day(0)..=TODAY).await.totals(), [(ANN, 14), (BEN, 8)]);
    assert_eq!(points(ALL_TIME).await.totals(), [(ANN, 14), (BEN, 8)]);

    let skills = Vec::from_iter(points(TODAY..=TODAY).await.excerpt(2, None).iter().map(|row| row.skill));
    assert_eq!(skills, [Some(97), Some(96)]);
    assert_eq!(store.stats(ANN, TODAY, &Calendar::UTC).await.unwrap().daily_skills.average(), Some(96));

    let has_more_than = async |count| store.has_more_members_than(SERVER, count).await.unwrap();
    assert_eq!([has_more_than(1).await, has_more_than(2).await], [true, false]);

    let renamed = Person { id: ANN, name: Name::new("Ann") };
    store
        .commit([
            Write::Member(SERVER, renamed.clone(), TODAY),
            Write::Member(SERVER, Person { id: ANN, name: None }, TODAY),
            Write::RenewMember(CommunityId(21), renamed.clone(), TODAY),
        ])
        .await
        .unwrap();
    assert_eq!(store.member(SERVER, ANN).await.unwrap().unwrap().person, renamed);
    assert_eq!(store.member(CommunityId(21), ANN).await.unwrap(), None);
}

async fn a_servers_streak_is_its_members_wins_on_days_in_a_row(location: Location) {
    let daily =
        |days_ago, player: UserId, made| game(event(days_ago, 100 * player.0), Mode::Daily, player, &[made]);
    let wins = [(0, ANN), (1, ANN), (1, BEN), (2, BEN), (3, UserId(3)), (4, ANN), (6, ANN)];
    let mut games = Vec::from(wins.map(|(days_ago, player)| daily(days_ago, player, guess(player, "1225"))));
    games.push(daily(3, ANN, (ANN, Action::GiveUp)));
    let store = filled(&location, &[]).await;
    let members = [ANN, BEN].map(|player| Write::Member(SERVER, named(player), TODAY.minus(6)));
    store.commit([Write::Server(GuildId(20), None)].into_iter().chain(members)).await.unwrap();
    store.commit(games.iter().flat_map(|game| played(game, None))).await.unwrap();
    let streak = async |today| {
        store.server_streak(GuildId(20), today, &store.calendar().await.unwrap()).await.unwrap()
    };
    assert_eq!([streak(TODAY).await, streak(TODAY.minus(2)).await, streak(TODAY.next()).await], [2, 0, 3]);

    let change =
        ZoneChange { since: Time(1), before: jiff::tz::TimeZone::UTC, days: TODAY.minus(3)..=TODAY.minus(3) };
    store
        .commit([
            Write::DailyCode(TODAY, Secret::new(code("1225"))),
            Write::Zone("Asia/Tokyo".into(), change),
        ])
        .await
        .unwrap();
    assert_eq!(streak(TODAY).await, 3);
}

async fn a_large_servers_points_span_its_pages_of_members(location: Location) {
    let overdue = game(event(1, 100), Mode::Daily, UserId(1001), &[guess(UserId(1001), "1111")]);
    let store = filled(&location, &[overdue]).await;
    // Every third of 2,500 members has won once.
    let members = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2500)";
    let fill = format!(
        "{members} INSERT INTO members (community, player, listed_until) SELECT {SERVER}, i, 99999 FROM n; \
         {members} INSERT INTO results (game, player, category, day, won, guesses, points) SELECT i, i, 'daily', {} - 1 - i * 3 % 700, 1, 4, 7 FROM n WHERE i % 3 = 0",
        TODAY.0
    );
    sqlx::raw_sql(AssertSqlSafe(fill)).execute(&store.pool).await.unwrap();

    let points = async |first_open_day| {
        store
            .roster(SERVER, AsOf { first_open_day, ..NOW })
            .await
            .unwrap()
            .points(&(Day(0)..=TODAY))
            .await
            .unwrap()
    };
    let winners = Vec::from_iter((3..=2500).step_by(3).map(|player| (UserId(player), 7)));
    assert_eq!(points(TODAY.minus(1)).await.totals(), winners);
    assert_eq!(points(TODAY).await.totals(), [&winners[..], &[(UserId(1001), 0)]].concat());
}

async fn a_member_is_listed_for_30_days_unless_removed(location: Location) {
    let wins = (0..4).map(|days_ago| game(event(days_ago, 100), Mode::Daily, ANN, &[guess(ANN, "1225")]));
    let store = filled(&location, &Vec::from_iter(wins)).await;
    let old = format!(
        "INSERT INTO members (community, player, listed_until) VALUES ({SERVER}, {ANN}, 20030); INSERT INTO race_wins VALUES (1, {SERVER}, {ANN})"
    );
    sqlx::raw_sql(AssertSqlSafe(old)).execute(&store.pool).await.unwrap();
    let is_listed = async |today| {
        let players = async |days| {
            store.roster(SERVER, AsOf { today, ..NOW }).await.unwrap().points(&days).await.unwrap().players()
        };
        let racers = store.race_wins(SERVER, EventId(0)..EventId(2), today).await.unwrap().players();
        assert_eq!([players(TODAY..=TODAY).await, players(ALL_TIME).await], [racers; 2]);
        racers == 1
    };
    assert!(is_listed(TODAY.plus(30)).await && !is_listed(TODAY.plus(31)).await);

    store
        .commit([Write::RemoveMember(SERVER, ANN, TODAY), Write::Member(SERVER, named(ANN), TODAY.next())])
        .await
        .unwrap();
    assert!(!is_listed(TODAY.next()).await);
    store.commit([Write::RestoreMember(SERVER, ANN, TODAY.next(), Time(1))]).await.unwrap();
    assert!(is_listed(TODAY.plus(31)).await);
}

async fn a_post_is_claimed_once_wherever_it_is_moved(location: Location) {
    let store = filled(&location, &[]).await;
    let guild = GuildId(20);
    let record = |state| PostRecord { day: TODAY, channel: ChannelId(10), claimed: Time(5), state, nonce: 0 };
    let claim = async || {
        store
            .commit([Write::Post(PostWrite::Claim {
                guild,
                record: record(PostState::Sending),
                stale_at: None,
            })])
            .await
    };
    store
        .commit([Write::Post(PostWrite::Reschedule(guild, Some(record(PostState::Skipped))))])
        .await
        .unwrap();
    assert!(matches!(claim().await, Err(StoreError::Conflict)));
    store.commit([Write::Post(PostWrite::Reschedule(guild, None))]).await.unwrap();
    let claims = tokio::join!(claim(), claim());
    assert!(matches!(claims, (Ok(()), Err(StoreError::Conflict))), "{claims:?}");

    store.commit([Write::Post(PostWrite::Finish(guild, TODAY, PostState::Sent))]).await.unwrap();
    store
        .commit([
            Write::Post(PostWrite::Reschedule(guild, Some(record(PostState::Skipped)))),
            Write::Post(PostWrite::Reschedule(guild, None)),
        ])
        .await
        .unwrap();
    assert_eq!(store.last_post(guild).await.unwrap(), Some(record(PostState::Sent)));
    store.commit([Write::LeaveGuild(guild, Time(1))]).await.unwrap();
    assert_eq!(store.last_post(guild).await.unwrap(), None);
}

async fn a_change_keeps_a_post_dirty_until_an_edit_is_done(location: Location) {
    let store = filled(&location, &[]).await;
    let channel = ChannelId(10);
    let post =
        LivePost { guild: GuildId(20), day: TODAY, channel, message: MessageId(9), fingerprint: Some(7) };
    let record = PostRecord { day: TODAY, channel, claimed: Time(5), state: PostState::Sent, nonce: 7 };
    let commit = async |write| store.commit([Write::Post(write)]).await.unwrap();
    let is_stale = async |now| store.dirty_posts(Time(now)).await.unwrap() == [post];
    commit(PostWrite::Claim { guild: post.guild, record, stale_at: Some(Time(9)) }).await;
    commit(PostWrite::RecordContent(post, Time(0))).await;
    assert_eq!([is_stale(8).await, is_stale(9).await], [false, true]);

    let [ann, renamed] = [named(ANN), Person { id: ANN, name: Name::new("Anna") }];
    let daily = |player: UserId, moves: &[_]| game(event(0, 100 * player.0), Mode::Daily, player, moves);
    let [begun, guessed, won] =
        [0, 1, 2].map(|moves| daily(ANN, &[guess(ANN, "1111"), guess(ANN, "1225")][..moves]));
    let strangers = daily(BEN, &[]);
    for (step, (write, is_a_change, playing)) in [
        (vec![Write::Member(SERVER, ann.clone(), TODAY)], true, 0),
        (vec![Write::Member(SERVER, ann.clone(), TODAY)], false, 0),
        (played(&strangers, None), false, 0),
        (played(&begun, None), true, 1),
        (played(&guessed, Some(0)), false, 1),
        (vec![Write::RenewMember(SERVER, renamed.clone(), TODAY)], true, 1),
        (vec![Write::RemoveMember(SERVER, ANN, TODAY)], true, 0),
        (vec![Write::RestoreMember(SERVER, ANN, TODAY, Time(1))], true, 1),
        (played(&won, Some(1)), true, 0),
        (vec![forget(ANN)], true, 0),
    ]
    .into_iter()
    .enumerate()
    {
        // The write is committed during an edit, so that edit may not show it, and must not clear its dirty
        // flag.
        commit(PostWrite::BeginEdit { post, next_edit: Time(30), stale_at: None }).await;
        store.commit(write).await.unwrap();
        commit(PostWrite::RecordContent(post, Time(40))).await;
        assert_eq!([is_stale(39).await, is_stale(40).await], [false, is_a_change], "step {step}");
        assert_eq!(
            store.roster(SERVER, NOW).await.unwrap().still_playing(TODAY).await.unwrap(),
            playing,
            "step {step}"
        );
    }
    commit(PostWrite::BeginEdit { post, next_edit: Time(70), stale_at: None }).await;
    let cut_off = LivePost { fingerprint: None, ..post };
    assert_eq!(store.dirty_posts(Time(70)).await.unwrap(), [cut_off], "it is due again, whatever it shows");
    commit(PostWrite::StopEditing(post)).await;
    store.commit([Write::Member(SERVER, ann.clone(), TODAY)]).await.unwrap();
    assert_eq!(store.dirty_posts(Time(70)).await.unwrap(), []);
}

/// The tables that have `player`'s id in an `owner` or `player` column.
async fn traces(store: &Store, player: UserId) -> Vec<&'static str> {
    let mut found = Vec::new();
    for table in schema::tables(schema::CURRENT) {
        for column in table.ints.split(' ').filter(|column| ["owner", "player"].contains(column)) {
            let sql = AssertSqlSafe(format!("SELECT 1 FROM {} WHERE {column} = {player}", table.name));
            found.extend(sqlx::query(sql).fetch_optional(&store.pool).await.unwrap().map(|_| table.name));
        }
    }
    found
}

async fn forgetting_leaves_only_tombstones_that_end_with_their_game(location: Location) {
    let mut shared = game(event(0, 800), Mode::Shared, ANN, &[guess(ANN, "1111"), guess(BEN, "2222")]);
    let mut games = one_of_each();
    games[1] = shared.clone();
    let store = filled(&location, &games).await;
    store
        .commit([
            Write::Member(SERVER, named(ANN), TODAY),
            Write::RaceWin { race: event(0, 500), community: SERVER, winner: ANN },
        ])
        .await
        .unwrap();
    assert!(traces(&store, ANN).await.contains(&"race_wins"));
    store.commit([forget(ANN)]).await.unwrap();
    // A process that read the shared game earlier now ends it.
    shared.play_unchecked(Move { event: event(0, 900), player: Some(BEN), action: Action::GiveUp });
    store.commit(played(&shared, Some(2))).await.unwrap();

    assert_eq!(traces(&store, ANN).await, ["daily_attempts", "marks"]);
    let mut race = Change::of(&store.game(event(0, 500)).await.unwrap().unwrap());
    assert!(race.game.has_tombstone_of(ANN));
    race.game.play_unchecked(Move { event: event(0, 901), player: None, action: Action::Close });
    store.commit([Write::Game(race)]).await.unwrap();
    assert_eq!(store.game(shared.id).await.unwrap().unwrap().board(), shared.board());
    assert_eq!(store.stats(BEN, TODAY, &Calendar::UTC).await.unwrap().unranked_games, 2);
    store.commit([Write::DeleteDailiesBefore(TODAY.next(), Time(2))]).await.unwrap();
    assert_eq!(traces(&store, ANN).await, [""; 0]);
}

async fn only_untouched_games_are_due(location: Location) {
    let racer = |id, race| game_of(id, kind(Mode::Racer, race), ANN, &[]);
    let mut revived = game(event(50, 200), Mode::Shared, ANN, &[]);
    revived.play_unchecked(Move { event: event(1, 0), player: Some(ANN), action: Action::Hint });
    let due = [
        game(event(50, 100), Mode::Solo, ANN, &[]),
        game(event(50, 300), Mode::Race, ANN, &[]),
        racer(event(40, 1), event(50, 300)),
    ];
    let kept = [revived, game(event(50, 400), Mode::Race, BEN, &[]), racer(event(2, 1), event(50, 400))];
    let store = filled(&location, &[&due[..], &kept].concat()).await;
    assert_eq!(store.untouched_games(event(30, 0), 10).await.unwrap(), due);
    assert_eq!(store.untouched_games(event(30, 0), 1).await.unwrap(), due[..1]);
}

async fn a_backup_holds_every_column(location: Location) {
    let store = filled(&location, &one_of_each()).await;
    let ann = named(ANN);
    let others =
        [Write::Member(SERVER, ann.clone(), TODAY), Write::DailyCode(TODAY, Secret::new(code("1225")))];
    let prefixes = ["?", "';--"].map(|prefix| Write::Setting(GuildId(20).into(), "prefix", prefix.into()));
    store.commit(prefixes.into_iter().chain(others)).await.unwrap();

    let folder = tempfile::tempdir().unwrap();
    let target = Location::File(folder.path().join("copy.db"));
    backup(&location, target.file().unwrap()).await.unwrap();
    let copy = Store::open(&target).await.unwrap();
    assert_eq!(copy.settings(None).await.unwrap(), [(GuildId(20).into(), "prefix".into(), "';--".into())]);
    for game in one_of_each() {
        assert_eq!(copy.game(game.id).await.unwrap(), Some(game));
    }
    // A table or column that a migration adds must be added to the list that backups copy.
    let columns = sql!(
        "SELECT COUNT(*) AS n FROM sqlite_master m, pragma_table_info(m.name) WHERE m.type = 'table' AND m.name <> '_sqlx_migrations'"
    );
    let listed: usize =
        schema::tables(schema::CURRENT).map(|table| table.columns().split(", ").count()).sum();
    assert_eq!(int::<usize>(&copy.rows(columns).await.unwrap()[0], "n").unwrap(), listed);
}
