//! Work spread over the budget's threads, with results that do not depend on how many there are.
//!
//! Threads last for one call. A lasting pool would break under Python's `fork`, and WebAssembly has none.
//!
//! A rayon pool for each call doubles the time of an easy eight-card puzzle. It also gives each thread
//! a stretch of the jobs, where a search for the earliest hit wants them taken in order. And the caller
//! cannot join it without leaking it, though only the caller's thread hears Ctrl-C in Python.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, mpsc};
use std::thread;

/// Runs `work` on up to `threads` threads, the caller's among them.
fn spread(threads: usize, work: impl Fn() + Sync) {
    if threads <= 1 || cfg!(target_family = "wasm") {
        return work();
    }
    thread::scope(|scope| {
        // A thread that the system refuses only leaves more for the others.
        for _ in 1..threads {
            if thread::Builder::new().spawn_scoped(scope, &work).is_err() {
                break;
            }
        }
        work();
    });
}

/// The outcome of the earliest of `count` jobs that has one. Each thread keeps one `state`.
pub(crate) fn find_first<S, T: Send>(
    threads: usize,
    count: usize,
    state: impl Fn() -> S + Sync,
    job: impl Fn(&mut S, usize) -> Option<T> + Sync,
) -> Option<T> {
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(count));
    let earliest = Mutex::new(None);
    spread(threads.min(count), || {
        let mut state = state();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            if index >= end.load(Ordering::Relaxed) {
                return;
            }
            if let Some(outcome) = job(&mut state, index) {
                let mut earliest = lock(&earliest);
                if end.fetch_min(index, Ordering::Relaxed) > index {
                    *earliest = Some(outcome);
                }
            }
        }
    });
    lock(&earliest).take()
}

/// The results of `job` on each of `items`, in order, or the earliest error.
pub fn try_map<I: Sync, T: Send, E: Send>(
    threads: usize,
    items: &[I],
    job: impl Fn(&I) -> Result<T, E> + Sync,
) -> Result<Vec<T>, E> {
    let results: Vec<Mutex<Option<T>>> = items.iter().map(|_| Mutex::new(None)).collect();
    let keep = |(): &mut (), index: usize| {
        job(&items[index]).map(|result| *lock(&results[index]) = Some(result)).err()
    };
    match find_first(threads, items.len(), || (), keep) {
        Some(error) => Err(error),
        None => Ok(results.iter().filter_map(|result| lock(result).take()).collect()),
    }
}

/// Hands `take` the outcome of `job` on each of `items`, in order and on the calling thread, as soon as
/// it is known, until `take` fails. Each thread keeps one `state`.
pub(crate) fn stream<I, S, T: Send, E>(
    threads: usize,
    mut items: impl Iterator<Item = I> + Send,
    state: impl Fn() -> S + Sync,
    job: impl Fn(&mut S, I) -> T + Sync,
    mut take: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    if threads <= 1 || cfg!(target_family = "wasm") {
        let mut state = state();
        return items.try_for_each(|item| take(job(&mut state, item)));
    }
    let items = Mutex::new(items.enumerate());
    let work = |state: &mut S| {
        let (index, item) = lock(&items).next()?;
        Some((index, job(state, item)))
    };
    thread::scope(|scope| {
        // The others wait when `take` falls behind, and stop when it has failed.
        let (sender, finished) = mpsc::sync_channel(8 * threads);
        for _ in 1..threads {
            let (sender, state, work) = (sender.clone(), &state, &work);
            let help = move || {
                let mut state = state();
                while work(&mut state).is_some_and(|outcome| sender.send(outcome).is_ok()) {}
            };
            if thread::Builder::new().spawn_scoped(scope, help).is_err() {
                break;
            }
        }
        drop(sender);
        let (mut state, mut early, mut due) = (state(), BTreeMap::new(), 0);
        while let Some((index, outcome)) =
            finished.try_recv().ok().or_else(|| work(&mut state)).or_else(|| finished.recv().ok())
        {
            early.insert(index, outcome);
            while let Some(outcome) = early.remove(&due) {
                take(outcome)?;
                due += 1;
            }
        }
        Ok(())
    })
}

/// [`stream`] for `count` jobs that can fail, with a thread for each of `states`, which outlast the call.
pub(crate) fn in_order<S: Send, T: Send, E: Send>(
    states: &mut [S],
    count: usize,
    job: &(dyn Fn(&mut S, usize) -> Result<T, E> + Sync),
    take: &mut dyn FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    let threads = states.len().min(count);
    let unclaimed = Mutex::new(states.iter_mut());
    let claim = || lock(&unclaimed).next().expect("each thread has a state");
    stream(threads, 0..count, claim, |state, index| job(state, index), |outcome| take(outcome?))
}

/// Locks without minding poison: a panic on another thread reaches the caller when that thread is joined.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
