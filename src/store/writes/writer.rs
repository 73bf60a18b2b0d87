//! The one writer. It commits whatever has queued up in one transaction, so a busy bot syncs the disk once for
//! many moves, and a quiet one waits for no timer.

use std::time::Duration;

use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool};
use tokio::sync::{mpsc, oneshot};
use tokio_util::sync::CancellationToken;

use super::INSERT_MOVE;
use crate::store::statement::{Statement, insert_all, sql, with_timeout};
use crate::store::{Result, StoreError};

const QUEUE: usize = 1024;
const BATCH: usize = 256;

/// Changes that came together are the sign of a busy bot. More are let gather, since a sync costs the same for many.
const GATHER: Duration = Duration::from_millis(5);

/// Each number of rows is a prepared statement of its own, so few sizes are used.
const MAX_ROWS_IN_AN_INSERT: usize = 16;

type Done = oneshot::Sender<Result<()>>;

struct Job {
    statements: Vec<Statement>,
    done: Done,
}

pub struct Writer {
    jobs: mpsc::Sender<Job>,
    rewrites: mpsc::Sender<Done>,
    stop: CancellationToken,
}

impl Writer {
    /// With a connection to `keep`, it is used for every batch. A server's may break while idle, and is
    /// better taken from the pool each time, which tests it.
    pub fn start(pool: AnyPool, keep: Option<PoolConnection<Any>>) -> Self {
        let (jobs, queue) = mpsc::channel(QUEUE);
        let (rewrites, to_rewrite) = mpsc::channel(1);
        let stop = CancellationToken::new();
        tokio::spawn(Worker { pool, keeps: keep.is_some(), connection: keep }.run(
            queue,
            to_rewrite,
            stop.clone(),
        ));
        Self { jobs, rewrites, stop }
    }

    pub async fn commit(&self, statements: Vec<Statement>) -> Result<()> {
        if statements.is_empty() {
            return Ok(());
        }
        ask(&self.jobs, |done| Job { statements, done }).await
    }

    /// For SQLite alone. Changes wait meanwhile.
    pub async fn rewrite_file(&self) -> Result<()> {
        ask(&self.rewrites, |done| done).await
    }

    pub async fn stop(&self) {
        self.stop.cancel();
        self.jobs.closed().await;
    }
}

async fn ask<T>(queue: &mpsc::Sender<T>, job: impl FnOnce(Done) -> T) -> Result<()> {
    let stopped = || StoreError::Unavailable("the database is closed".into());
    let (done, outcome) = oneshot::channel();
    queue.send(job(done)).await.map_err(|_| stopped())?;
    outcome.await.map_err(|_| stopped())?
}

struct Worker {
    pool: AnyPool,
    keeps: bool,
    connection: Option<PoolConnection<Any>>,
}

impl Worker {
    async fn run(
        mut self,
        mut queue: mpsc::Receiver<Job>,
        mut rewrites: mpsc::Receiver<Done>,
        stop: CancellationToken,
    ) {
        let mut jobs = Vec::new();
        loop {
            tokio::select! {
                biased;
                Some(done) = rewrites.recv() => {
                    let _ = done.send(self.rewrite_file().await);
                    continue;
                }
                1.. = queue.recv_many(&mut jobs, BATCH) => {}
                () = stop.cancelled() => return,
            }
            let outcome = self.commit(&jobs).await;
            let is_alone = jobs.len() == 1;
            for job in jobs.drain(..) {
                let outcome = match &outcome {
                    Ok(()) => Ok(()),
                    Err(StoreError::Conflict) if is_alone => Err(StoreError::Conflict),
                    // One stale change must not fail its neighbours.
                    Err(StoreError::Conflict) => self.commit(std::slice::from_ref(&job)).await,
                    Err(error) => Err(StoreError::Unavailable(error.to_string())),
                };
                let _ = job.done.send(outcome);
            }
            if !is_alone {
                tokio::time::sleep(GATHER).await;
            }
        }
    }

    async fn connection(&mut self) -> sqlx::Result<PoolConnection<Any>> {
        match self.connection.take() {
            Some(connection) => Ok(connection),
            None => self.pool.acquire().await,
        }
    }

    async fn rewrite_file(&mut self) -> Result<()> {
        let connection = self.connection().await?;
        let connection = &mut **self.connection.insert(connection);
        sqlx::raw_sql("VACUUM").execute(&mut *connection).await?;
        let is_held: i64 =
            sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&mut *connection).await?;
        if is_held != 0 {
            return Err(StoreError::Unavailable("another program is reading the database".into()));
        }
        Ok(sqlx::raw_sql("DELETE FROM scrubs").execute(connection).await.map(drop)?)
    }

    async fn commit(&mut self, jobs: &[Job]) -> Result<()> {
        let mut connection = self.connection().await?;
        let outcome = with_timeout(execute(&mut connection, jobs)).await;
        if matches!(outcome, Err(StoreError::Unavailable(_))) {
            // Its transaction is in an unknown state, and closing it is the one sure rollback.
            drop(connection.detach());
        } else if self.keeps {
            self.connection = Some(connection);
        }
        outcome
    }
}

/// Every statement is a trip to the database's thread or server, so plain moves share one, and a lone statement
/// is its own transaction.
async fn execute(connection: &mut AnyConnection, jobs: &[Job]) -> sqlx::Result<()> {
    let mut moves = Vec::new();
    let mut queries = Vec::new();
    for job in jobs {
        match &job.statements[..] {
            [only] if only.sql == INSERT_MOVE && jobs.len() > 1 => moves.push(&only.values[..]),
            statements => queries.extend(statements.iter().map(Statement::query)),
        }
    }
    // The moves go first, so that a deletion in the same batch takes them with it.
    let head = INSERT_MOVE.split(" VALUES").next().unwrap_or_default();
    queries.splice(..0, moves.chunks(MAX_ROWS_IN_AN_INSERT).map(|rows| insert_all(head, rows)));

    let in_transaction = queries.len() > 1;
    if in_transaction {
        sql!("BEGIN").query().execute(&mut *connection).await?;
    }
    let mut outcome = Ok(());
    for query in queries {
        outcome = query.execute(&mut *connection).await.map(drop);
        if outcome.is_err() {
            break;
        }
    }
    if in_transaction {
        let ended =
            sql!(if outcome.is_ok() { "COMMIT" } else { "ROLLBACK" }).query().execute(connection).await;
        outcome = outcome.and(ended.map(drop));
    }
    outcome
}
