//! The limits on a search, as a budget.

use std::sync::OnceLock;
use std::thread;
use std::time::Duration;

use crate::core::Budget;
use crate::core::budget::DEFAULT_MEMORY_LIMIT;

const TIME_FOR_A_PUZZLE: Duration = Duration::from_secs(60);
/// Advice on looser rules is not worth a longer wait.
const TIME_FOR_ADVICE: Duration = Duration::from_secs(1);
/// More threads than this only cost time and memory.
const MOST_THREADS_PER_CORE: usize = 4;

/// The limits that were given.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limits {
    /// How many threads to use.
    pub threads: Option<usize>,
    /// Zero is no limit.
    pub time: Option<Duration>,
    /// In bytes.
    pub memory: Option<usize>,
}

fn cores() -> usize {
    static CORES: OnceLock<usize> = OnceLock::new();
    *CORES.get_or_init(|| thread::available_parallelism().map_or(1, usize::from))
}

impl Limits {
    /// The threads asked for, within reason, or else one a core.
    pub fn threads(self) -> usize {
        match self.threads {
            None => cores(),
            Some(asked @ ..=MOST_THREADS_PER_CORE) => asked,
            Some(asked) => asked.min(MOST_THREADS_PER_CORE * cores()),
        }
    }

    /// The memory limit, in bytes.
    pub fn memory(self) -> usize {
        self.memory.unwrap_or(DEFAULT_MEMORY_LIMIT)
    }

    /// The time that one puzzle may take, if there is a limit.
    pub fn time(self) -> Option<Duration> {
        Some(self.time.unwrap_or(TIME_FOR_A_PUZZLE)).filter(|time| !time.is_zero())
    }

    /// The limits of a job of many puzzles, which has no time limit unless one is given.
    #[must_use]
    pub fn for_a_job(self) -> Limits {
        Limits { time: self.time.or(Some(Duration::ZERO)), ..self }
    }

    /// The limits of a search that nobody asked for.
    #[must_use]
    pub fn for_advice(self) -> Limits {
        Limits { time: Some(self.time().map_or(TIME_FOR_ADVICE, |time| time.min(TIME_FOR_ADVICE))), ..self }
    }

    /// A budget with the memory limit alone. Its clones share one account.
    pub fn account(self) -> Budget {
        Budget::default().with_memory_limit(self.memory())
    }

    /// `budget` with the time limit, which starts now.
    pub fn timed(self, budget: Budget) -> Budget {
        self.time().into_iter().fold(budget, Budget::with_time_limit)
    }
}
