//! Bounds the commands in progress. A command holds its pass from its arrival until its answer is sent, so this
//! one count bounds every queue in between.

use std::sync::Arc;

use dashmap::DashMap;
use prometheus_client::metrics::gauge::Gauge;

use crate::game::ChannelId;

const MAX_IN_A_CHANNEL: usize = 200;
const MAX_IN_ALL: i64 = 20_000;
const KEPT_FOR_INTERACTIONS: i64 = 5_000;

/// Interactions are counted apart, so that they never wait behind a flood of messages.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Line {
    Messages(ChannelId),
    Interactions(ChannelId),
}

#[derive(Default)]
struct Waiting {
    count: usize,
    has_been_told: bool,
}

pub struct Admission {
    lines: DashMap<Line, Waiting>,
    total: Gauge,
}

pub struct Pass(Arc<Admission>, Line);

/// `first` is true once for each time that a line fills up and empties.
pub struct Busy {
    pub first: bool,
}

impl Admission {
    pub fn new(total: Gauge) -> Self {
        Self { lines: DashMap::new(), total }
    }

    pub fn admit(self: &Arc<Self>, line: Line) -> Result<Pass, Busy> {
        let reserved = if matches!(line, Line::Messages(_)) { KEPT_FOR_INTERACTIONS } else { 0 };
        if self.total.get() + reserved >= MAX_IN_ALL {
            return Err(Busy { first: false });
        }
        let mut waiting = self.lines.entry(line).or_default();
        if waiting.count >= MAX_IN_A_CHANNEL {
            return Err(Busy { first: !std::mem::replace(&mut waiting.has_been_told, true) });
        }
        waiting.count += 1;
        self.total.inc();
        Ok(Pass(Arc::clone(self), line))
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        self.0.total.dec();
        self.0.lines.remove_if_mut(&self.1, |_, waiting| {
            waiting.count -= 1;
            waiting.count == 0
        });
    }
}
