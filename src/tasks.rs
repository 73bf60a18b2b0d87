//! Tasks that any thread may start on the main runtime, and that are waited for at the end.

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

    /// Whether someone waits for the end, so that work which can be left should be.
    pub fn are_awaited(&self) -> bool {
        self.tracker.is_closed()
    }

    pub async fn finish(&self) {
        self.tracker.close();
        self.tracker.wait().await;
    }
}
