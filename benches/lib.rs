//! What the benchmarks share: one configuration and one timed loop.

use std::hint::black_box;
use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, BenchmarkId, Criterion, SamplingMode};

/// Inputs in a pass, so that milliseconds a pass read as nanoseconds an answer.
/// Criterion's `Throughput` would do the division, but costs its line plots.
pub const MILLION: usize = 1_000_000;

/// Benchmarks that criterion reports and plots together.
pub type Group<'a> = BenchmarkGroup<'a, WallTime>;

/// Short enough for a full run to take under three minutes. Flags override it.
#[must_use]
pub fn criterion() -> Criterion {
    Criterion::default()
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
        .sample_size(30)
        .nresamples(10_000)
        .configure_from_args()
}

/// Times one pass of `answer` over `inputs`.
///
/// Every contender runs in this loop, because at a cycle or two per answer the
/// loop decides the result. The slice is hidden from the compiler once a pass:
/// hiding each input would cost more than a lookup does.
pub fn time<I: Copy, O>(
    group: &mut Group<'_>,
    id: BenchmarkId,
    inputs: &[I],
    answer: impl Fn(I) -> O,
) {
    group.sampling_mode(SamplingMode::Flat);
    group.bench_function(id, |bencher| {
        bencher.iter(|| {
            for &input in black_box(inputs) {
                black_box(answer(input));
            }
        });
    });
}

/// The README's examples run here, because a published crate cannot reach
/// outside its own folder.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
