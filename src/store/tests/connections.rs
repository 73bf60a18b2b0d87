//! How a connection to each database is set up, and what its errors say.

use super::fresh_postgres;
use crate::game::GuildId;
use crate::store::admin::location::Access;
use crate::store::admin::open;
use crate::store::admin::problem::Problem;
use crate::store::statement::{int, sql};
use crate::store::{Location, Store, StoreError, Write};

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_prepared_statement_that_clashes_or_has_gone_names_the_pooler() {
    let mut connection = open::connect(&fresh_postgres().await, Access::Write).await.unwrap();
    for sql in ["EXECUTE gone", "PREPARE twice AS SELECT 1; PREPARE twice AS SELECT 1"] {
        let error = sqlx::raw_sql(sql).execute(&mut connection).await.unwrap_err();
        assert!(Problem::from(error).to_string().contains("pooler in transaction mode"));
    }
}

#[tokio::test]
async fn a_commit_is_synced_all_the_way_to_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&Location::File(folder.path().join("a.db"))).await.unwrap();
    let rows = store.rows(sql!("SELECT * FROM pragma_synchronous(), pragma_fullfsync()")).await.unwrap();
    assert_eq!(["synchronous", "fullfsync"].map(|pragma| int::<u64>(&rows[0], pragma).unwrap()), [2, 1]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn no_connection_can_be_left_in_a_transaction() {
    let location = fresh_postgres().await;
    let store = Store::open(&location).await.unwrap();
    let mut alone = open::connect(&location, Access::Write).await.unwrap();
    for connection in [&mut alone, &mut *store.pool.acquire().await.unwrap()] {
        let limit = sqlx::query_scalar::<_, String>("SHOW idle_in_transaction_session_timeout");
        assert_eq!(limit.fetch_one(connection).await.unwrap(), "30s");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_locked_row_fails_only_its_own_write() {
    let location = fresh_postgres().await;
    let store = Store::open(&location).await.unwrap();
    let set_prefix =
        |guild, prefix: &str| store.commit([Write::Setting(GuildId(guild).into(), "prefix", prefix.into())]);
    set_prefix(2, "old").await.unwrap();
    let mut other = open::connect(&location, Access::Write).await.unwrap();
    sqlx::raw_sql("BEGIN; UPDATE settings SET value = 'locked'").execute(&mut other).await.unwrap();

    // The three are queued before the writer runs, so they form one batch.
    let outcomes = tokio::join!(set_prefix(1, "new"), set_prefix(2, "new"), set_prefix(3, "new"));
    assert!(matches!(outcomes, (Ok(()), Err(StoreError::Rejected(_)), Ok(()))), "{outcomes:?}");
    assert_eq!(store.settings(None).await.unwrap().iter().filter(|setting| setting.2 == "new").count(), 2);
}
