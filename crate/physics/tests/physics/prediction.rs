//! The wide solver, against solutions in GMP and MPFR, and against the other Taylor method.

use crate::common::{angle_error, fixture, list, numbers, state};
use pendulum_physics::{
    Arms, Decimals, Model, Params, Prediction, Run, State, TaylorRun,
};
use proptest::prelude::*;
use serde_json::Value;

/// The states at these times, as far as it is trusted, and how far that is.
fn predict(decimals: &Decimals, digits: u32, times: &[f64]) -> (Vec<State>, f64) {
    let mut prediction = Prediction::new(decimals, digits).unwrap();
    let mut states = Vec::new();
    while let Some(&time) = times.get(states.len()) {
        match prediction.state_at(time) {
            Some(state) => states.push(state),
            None if prediction.advance() => {}
            None => break,
        }
    }
    (states, prediction.trusted_until())
}

/// As `predict`, for a case of `far.json`.
fn predict_case(case: &Value, digits: u32, times: &[f64]) -> (Vec<State>, f64) {
    let keys = ["a1", "a2", "w1", "w2", "m1", "m2", "l1", "l2", "g"];
    let texts = numbers(&case["params"], keys).map(|number| number.to_string());
    let [a1, a2, w1, w2, m1, m2, l1, l2, g] = texts.each_ref().map(String::as_str);
    let decimals =
        Decimals { a1, a2, w1, w2, m1, m2, l1, l2, g, ..Decimals::default() };
    predict(&decimals, digits, times)
}

fn times_of(case: &Value) -> Vec<f64> {
    list(&case["samples"]).iter().map(|sample| numbers(sample, ["t"])[0]).collect()
}

fn error(a: State, b: State) -> f64 {
    angle_error(a, b).max((a.omega1 - b.omega1).abs()).max((a.omega2 - b.omega2).abs())
}

