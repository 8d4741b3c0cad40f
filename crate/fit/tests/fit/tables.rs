//! Clocks and layouts. The JavaScript tests try many more, starting from text.

use pendulum_fit::Options;
use pendulum_fit::clock::{Pace, repeats, unround};
use pendulum_fit::layout::{Choices, Column, Down, Layout, Reading, detect};

use crate::films::{Random, any_pendulum, high_start, swing};

#[test]
fn a_rounded_clock_is_made_even_across_a_missing_frame() {
    let frames = || (0..600).filter(|&frame| frame != 250).map(f64::from);
    let mut times: Vec<f64> = frames().map(|n| (n / 0.6).round() / 100.0).collect();
    assert!((unround(&mut times) * 60.0 - 1.0).abs() < 1e-5);
    assert!(frames().zip(&times).all(|(n, time)| (time - n / 60.0).abs() < 1e-4));

    let pace = Pace::of(&times);
    assert!(pace.is_steady && !pace.is_falling && !pace.is_whole);
    assert!(!repeats(times.clone()) && repeats(times.repeat(2)));
}

#[test]
fn pixels_with_outliers_give_the_arms_and_their_angles() {
    let random = &mut Random::new(3);
    let truth = swing(&any_pendulum(random, 0.25), high_start(random), 6.0, 60.0);
    let mut columns = vec![Column::default(); 4];
    for (row, sample) in truth.iter().enumerate() {
        let [(sin1, cos1), (sin2, cos2)] = sample.theta.map(f64::sin_cos);
        let (x, y) = (900.0 + 300.0 * sin1, 500.0 + 300.0 * cos1);
        let seen = [x + 200.0 * sin2, y + 200.0 * cos2, x, y];
        for (column, value) in columns.iter_mut().zip(seen) {
            column.values.push(if row % 10 == 3 {
                0.0
            } else {
                value + 0.3 * random.normal()
            });
        }
    }
    let times = truth.iter().map(|sample| sample.t).collect();
    let search = detect(times, columns, Choices::default(), Options::default().within);
    let Ok(Reading { layout: Layout::Points(layout), samples, .. }) = search.finish()
    else {
        panic!("no points")
    };

    assert_eq!((layout.x1, layout.x2, layout.down), (2, 0, Down::PlusY));
    assert!((layout.arms.upper - 300.0).abs() < 0.2, "{:?}", layout.arms);
    assert!((layout.arms.lower - 200.0).abs() < 0.2, "{:?}", layout.arms);
    for (row, (found, truth)) in samples.iter().zip(&truth).enumerate() {
        let is_near =
            |arm: usize| (found.theta[arm] - truth.theta[arm]).cos() > 0.01f64.cos();
        assert_eq!(is_near(0) && is_near(1), row % 10 != 3, "row {row}");
    }
}
