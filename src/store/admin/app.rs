//! Records which Discord app a database belongs to. With another app's token, every server would look as if
//! it had removed the bot, and its data would be deleted.

use sqlx::Connection;

use super::location::{Access, Location};
use super::open::{connect, inspect};
use super::problem::{OpenError, Problem};
use crate::store::schema;

/// The id of the database's app. `None` if no bot has logged in on it yet.
pub async fn app_of(location: &Location) -> Result<Option<u64>, OpenError> {
    let read = async {
        let (mut connection, version) = inspect(location).await?;
        let app: Option<i64> = if schema::has_table(version, "app") {
            sqlx::query_scalar("SELECT id FROM app").fetch_optional(&mut connection).await?
        } else {
            None
        };
        connection.close().await?;
        Ok(app.map(i64::cast_unsigned))
    };
    read.await.map_err(|problem: Problem| problem.at(location))
}

/// Refuses a database that belongs to another app than `app`. Returns whether it belongs to this one already.
pub async fn check_app(location: &Location, app: u64) -> Result<bool, OpenError> {
    match app_of(location).await? {
        Some(own) if own != app => Err(Problem::OtherApp { own, token: app }.at(location)),
        own => Ok(own.is_some()),
    }
}

/// Records that the database belongs to `app`. It must have the current schema.
pub async fn assign_to_app(location: &Location, app: u64) -> Result<(), OpenError> {
    let write = async {
        let mut connection = connect(location, Access::Write).await?;
        let mut transaction = connection.begin().await?;
        sqlx::query("DELETE FROM app").execute(&mut *transaction).await?;
        let insert = sqlx::query("INSERT INTO app (id) VALUES ($1) ON CONFLICT DO NOTHING");
        insert.bind(app.cast_signed()).execute(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(connection.close().await?)
    };
    write.await.map_err(|problem: Problem| problem.at(location))
}
