//! The single task that writes to the database. It commits whatever is queued in one transaction, so a busy
//! bot syncs the disk once for many moves, and a quiet one commits without delay.

use std::sync::Arc;
use std::time::{Duration, Instant};

use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool};
use tokio::sync::{Mutex, MutexGuard, mpsc, oneshot};
use tokio_util::sync::CancellationToken;

use super::error::{Result, StoreError};
use super::pool::acquire;
use super::statement::{Statement, insert_moves, sql, with_timeout};

/// The capacity of the queue of jobs.
const QUEUE: usize = 1024;
/// The most jobs in one transaction.
const BATCH: usize = 256;

/// The pause after a batch of several jobs, which is the sign of a busy bot. It lets more jobs queue up,
/// since a disk sync costs the same for many as for one.
const BATCH_DELAY: Duration = Duration::from_millis(5);

/// The most moves merged into one INSERT. It is small because each row count needs its own prepared
/// statement.
const MAX_ROWS_IN_AN_INSERT: usize = 16;

/// The time limit for retrying the jobs of a rejected batch one by one. If the whole database is at fault,
/// every retry fails, and without a limit they would hold up the queue.
const RETRY_LIMIT: Duration = Duration::from_secs(5);

/// Shortens PostgreSQL's wait for a lock when a job is retried alone. Its batch may already have waited for
/// the full lock timeout.
const SHORT_LOCK_TIMEOUT: &str = "SET LOCAL lock_timeout = '50ms'";

/// The statements of one `commit` call, and the channel for their outcome.
struct Job {
    statements: Vec<Statement>,
    done: oneshot::Sender<Result<()>>,
}

/// The handle to the writer task.
pub struct Writer {
    jobs: mpsc::Sender<Job>,
    stop: CancellationToken,
    /// Held by the writer task during each batch, and by the caller of `pause`.
    write_lock: Arc<Mutex<()>>,
}

impl Writer {
    /// Spawns the writer task. On SQLite, `keep` is the connection that is reused for every batch. Otherwise
    /// each batch takes one from the pool, which tests it first: a connection to a database server may break
    /// while idle.
    pub fn start(pool: AnyPool, keep: Option<PoolConnection<Any>>) -> Self {
        let (jobs, queue) = mpsc::channel(QUEUE);
        let stop = CancellationToken::new();
        let write_lock = Arc::<Mutex<()>>::default();
        let worker = Worker { pool, is_sqlite: keep.is_some(), connection: keep };
        tokio::spawn(worker.run(queue, Arc::clone(&write_lock), stop.clone()));
        Self { jobs, stop, write_lock }
    }

    /// Keeps writes in their queue until the guard is dropped. Unlike a wait for SQLite's own lock, this
    /// cannot time out.
    pub async fn pause(&self) -> MutexGuard<'_, ()> {
        self.write_lock.lock().await
    }

    /// Queues `statements` as one atomic job, and waits until it is committed.
    pub async fn commit(&self, statements: Vec<Statement>) -> Result<()> {
        if statements.is_empty() {
            return Ok(());
        }
        let stopped = || StoreError::Unavailable("the database is closed".into());
        let (done, outcome) = oneshot::channel();
        self.jobs.send(Job { statements, done }).await.map_err(|_| stopped())?;
        outcome.await.map_err(|_| stopped())?
    }

    /// Stops the writer task, once it has finished the queued jobs.
    pub async fn stop(&self) {
        self.stop.cancel();
        self.jobs.closed().await;
    }
}

/// The state of the writer task.
struct Worker {
    pool: AnyPool,
    is_sqlite: bool,
    /// On SQLite, the connection that is kept between batches.
    connection: Option<PoolConnection<Any>>,
}

