//! A sweep of the exponent, against `Lyapunov` at each of its starts.

use pendulum_physics::{Arms, Exponent, Lyapunov, Model, Params, State, Verdict};

use crate::common::{default_model, equal_bars};

/// Along θ₂ = `ratio` · θ₁. Returns how many verdicts differ.
fn disagreements(model: Model, ratio: f64, count: u32, until: f64) -> usize {
    let angle = |i: u32| 170.0 * f64::from(i) / f64::from(count - 1);
    let starts: Vec<_> =
        (0..count).map(|i| State::from_degrees(angle(i), ratio * angle(i))).collect();
    let swept = Lyapunov::sweep(model, starts.clone(), until).unwrap().finish();
    let differs = |&(start, found): &(State, Exponent)| {
        let mut measurement = Lyapunov::new(model, start, until).unwrap();
        let own = measurement.advance(usize::MAX).unwrap().unwrap();
        let allowed = match own.verdict {
            Verdict::Regular => 0.5 / until,
            _ => 5.0 * own.uncertainty.hypot(found.uncertainty),
        };
        let same_verdict = own.verdict == found.verdict;
        assert!(
            !same_verdict || (found.value - own.value).abs() <= allowed,
            "{found:?} {own:?}"
        );
        !same_verdict
    };
    starts
        .into_iter()
        .zip(swept.into_iter().map(Option::unwrap))
        .filter(differs)
        .count()
}

#[test]
fn verdicts_and_exponents_agree() {
    assert_eq!(disagreements(default_model(), 0.0, 12, 300.0), 0);
    assert_eq!(disagreements(equal_bars(), -1.0, 12, 20.0), 0);
}

#[test]
fn drag_friction_and_weightlessness_agree_too() {
    let params = Params::default();
    for model in [
        Model::new(Params { damping: 0.1, ..params }),
        Model::new(Params { g: 0.0, ..params }),
        Model::with_arms(params, Arms { b1: 0.05, ..Arms::UNIFORM_BARS }),
    ] {
        assert_eq!(disagreements(model.unwrap(), 1.0, 4, 150.0), 0);
    }
}

#[test]
#[ignore = "slow"]
fn verdicts_agree_all_through_the_onset_of_chaos() {
    let mut differing = 0;
    for model in [default_model(), equal_bars()] {
        for ratio in [0.0, -1.0, 1.0] {
            differing += disagreements(model, ratio, 100, 1000.0);
        }
    }
    assert_eq!(differing, 0);
}
