//! What the benchmarks share: one configuration and one timed loop.

pub mod summary;

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::measurement::WallTime;
use criterion::{
    AxisScale, BenchmarkGroup, BenchmarkId, Criterion, PlotConfiguration, SamplingMode,
};

/// The length of an input: too long for the branch predictor to learn, and
/// short enough, at 800 kB of piles, for the floor not to wait on memory.
pub const INPUTS: usize = 100_000;

/// Benchmarks that criterion reports and plots together.
pub type Group<'a> = BenchmarkGroup<'a, WallTime>;

/// Short enough for a full run to take under three minutes. Flags override it.
#[must_use]
pub fn criterion() -> Criterion {
    Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
        .nresamples(10_000)
        .configure_from_args()
}

/// A group whose samples are all of one length, as [`time`] needs, and whose
/// plots have room for both a lookup and a simulation.
pub fn group<'a>(criterion: &'a mut Criterion, name: &str) -> Group<'a> {
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat);
    group.plot_config(PlotConfiguration::default().summary_scale(AxisScale::Logarithmic));
    group
}

/// Times `answer` on `inputs`, one answer an iteration. Returns the nanoseconds
/// an answer in the fastest sample, or `None` if criterion measured nothing.
pub fn time<I: Copy, O>(
    group: &mut Group<'_>,
    id: BenchmarkId,
    inputs: &[I],
    answer: impl Fn(I) -> O,
) -> Option<f64> {
    let mut calls = Vec::new();
    group.bench_function(id, |bencher| {
        bencher.iter_custom(|answers| {
            let start = Instant::now();
            run(answers, inputs, &answer);
            let elapsed = start.elapsed();
            calls.push((answers, elapsed));
            elapsed
        });
    });
    fastest(&calls)
}

/// Gives `answers` answers, going round `inputs` as often as that takes.
///
/// Every contender runs in this loop, because at a cycle or two per answer the
/// loop decides the result. The slice is hidden from the compiler once a pass:
/// hiding each input would cost more than a lookup does.
#[inline(never)]
fn run<I: Copy, O>(answers: u64, inputs: &[I], answer: impl Fn(I) -> O) {
    let mut left = usize::try_from(answers).expect("a sample fits in a usize");
    while left > 0 {
        let pass = &inputs[..left.min(inputs.len())];
        for &input in black_box(pass) {
            black_box(answer(input));
        }
        left -= pass.len();
    }
}

/// Criterion warms up with calls that double in length, then takes its samples
/// at one length. `--test` makes a single call, which measures nothing.
#[expect(
    clippy::cast_precision_loss,
    reason = "a sample is far under 2^53 answers"
)]
fn fastest(calls: &[(u64, Duration)]) -> Option<f64> {
    let &[_, .., (answers, _)] = calls else {
        return None;
    };
    let samples = calls.iter().rev().take_while(|call| call.0 == answers);
    let least = samples.map(|call| call.1).min()?;
    Some(least.as_secs_f64() * 1e9 / answers as f64)
}

/// The README's examples run here, because a published crate cannot reach
/// outside its own folder.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::{Duration, fastest, run};

    #[test]
    fn an_iteration_is_one_answer() {
        let seen = RefCell::new(Vec::new());
        run(7, &[1, 2, 3], |input| seen.borrow_mut().push(input));
        assert_eq!(seen.take(), [1, 2, 3, 1, 2, 3, 1]);
    }

    #[test]
    fn only_samples_count() {
        let calls = [(1, 1), (2, 1), (5, 15), (5, 10), (5, 20)];
        let calls = calls.map(|(answers, seconds)| (answers, Duration::from_secs(seconds)));
        assert_eq!(fastest(&calls), Some(2e9));
        assert_eq!(fastest(&calls[..1]), None);
        assert_eq!(fastest(&[]), None);
    }
}