impl Worker {
    /// The writer task: commits queued jobs in batches until it is stopped.
    async fn run(
        mut self,
        mut queue: mpsc::Receiver<Job>,
        write_lock: Arc<Mutex<()>>,
        stop: CancellationToken,
    ) {
        let mut jobs = Vec::new();
        loop {
            tokio::select! {
                biased;
                1.. = queue.recv_many(&mut jobs, BATCH) => {}
                () = stop.cancelled() => return,
            }
            let _write_lock = write_lock.lock().await;
            let is_alone = jobs.len() == 1;
            match self.commit(&jobs).await {
                Err(error @ (StoreError::Conflict | StoreError::Rejected(_))) if !is_alone => {
                    self.commit_separately(jobs.drain(..), error).await
                }
                outcome => jobs.drain(..).for_each(|job| drop(job.done.send(outcome.clone()))),
            }
            if !is_alone {
                tokio::time::sleep(BATCH_DELAY).await;
            }
        }
    }

    /// Commits each job of a rejected batch in a transaction of its own, so that only the job that caused the
    /// failure fails. Jobs that have had no turn after `RETRY_LIMIT` fail with the batch's `error`.
    async fn commit_separately(&mut self, jobs: impl Iterator<Item = Job>, error: StoreError) {
        let deadline = Instant::now() + RETRY_LIMIT;
        let may_have_waited_for_a_lock = matches!(error, StoreError::Rejected(_)) && !self.is_sqlite;
        for mut job in jobs {
            if may_have_waited_for_a_lock {
                job.statements.insert(0, sql!(SHORT_LOCK_TIMEOUT));
            }
            let outcome = if Instant::now() < deadline {
                self.commit(std::slice::from_ref(&job)).await
            } else {
                Err(error.clone())
            };
            let _ = job.done.send(outcome);
        }
    }

    /// Takes the kept SQLite connection if there is one, or else one from the pool.
    async fn connection(&mut self) -> Result<PoolConnection<Any>> {
        match self.connection.take() {
            Some(connection) => Ok(connection),
            None => acquire(&self.pool).await,
        }
    }

    /// Commits `jobs` in one transaction.
    async fn commit(&mut self, jobs: &[Job]) -> Result<()> {
        let mut connection = self.connection().await?;
        let mut is_unconfirmed = false;
        let outcome = with_timeout(execute(&mut connection, jobs, &mut is_unconfirmed)).await;
        if matches!(outcome, Err(StoreError::Unavailable(_) | StoreError::Rejected(_))) {
            // The transaction is in an unknown state, and closing the connection is the only sure rollback.
            drop(connection.detach());
        } else if self.is_sqlite {
            self.connection = Some(connection);
        }
        outcome
            .map_err(|error| if is_unconfirmed { StoreError::Unconfirmed(error.to_string()) } else { error })
    }
}

/// Runs a batch of jobs atomically. Every statement is a round trip to the database's thread or server, so
/// jobs that only insert a move are merged, and a lone statement runs without BEGIN and COMMIT.
///
/// `is_unconfirmed` is set just before the statement that commits is sent, and cleared if the database
/// rejects that statement. If it is true after an error or a timeout, the batch may or may not be stored.
async fn execute(
    connection: &mut AnyConnection,
    jobs: &[Job],
    is_unconfirmed: &mut bool,
) -> sqlx::Result<()> {
    let mut moves = Vec::new();
    let mut queries = Vec::new();
    for job in jobs {
        match &job.statements[..] {
            [Statement::AddMove(row)] => moves.push(&row[..]),
            statements => queries.extend(statements.iter().map(Statement::query)),
        }
    }
    // The moves go first, so that deleting their game in the same batch deletes them too.
    queries.splice(..0, moves.chunks(MAX_ROWS_IN_AN_INSERT).map(insert_moves));

    let in_transaction = queries.len() > 1;
    if in_transaction {
        queries.insert(0, sqlx::query("BEGIN"));
        queries.push(sqlx::query("COMMIT"));
    }
    let last = queries.len() - 1;
    for (number, query) in queries.into_iter().enumerate() {
        *is_unconfirmed = number == last;
        if let Err(error) = query.execute(&mut *connection).await {
            *is_unconfirmed &= error.as_database_error().is_none();
            if in_transaction {
                let _ = sqlx::query("ROLLBACK").execute(connection).await;
            }
            return Err(error);
        }
    }
    Ok(())
}
