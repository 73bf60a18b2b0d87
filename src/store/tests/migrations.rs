//! Tests that migrations keep what earlier releases stored.

use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use super::{ANN, BEN, SERVER};
use crate::command::{PostHome, Settings};
use crate::files;
use crate::game::{ChannelId, EventId, Options, Scope};
use crate::store::admin::location::Access;
use crate::store::admin::open;
use crate::store::statement::sql;
use crate::store::{Location, Store, schema};

/// Creates a database with the schema of the first release.
async fn first_release(location: &Location) -> AnyConnection {
    location.file().inspect(|path| drop(files::create_new(path, None).unwrap()));
    let mut old = open::connect(location, Access::Write).await.unwrap();
    schema::migrator().run_direct(Some(1), &mut old, false).await.unwrap();
    old
}

pub async fn every_mix_of_old_settings_survives_the_move_to_keys(location: Location) {
    let mut old = first_release(&location).await;
    let mut expected = Vec::new();
    for guild in 0..27 * 8 {
        let switch = |place: u32| [None, Some(false), Some(true)][guild / 3usize.pow(place) % 3];
        let size = |bit: usize, size: u8| ((guild / 27) & bit != 0).then_some(size);
        let digits = size(1, 12);
        let colors = size(2, 2);
        let rounds = size(4, 100);
        let prefix = [None, Some("\"a\""), Some("reset"), Some("é'")][guild % 4].map(String::from);
        let (listed, channels) =
            [(None, &[][..]), (Some(""), &[]), (Some("5 6"), &[ChannelId(5), ChannelId(6)])][guild % 5 % 3];
        let row = sql!(
            "INSERT INTO settings VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
            guild,
            prefix.clone(),
            listed.map(String::from),
            digits,
            colors,
            rounds,
            switch(0),
            switch(1),
            switch(2)
        );
        row.query().execute(&mut old).await.unwrap();
        let scope = switch(2).map(|solo| if solo { Scope::Solo } else { Scope::Shared });
        let defaults =
            Options { digits, colors, rounds, repeats: switch(0), hard: switch(1), scope, turns: None };
        expected.push(Settings { prefix, defaults, channels: channels.to_vec(), ..Settings::default() });
    }
    old.close().await.unwrap();

    let mut found = vec![Settings::default(); expected.len()];
    for (guild, key, value) in Store::open(&location).await.unwrap().settings(None).await.unwrap() {
        assert!(found[guild.0 as usize].load(&key, &value).is_some(), "{key} = {value}");
    }
    assert_eq!(found, expected);
}

pub async fn the_races_of_the_first_release_have_their_winners(location: Location) {
    let mut old = first_release(&location).await;
    // Each racer's id, whether they won, their guesses, and their time.
    let races: [&[(u64, u8, u8, u64)]; 4] = [
        &[(1, 1, 5, 10), (2, 1, 4, 90), (3, 0, 1, 5)],
        &[(1, 1, 4, 50), (2, 1, 4, 60)],
        &[(3, 1, 1, 5)],
        &[(3, 0, 9, 5), (1, 0, 9, 9)],
    ];
    let game = "INSERT INTO games (id, mode, channel, guild, owner, race, digits, colors, rounds, repeats, hard, settled)";
    let mut fill = "INSERT INTO members VALUES (20, 1), (20, 2), (20, 3);".to_owned();
    for (racers, race) in races.into_iter().zip((1000..).step_by(1000)) {
        fill += &format!("{game} VALUES ({race}, 'race', 10, 20, 1, NULL, 4, 9, 10, 1, 0, 1);");
        for (player, won, guesses, time) in racers {
            let id = race + 100 * (4 - player);
            fill += &format!(
                "{game} VALUES ({id}, 'racer', 10, 20, {player}, {race}, 4, 9, 10, 1, 0, 1); \
                 INSERT INTO moves VALUES ({id}, 0, {id} + {time}, {player}, 'guess 1225'); \
                 INSERT INTO results VALUES ({id}, {player}, 'unranked', 20000, {won}, {guesses});"
            );
        }
    }
    sqlx::raw_sql(AssertSqlSafe(fill)).execute(&mut old).await.unwrap();
    old.close().await.unwrap();

    let store = Store::open(&location).await.unwrap();
    let wins = async |races| store.race_wins(SERVER, races, super::TODAY).await.unwrap();
    assert_eq!(wins(EventId(0)..EventId(2000)).await.totals(), [(BEN, 1)]);
    assert_eq!(wins(EventId(2000)..EventId(9000)).await.totals(), [(ANN, 1)]);
}

#[tokio::test]
async fn an_upgraded_server_keeps_the_channel_of_its_last_automatic_post() {
    let folder = tempfile::tempdir().unwrap();
    let location = Location::File(folder.path().join("old.db"));
    let mut old = first_release(&location).await;
    schema::migrator().run_direct(Some(6), &mut old, false).await.unwrap();
    let fill = "INSERT INTO posts (guild, day, channel, claimed, state) VALUES (1, 7, 10, 0, 'sent'), \
        (1, 8, 11, 0, 'sent'), (2, 8, 20, 0, 'forbidden'), (3, 8, 30, 0, 'sent'); \
        INSERT INTO settings VALUES (3, 'daily', '<#30> 09:00')";
    sqlx::raw_sql(fill).execute(&mut old).await.unwrap();
    old.close().await.unwrap();

    let settings = Store::open(&location).await.unwrap().settings(None).await.unwrap();
    let homes = settings.iter().filter(|(_, key, _)| key == PostHome::KEY);
    let homes = Vec::from_iter(homes.map(|(guild, _, stored)| (guild.0, PostHome::from_stored(stored))));
    assert_eq!(homes, [(1, Some(PostHome { channel: ChannelId(11), first_post: None }))]);
}

#[test]
fn released_migrations_are_unchanged() {
    let checksums: Vec<_> =
        schema::migrator().iter().map(|it| format!("{:02x?}", &it.checksum[..4])).collect();
    let released = [
        "[ab, 01, f9, d7]",
        "[14, e6, db, 20]",
        "[08, b1, e3, 33]",
        "[63, 00, a3, 58]",
        "[85, 64, 96, 41]",
        "[fb, e6, 1c, d0]",
        "[37, 2b, 84, 66]",
        "[f8, ce, b8, ab]",
        "[19, 0b, 6c, 71]",
        "[43, 06, 20, 1f]",
        "[ab, 55, 5d, cc]",
    ];
    assert_eq!(checksums[..released.len()], released);
}
