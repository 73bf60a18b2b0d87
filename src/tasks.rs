//! Background tasks that any thread can spawn on the main runtime, and that shutdown waits for.

use std::io;

use tokio::runtime::{Builder, Handle};
use tokio::task::spawn_blocking;
use tokio_util::task::TaskTracker;

#[derive(Clone)]
pub struct Tasks {
    tracker: TaskTracker,
    runtime: Handle,
}

impl Tasks {
    pub fn on_this_runtime() -> Self {
        Self { tracker: TaskTracker::new(), runtime: Handle::current() }
    }

    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tracker.spawn_on(task, &self.runtime);
    }

    /// Whether `finish` has been called. A task should then skip any work that can wait.
    pub fn is_finishing(&self) -> bool {
        self.tracker.is_closed()
    }

    /// Waits for all tasks, and tells them to skip any work that can wait.
    pub async fn finish(&self) {
        self.tracker.close();
        self.tracker.wait().await;
    }
}

/// Runs `work` on a separate thread with its own runtime. This is for async work that also blocks or computes
/// for a long time, and would delay players on the main runtime.
pub async fn on_own_thread<T: Send + 'static>(
    work: impl AsyncFnOnce() -> T + Send + 'static,
) -> io::Result<T> {
    spawn_blocking(|| Ok(Builder::new_current_thread().enable_all().build()?.block_on(work()))).await?
}

/// A group of background tasks, which can be waited for without cancelling them.
pub struct TaskGroup(TaskTracker);

impl TaskGroup {
    pub fn new() -> Self {
        let tracker = TaskTracker::new();
        // A closed tracker still takes tasks, and only a closed one can be waited for.
        tracker.close();
        Self(tracker)
    }

    /// Wraps `task`, so that it belongs to the group from now until it ends.
    pub fn track<F: Future>(&self, task: F) -> impl Future<Output = F::Output> + use<F> {
        self.0.track_future(task)
    }

    pub fn is_running(&self) -> bool {
        !self.0.is_empty()
    }

    /// Waits until the group has no tasks.
    pub async fn finished(&self) {
        self.0.wait().await;
    }
}
