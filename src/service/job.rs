//! A request in its channel's queue.

use super::decide::Advised;
use super::request::Request;
use crate::reply::Reply;

pub struct Job {
    pub request: Request,
    /// Set when the request comes back from the solver.
    pub advised: Option<Advised>,
    pub respond: Box<dyn FnOnce(Reply) + Send + Sync>,
}
