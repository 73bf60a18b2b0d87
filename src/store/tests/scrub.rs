//! What is left of a forgotten player in the bytes of SQLite's files.

use std::collections::HashSet;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::{TODAY, event, forget, game, guess, played};
use crate::game::{CommunityId, Mode, Time, UserId};
use crate::store::{Location, Store, Write};

/// The test uses enough rows that SQLite rebalances pages, which leaves stale copies of some rows.
#[tokio::test]
async fn a_scrub_leaves_no_byte_of_a_forgotten_player_in_any_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut rng = StdRng::seed_from_u64(1);
    let players: Vec<_> = (0..100).map(|_| UserId(rng.random_range(1 << 59..1 << 60))).collect();
    let won = |number: u64| {
        let player = players[rng.random_range(0..players.len())];
        game(event(0, 10 * number), Mode::Solo, player, &[guess(player, "1111"), guess(player, "1225")])
    };
    let mut games: Vec<_> = (0..2000).map(won).collect();
    games.push(game(event(0, 99_999), Mode::Daily, players[0], &[]));
    let store = Store::open(&Location::File(folder.path().join("a.db"))).await.unwrap();
    store.commit(games.iter().flat_map(|game| played(game, None))).await.unwrap();
    let traceable = || {
        let files =
            folder.path().read_dir().unwrap().flat_map(|file| std::fs::read(file.unwrap().path()).unwrap());
        let ids: HashSet<_> =
            files.collect::<Vec<_>>().array_windows().map(|&id| UserId(u64::from_be_bytes(id))).collect();
        players.iter().copied().filter(|player| ids.contains(player)).collect::<Vec<_>>()
    };

    let is_requested = async || store.pending_scrub().await.unwrap().vacuum_requested_at.is_some();
    let scrub = async || {
        assert!(is_requested().await);
        store.vacuum().await.unwrap();
        store.truncate_wal().await.unwrap();
        assert!(!is_requested().await && !store.pending_scrub().await.unwrap().needs_checkpoint);
    };

    store.commit([forget(UserId(7))]).await.unwrap();
    assert!(!is_requested().await, "nothing was deleted");
    store.commit(players[..80].iter().map(|&player| forget(player))).await.unwrap();
    sqlx::raw_sql("PRAGMA wal_checkpoint(TRUNCATE)").execute(&store.pool).await.unwrap();
    assert!(traceable().len() > 21, "deleting has left nothing to scrub");
    // Keep storing games while the scrub runs.
    let play = async {
        for number in 0..200 {
            let player = players[80 + number as usize % 20];
            store
                .commit(played(
                    &game(event(0, 200_000 + 10 * number), Mode::Solo, player, &[guess(player, "1225")]),
                    None,
                ))
                .await
                .unwrap();
        }
    };
    tokio::join!(scrub(), play);
    let check =
        "SELECT integrity_check || (SELECT COUNT(*) FROM games WHERE id >= $1) FROM pragma_integrity_check()";
    let checked =
        sqlx::query_scalar::<_, String>(check).bind(event(0, 200_000).0 as i64).fetch_one(&store.pool).await;
    assert_eq!(checked.unwrap(), "ok200");
    assert_eq!(traceable(), [&players[..1], &players[80..]].concat());
    store.commit([Write::DeleteDailiesBefore(TODAY.next(), Time(2))]).await.unwrap();
    scrub().await;
    assert_eq!(traceable(), players[80..]);

    let removed = players[80];
    store.commit([Write::RemoveMember(CommunityId(1), removed, TODAY), forget(removed)]).await.unwrap();
    scrub().await;
    store.commit([Write::RestoreMember(CommunityId(1), removed, TODAY, Time(3))]).await.unwrap();
    scrub().await;
    assert_eq!(traceable(), players[81..]);
}
