//! Times the engine beside its peers and checks every answer. docs/performance.md has the method.
//!
//! `cargo bench --bench engine [-- WORD…]` runs the jobs whose names hold one of the words.
//! The slow jobs run only when named in that way. `-- --plot FILE.svg` draws time against the number of cards.

mod growth;
mod jobs;
mod lists;
mod operators;
mod peer;
mod second_opinion;
mod subset_sums;

use std::process::Command;
use std::time::Instant;

use jobs::{Job, Peer};
use make24::Budget;

/// Marks the child process that runs one job, so that each starts cold and has its own peak memory.
const CHILD: &str = "--child";

/// One run's seconds, in the work alone and in its whole process, and its peak megabytes.
struct Run {
    work: f64,
    process: f64,
    megabytes: f64,
}

fn peak_megabytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok());
    kilobytes.map_or(f64::NAN, |kilobytes: f64| kilobytes * 1024.0 / 1e6)
}

fn run_as_child(job: &Job, threads: usize) {
    let budget = Budget::default().with_threads(threads).with_memory_limit(usize::MAX);
    let start = Instant::now();
    let outcome = (job.work)(&budget);
    let seconds = outcome.seconds.unwrap_or(start.elapsed().as_secs_f64());
    assert_eq!(outcome.answer, job.answer, "{} gave a wrong answer", job.name);
    println!("{seconds} {}", peak_megabytes());
}

fn run(name: &str, threads: usize) -> Run {
    let start = Instant::now();
    let mut child = Command::new(std::env::current_exe().expect("the benchmark knows its own path"));
    let output =
        child.args([CHILD, name, &threads.to_string()]).output().expect("the benchmark can start itself");
    let process = start.elapsed().as_secs_f64();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let [work, megabytes] = peer::two_figures(&output.stdout);
    Run { work, process, megabytes }
}

fn shown(seconds: f64) -> String {
    match seconds {
        ..0.001 => format!("{:.0} µs", seconds * 1e6),
        ..1.0 => format!("{:.1} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}

/// Runs ours and the peer in turns, for about five seconds, and prints the best time of each.
fn report(job: &Job) {
    let is_whole_process = matches!(job.peer, Some(Peer::Yardstick(_))) && job.answer == 0;
    let (mut best, mut megabytes) = ([f64::INFINITY; 3], 0f64);
    let start = Instant::now();
    for round in 0..15 {
        if round > 0 && start.elapsed().as_secs() >= if round < 3 { 25 } else { 5 } {
            break;
        }
        for threads in if job.is_slow { 2..=2 } else { 1..=2 } {
            let run = run(&job.name, threads);
            best[threads - 1] = best[threads - 1].min(if is_whole_process { run.process } else { run.work });
            megabytes = megabytes.max(run.megabytes);
        }
        best[2] = best[2].min(job.peer.as_ref().and_then(peer::seconds).unwrap_or(f64::INFINITY));
    }
    let [one, two, peer] =
        best.map(|seconds| if seconds.is_finite() { shown(seconds) } else { String::new() });
    let ratios = best[..2].iter().map(|ours| best[2] / ours).filter(|ratio| ratio.is_normal());
    let ratios: Vec<String> = ratios.map(|ratio| format!("{ratio:.2}×")).collect();
    println!("| {} | {one} | {two} | {megabytes:.0} MB | {peer} | {} |", job.name, ratios.join(", "));
}

fn main() {
    let (words, jobs) =
        (Vec::from_iter(std::env::args().skip(1).filter(|word| word != "--bench")), jobs::all());
    if let [flag, name, threads] = &words[..]
        && flag == CHILD
    {
        let job = jobs.iter().find(|job| job.name == *name).expect("a job of that name");
        return run_as_child(job, threads.parse().expect("a number of threads"));
    }
    if let [flag, path] = &words[..]
        && flag == "--plot"
    {
        return std::fs::write(path, growth::plot()).expect("the plot can be written");
    }
    println!(
        "| Job | One thread | Two threads | Memory | Peer | Times as fast |\n| --- | --- | --- | --- | --- | --- |"
    );
    let is_chosen = |job: &&Job| {
        let is_named =
            words.iter().any(|word| job.name.contains(word) && (!job.is_slow || word.starts_with("slow")));
        is_named || (words.is_empty() && !job.is_slow)
    };
    jobs.iter().filter(is_chosen).for_each(report);
}
