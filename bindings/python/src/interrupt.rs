//! Work without the GIL that Ctrl-C still stops.
//!
//! Python runs signal handlers only on its main thread and only when asked, so the calling thread asks.

use std::panic::resume_unwind;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use make24::api::try_map;
use make24::{Stopped, Watch};
use pyo3::prelude::*;

/// Asking takes the GIL, for which a busy Python thread makes us wait 5 ms.
const BETWEEN_POLLS: Duration = Duration::from_millis(50);

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Interrupt {
    caller: ThreadId,
    last_poll: Mutex<Instant>,
    cancelled: AtomicBool,
    /// What a signal handler raised.
    raised: Mutex<Option<PyErr>>,
}

impl Watch for Interrupt {
    fn check(&self) -> Result<(), Stopped> {
        if thread::current().id() == self.caller && lock(&self.last_poll).elapsed() >= BETWEEN_POLLS {
            self.poll();
        }
        if self.cancelled.load(Ordering::Relaxed) { Err(Stopped::Cancelled) } else { Ok(()) }
    }
}

impl Interrupt {
    pub fn new() -> Arc<Interrupt> {
        Arc::new(Interrupt {
            caller: thread::current().id(),
            last_poll: Mutex::new(Instant::now()),
            cancelled: AtomicBool::new(false),
            raised: Mutex::new(None),
        })
    }

    fn poll(&self) {
        if let Some(Err(error)) = Python::try_attach(|py| py.check_signals()) {
            *lock(&self.raised) = Some(error);
            self.cancelled.store(true, Ordering::Relaxed);
        }
        *lock(&self.last_poll) = Instant::now();
    }

    fn unless_raised<T>(&self, outcome: T) -> PyResult<T> {
        lock(&self.raised).take().map_or(Ok(outcome), Err)
    }

    /// Runs one search on the calling thread, which polls as it goes.
    pub fn run<T: Send>(&self, py: Python<'_>, work: impl FnOnce() -> T + Send) -> PyResult<T> {
        self.unless_raised(py.detach(work))
    }

    /// Runs many searches while the calling thread only polls. If it took part, it could finish its share
    /// and then wait, deaf, for another thread's long search.
    pub fn supervise<T: Send>(&self, py: Python<'_>, work: impl FnOnce() -> T + Send) -> PyResult<T> {
        let (running, ended) = mpsc::channel::<()>();
        let outcome = py.detach(move || {
            thread::scope(|scope| {
                let worker = thread::Builder::new().spawn_scoped(scope, move || {
                    let _until_done = running;
                    work()
                })?;
                while ended.recv_timeout(BETWEEN_POLLS) == Err(RecvTimeoutError::Timeout) {
                    self.poll();
                }
                Ok::<T, PyErr>(worker.join().unwrap_or_else(|panic| resume_unwind(panic)))
            })
        });
        self.unless_raised(outcome?)
    }

    /// The results of `job` on each of `items` in order, or the earliest limit with its place.
    pub fn map<I: Sync, T: Send>(
        &self,
        py: Python<'_>,
        threads: usize,
        items: &[I],
        job: impl Fn(&I) -> Result<T, Stopped> + Sync,
    ) -> PyResult<Result<Vec<T>, (usize, Stopped)>> {
        let threads = threads.clamp(1, items.len().max(1));
        let run_length = (items.len() / threads / 16).clamp(1, 256);
        let starts: Vec<usize> = (0..items.len()).step_by(run_length).collect();
        let one = |at: usize| self.check().and_then(|()| job(&items[at])).map_err(|stopped| (at, stopped));
        let run = |&start: &usize| -> Result<Vec<T>, _> {
            (start..items.len().min(start + run_length)).map(one).collect()
        };
        let runs = self.supervise(py, || try_map(threads, &starts, run))?;
        Ok(runs.map(|runs| runs.into_iter().flatten().collect()))
    }
}
