//! The single pendulum, against its exact solution.

use core::f64::consts::{FRAC_PI_2, TAU};

use pendulum_physics::{Single, SingleSetup, Trail};

const LEVEL: SingleSetup = SingleSetup {
    length: 1.0,
    g: 9.8,
    damping: 0.0,
    theta: FRAC_PI_2,
    omega: 0.0,
    offset: 1e-6,
};

fn after(setup: SingleSetup, times: &[f64]) -> Single {
    let mut single = Single::new(setup).unwrap();
    let mut trails = [(); 2].map(|()| Trail::new(10, 0.013).unwrap());
    times.iter().for_each(|&time| single.advance_to(time, &mut trails));
    single
}

/// 4 √(l/g) K(sin(θ/2)), with the elliptic integral K by the arithmetic-geometric mean.
fn period(SingleSetup { length, g, theta, .. }: SingleSetup) -> f64 {
    let (mut a, mut b) = (1.0, (theta / 2.0).cos());
    for _ in 0..12 {
        (a, b) = ((a + b) / 2.0, (a * b).sqrt());
    }
    TAU * (length / g).sqrt() / a
}

#[test]
fn its_period_is_the_elliptic_integral() {
    // K(1/√2) = Γ(1/4)² / (4√π)
    assert!(
        (period(LEVEL) / (4.0 / 9.8f64.sqrt()) - 1.854_074_677_301_372).abs() < 1e-14
    );
    for (length, g) in [(1.0, 9.8), (0.01, 100.0), (10.0, 1.62)] {
        for degrees in [1.0f64, 30.0, 90.0, 120.0, 175.0] {
            let setup = SingleSetup { length, g, theta: degrees.to_radians(), ..LEVEL };
            // It should now be passing the bottom, where a late arrival shows most.
            let time = 10.25 * period(setup);
            let [theta, omega] = after(setup, &[time]).state();
            assert!((theta / omega / time).abs() < 1e-8, "{setup:?}");
        }
    }
}

#[test]
fn its_gap_grows_in_proportion_to_time() {
    // The twin swings a little higher, so each of its swings takes a little longer.
    let longer = period(SingleSetup { theta: LEVEL.theta + LEVEL.offset, ..LEVEL });
    for swings in [10.25, 100.25, 1000.25] {
        let single = after(LEVEL, &[swings * period(LEVEL)]);
        let lag = swings * (longer - period(LEVEL));
        assert!((single.gap() / (lag * single.state()[1].abs()) - 1.0).abs() < 1e-3);
        assert_eq!(single.parted_at(), None);
    }
    let wide = SingleSetup { offset: 0.01, ..LEVEL };
    let parted_at = after(wide, &[20.0]).parted_at().unwrap();
    assert!(after(wide, &[parted_at]).gap() > 1f64.to_radians());
    assert!(after(wide, &[parted_at - 1e-3]).gap() <= 1f64.to_radians());
}

#[test]
fn small_swings_fade_as_the_damped_oscillator_does() {
    let setup = SingleSetup { theta: 1e-5, damping: 0.4, ..LEVEL };
    let time = 5.0 * TAU / (9.8f64 - 0.2 * 0.2).sqrt();
    let [theta, _] = after(setup, &[time]).state();
    assert!((theta / (1e-5 * (-0.2 * time).exp()) - 1.0).abs() < 1e-8);
}

#[test]
fn its_bits_do_not_depend_on_how_time_was_cut() {
    let cut = after(LEVEL, &[0.0004, 1.23456, f64::NAN, 1.0, 7.77777]);
    assert_eq!(cut.state(), after(LEVEL, &[7.77777]).state());
    assert!(Single::new(SingleSetup { length: 0.0, ..LEVEL }).is_err());
    assert!(Single::new(SingleSetup { omega: f64::NAN, ..LEVEL }).is_err());
}
