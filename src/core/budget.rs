//! Time and memory limits, cancellation, progress and threads: all that a caller controls in a search.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

/// In bytes.
pub const DEFAULT_MEMORY_LIMIT: usize = 2 << 30;

/// Why a search ended before it knew the answer. This never means "no solution".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stopped {
    /// The time limit passed.
    #[error("the time limit stopped the search")]
    Time,
    /// The search needed more memory than its limit.
    #[error("the memory limit stopped the search")]
    Memory,
    /// The caller cancelled it.
    #[error("the search was cancelled")]
    Cancelled,
    /// A rating was asked for under rules that no model of difficulty was fitted to.
    #[error("difficulty is rated only for + − × ÷ with brackets")]
    NoModel,
}

/// A caller's view of a running search. It is called from every thread that works, the caller's too.
pub trait Watch: Send + Sync {
    /// Called every millisecond or so. An error ends the search.
    fn check(&self) -> Result<(), Stopped> {
        Ok(())
    }

    /// Says that `done` of `total` units of the current stage are finished.
    fn progress(&self, done: u64, total: u64) {
        let _ = (done, total);
    }
}

/// What a search may spend. The default is one thread, 2 GiB and no time limit.
///
/// Clones share one memory account, so work that runs side by side stays under one limit.
#[derive(Clone)]
pub struct Budget {
    threads: usize,
    deadline: Option<Instant>,
    memory_limit: usize,
    memory_used: Arc<AtomicUsize>,
    watch: Option<Arc<dyn Watch>>,
    reports_progress: bool,
}

impl Default for Budget {
    fn default() -> Budget {
        Budget {
            threads: 1,
            deadline: None,
            memory_limit: DEFAULT_MEMORY_LIMIT,
            memory_used: Arc::default(),
            watch: None,
            reports_progress: true,
        }
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Budget")
            .field("threads", &self.threads)
            .field("deadline", &self.deadline)
            .field("memory_limit", &self.memory_limit)
            .finish_non_exhaustive()
    }
}

impl Budget {
    /// Lets a search use this many threads, the caller's included. Results do not depend on it.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Budget {
        self.threads = threads.max(1);
        self
    }

    /// Stops searches once `limit` has passed, counting from now.
    ///
    /// This is the library's only use of the clock. Where there is none, as in WebAssembly,
    /// return [`Stopped::Time`] from a [`Watch`].
    #[must_use]
    pub fn with_time_limit(mut self, limit: Duration) -> Budget {
        self.deadline = Instant::now().checked_add(limit);
        self
    }

    /// Stops a search whose tables and results would take more than this many bytes.
    #[must_use]
    pub fn with_memory_limit(mut self, bytes: usize) -> Budget {
        self.memory_limit = bytes;
        self
    }

    /// Lets `watch` cancel searches and follow their progress.
    #[must_use]
    pub fn with_watch(mut self, watch: Arc<dyn Watch>) -> Budget {
        self.watch = Some(watch);
        self
    }

    /// How many threads a search may use.
    pub fn threads(&self) -> usize {
        self.threads
    }

    pub(crate) fn memory_limit(&self) -> usize {
        self.memory_limit
    }

    /// The budget of one piece of a larger job, which has the threads and reports the progress.
    pub(crate) fn for_piece(&self) -> Budget {
        Budget { threads: 1, reports_progress: false, ..self.clone() }
    }

    pub(crate) fn check(&self) -> Result<(), Stopped> {
        if let Some(watch) = &self.watch {
            watch.check()?;
        }
        match self.deadline {
            Some(deadline) if Instant::now() >= deadline => Err(Stopped::Time),
            _ => Ok(()),
        }
    }

    pub(crate) fn progress(&self, done: u64, total: u64) {
        if let Some(watch) = self.watch.as_ref().filter(|_| self.reports_progress) {
            watch.progress(done, total);
        }
    }

    pub(crate) fn meter(&self) -> Meter<'_> {
        Meter { budget: self, unchecked: 0 }
    }

    /// An empty claim on the memory account.
    pub(crate) fn reserve(&self) -> Reservation {
        Reservation { account: self.memory_used.clone(), limit: self.memory_limit, held: 0, spare: 0 }
    }
}

/// Counts work on one thread, and consults the budget now and then.
pub(crate) struct Meter<'a> {
    budget: &'a Budget,
    unchecked: usize,
}

impl<'a> Meter<'a> {
    /// The work of one exact operation with its bookkeeping, where a table probe is 1.
    pub(crate) const STEP: usize = 64;

    pub(crate) fn budget(&self) -> &'a Budget {
        self.budget
    }

    #[inline]
    pub(crate) fn spend(&mut self, work: usize) -> Result<(), Stopped> {
        self.unchecked += work;
        if self.unchecked < 1 << 16 {
            return Ok(());
        }
        self.unchecked = 0;
        self.budget.check()
    }

    #[inline]
    pub(crate) fn step(&mut self) -> Result<(), Stopped> {
        self.spend(Meter::STEP)
    }
}

/// Bytes charged to a budget until this is dropped.
pub(crate) struct Reservation {
    account: Arc<AtomicUsize>,
    limit: usize,
    held: usize,
    /// Held but not yet asked for, so that small claims seldom touch the shared account.
    spare: usize,
}

impl Reservation {
    /// Call this before allocating.
    #[inline]
    pub(crate) fn grow(&mut self, bytes: usize) -> Result<(), Stopped> {
        if bytes > self.spare {
            let more = bytes.saturating_add((self.held / 64).max(64));
            let within = |used: usize| used.checked_add(more).filter(|&used| used <= self.limit);
            self.account
                .fetch_update(Ordering::Relaxed, Ordering::Relaxed, within)
                .map_err(|_| Stopped::Memory)?;
            self.held += more;
            self.spare += more;
        }
        self.spare -= bytes;
        Ok(())
    }

    /// Gives back part of what was claimed.
    pub(crate) fn shrink(&mut self, bytes: usize) {
        self.account.fetch_sub(bytes, Ordering::Relaxed);
        self.held -= bytes;
    }

    /// Says that some of what was claimed is free again. It stays held, for the claims that follow.
    pub(crate) fn release(&mut self, bytes: usize) {
        self.spare += bytes;
    }

    pub(crate) fn release_all(&mut self) {
        self.spare = self.held;
    }

    pub(crate) fn bytes(&self) -> usize {
        self.held
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.account.fetch_sub(self.held, Ordering::Relaxed);
    }
}
