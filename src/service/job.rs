//! A request in its channel's queue.

use super::decide::Advised;
use crate::reply::Reply;
use crate::request::Request;

pub struct Job {
    pub request: Request,
    /// Set when the request comes back from the solver.
    pub advised: Option<Advised>,
    pub respond: Box<dyn FnOnce(Reply) + Send + Sync>,
}