#[test]
fn forty_digits_give_the_first_minute() {
    for case in list(&fixture("far")["cases"]) {
        let (states, _) = predict_case(case, 40, &times_of(case)[..5]);
        assert_eq!(states.len(), 5, "{}", case["name"]);
        for (&found, sample) in states.iter().zip(list(&case["samples"])) {
            assert!(error(found, state(sample)) < 1e-9, "{sample}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn eighty_digits_give_every_sample_and_fewer_give_no_wrong_row() {
    let times: Vec<f64> = (0..=12_000).map(|row| f64::from(row) / 100.0).collect();
    for case in list(&fixture("far")["cases"]) {
        let (truth, _) = predict_case(case, 80, &times);
        for (sample, time) in list(&case["samples"]).iter().zip(times_of(case)) {
            let found = truth[100 * time as usize];
            assert!(error(found, state(sample)) < 1e-9, "{sample}");
        }

        for digits in (10..20).chain((20..80).step_by(7)) {
            let (states, trusted) = predict_case(case, digits, &times);
            let errors = states.iter().zip(&truth).map(|(&a, &b)| angle_error(a, b));
            assert!(
                errors.fold(0.0, f64::max) < 1e-6,
                "{} with {digits}",
                case["name"]
            );

            // The trust ends about where six digits are left: not far sooner, and no later.
            for sample in list(&case["samples"]) {
                let [time, lost] = numbers(sample, ["t", "digits_lost"]);
                let left = f64::from(digits) - lost;
                assert!(
                    time <= trusted || left < 8.0,
                    "{digits} ended before {sample}"
                );
                assert!(time > trusted || left > 5.0, "{digits} went past {sample}");
            }
        }
    }
}

#[test]
fn whole_turns_and_the_last_decimal_place_count() {
    let usual = Decimals::default();
    let at = |decimals, time| predict(&decimals, 50, &[time]).0[0];
    let plain = predict(&usual, 50, &[30.0, 45.0]).0;
    let turned = at(Decimals { a1: "3360", a2: "-3260", ..usual }, 30.0);
    let (turns, State { theta1, theta2, .. }) = (18.0 * std::f64::consts::PI, plain[0]);
    assert!((turned.theta1 - turns - theta1).abs() < 1e-12);
    assert!((turned.theta2 + turns - theta2).abs() < 1e-12);

    // By then the reference has lost 21.5 digits, and 1e-28° is 10^-29.8 rad.
    let a1 = "120.0000000000000000000000000001";
    let moved = error(at(Decimals { a1, ..usual }, 45.0), plain[1]);
    assert!((moved.log10() - (21.5 - 29.8)).abs() < 1.0, "{moved}");
}

#[test]
fn a_balance_is_trusted_only_until_the_last_digit_could_upset_it() {
    let upright = Decimals { a1: "180", a2: "180", ..Decimals::default() };
    let (states, trusted) = predict(&upright, 30, &[7.0, 100.0]);
    assert!(angle_error(states[0], State::from_degrees(180.0, 180.0)) < 1e-9);
    // It falls at the rate of the fast mode, and has 24 digits to eat.
    let rate = Model::new(Params::default()).unwrap().normal_modes()[1].omega;
    assert!((trusted - 24.0 * 10f64.ln() / rate).abs() < 0.3, "{trusted}");
}

#[test]
fn bad_input_is_refused_by_name() {
    let usual = Decimals::default();
    let name = |decimals, digits| Prediction::new(&decimals, digits).unwrap_err().name;
    assert_eq!([name(usual, 9), name(usual, 101)], ["digits"; 2]);
    for l2 in
        ["", "-", ".", "0", "-1", "11", "1e0", "0,8", "0.8.1", " 1", "１", "00001"]
    {
        assert_eq!(name(Decimals { l2, ..usual }, 20), "l2", "{l2}");
    }
}

/// Either end of a range, or a value between.
fn within(least: f64, most: f64) -> impl Strategy<Value = f64> {
    prop_oneof![Just(least), Just(most), least..most, least..1.0]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(32))]

    /// The two recurrences are written apart, and this holds them together.
    #[test]
    fn any_pendulum_moves_as_by_the_f64_series_and_as_with_more_digits(
        [a1, a2] in [-360.0..360.0, -360.0..360.0],
        [w1, w2] in [within(-100.0, 100.0), within(-100.0, 100.0)],
        [m1, m2] in [within(0.01, 100.0), within(0.01, 100.0)],
        [l1, l2] in [within(0.01, 10.0), within(0.01, 10.0)],
        [g, damping] in [within(0.0, 100.0), within(0.0, 10.0)],
        [c1, c2] in [within(0.001, 2.0), within(0.001, 2.0)],
        [i1, i2] in [within(0.0, 10.0), within(0.0, 10.0)],
    ) {
        let arms = Arms { c1, c2, i1, i2, ..Arms::default() };
        let model = Model::with_arms(Params { m1, m2, l1, l2, g, damping }, arms).unwrap();
        let start = State { omega1: w1, omega2: w2, ..State::from_degrees(a1, a2) };
        let texts = [a1, a2, w1, w2, m1, m2, l1, l2, g, damping, c1, c2, i1, i2]
            .map(|number| number.to_string());
        let [a1, a2, w1, w2, m1, m2, l1, l2, g, damping, c1, c2, i1, i2] =
            texts.each_ref().map(String::as_str);
        let decimals = Decimals { a1, a2, w1, w2, m1, m2, l1, l2, g, damping, c1, c2, i1, i2 };

        // Ten digits last while a change grows 10⁴ times, so f64's roundings stay small.
        let mut coarse = Prediction::new(&decimals, 10).unwrap();
        let _ = (0..400).all(|_| coarse.advance());
        let time = coarse.trusted_until();
        prop_assert!(time > 0.0);
        let found = coarse.state_at(time).unwrap();
        prop_assert!(angle_error(found, predict(&decimals, 30, &[time]).0[0]) < 1e-9);

        let mut run = TaylorRun::new(model, start).unwrap();
        run.advance_to(time).unwrap();
        prop_assert!(angle_error(found, run.pendulum().state()) < 1e-8);
    }
}
