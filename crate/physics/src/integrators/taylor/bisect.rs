//! Locates an event within a step, by bisection.

/// The first time in `(early, late]` at which `reached` is true. It must be true at
/// `late`, and change only once in the interval.
pub(crate) fn bisect(
    mut early: f64,
    mut late: f64,
    reached: impl Fn(f64) -> bool,
) -> f64 {
    for _ in 0..60 {
        let middle = (early + late) / 2.0;
        if reached(middle) {
            late = middle;
        } else {
            early = middle;
        }
    }
    late
}
