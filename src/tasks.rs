//! Background tasks that any thread can spawn on the main runtime, and that shutdown waits for.

use tokio::runtime::Handle;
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

    pub async fn finish(&self) {
        self.tracker.close();
        self.tracker.wait().await;
    }
}
