//! What the benchmarks share: one configuration and one timed loop.

pub mod rivals;
pub mod summary;

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::measurement::WallTime;
use criterion::{AxisScale, BenchmarkGroup, BenchmarkId, Criterion, PlotConfiguration};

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

/// A group whose plots have room for both a lookup and a simulation.
pub fn group<'a>(criterion: &'a mut Criterion, name: &str) -> Group<'a> {
    let mut group = criterion.benchmark_group(name);
    // Samples that grow in length would overrun on the longest game.
    group.sampling_mode(criterion::SamplingMode::Flat);
    group.plot_config(PlotConfiguration::default().summary_scale(AxisScale::Logarithmic));
    group
}

/// Times `answer` on `inputs`, one answer an iteration. Returns the nanoseconds
/// an answer in the fastest timed call that covered all of `inputs`, if any did.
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
    fastest_whole_call(&calls, inputs.len() as u64)
}

#[expect(clippy::cast_precision_loss, reason = "far under 2^53 answers")]
fn fastest_whole_call(calls: &[(u64, Duration)], inputs: u64) -> Option<f64> {
    calls
        .iter()
        .filter(|&&(answers, _)| answers >= inputs)
        .map(|&(answers, elapsed)| elapsed.as_secs_f64() * 1e9 / answers as f64)
        .reduce(f64::min)
}

/// Gives `answers` answers, going round `inputs` as often as that takes.
///
/// A trip gives 16, which the compiler unrolls: a loop of one is timed by where
/// it lands in memory. The slice is hidden from the compiler once a pass, since
/// hiding each input would cost more than a lookup does.
#[inline(never)]
fn run<I: Copy, O>(mut answers: u64, inputs: &[I], answer: impl Fn(I) -> O) {
    while answers > 0 {
        let left = usize::try_from(answers).unwrap_or(usize::MAX);
        let pass = &inputs[..left.min(inputs.len())];
        let mut trips = black_box(pass).chunks_exact(16);
        for trip in trips.by_ref() {
            for &input in trip {
                black_box(answer(input));
            }
        }
        for &input in trips.remainder() {
            black_box(answer(input));
        }
        answers -= pass.len() as u64;
    }
}

/// The README's examples run here, because a published crate cannot reach
/// outside its own folder.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[test]
fn an_iteration_is_one_answer() {
    // Each pass has whole trips and a remainder, and the last is cut short.
    let inputs: Vec<u8> = (0..35).collect();
    let seen = std::cell::RefCell::new(Vec::new());
    run(90, &inputs, |input| seen.borrow_mut().push(input));
    assert_eq!(seen.take(), inputs.repeat(3)[..90]);
}

#[test]
#[cfg_attr(
    target_pointer_width = "64",
    ignore = "can fail only on a 32-bit target"
)]
#[should_panic = "the first answer"]
fn a_count_too_wide_for_32_bits_is_run() {
    // The panic shows that the run began, and spares the other four billion answers.
    run(1 << 32, &[0], |_| panic!("the first answer"));
}

#[test]
fn only_calls_that_cover_the_input_count() {
    let calls = [
        (4, Duration::from_secs(1)),
        (5, Duration::from_secs(15)),
        (10, Duration::from_secs(20)),
        (5, Duration::from_secs(20)),
    ];
    assert_eq!(fastest_whole_call(&calls, 5), Some(2e9));
    assert_eq!(fastest_whole_call(&calls[..2], 5), Some(3e9));
    assert_eq!(fastest_whole_call(&calls[..1], 5), None);
}
