//! Simple linear regression.

/// y = intercept + slope · x
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    /// dy/dx
    pub slope: f64,
    /// y at x = 0.
    pub intercept: f64,
}

impl Line {
    /// The least-squares line through the finite points, or `None` unless two of them
    /// differ in x.
    ///
    /// ```
    /// use pendulum_physics::Line;
    ///
    /// let line = Line::fit([(0.0, 1.0), (1.0, 2.0), (2.0, 6.0), (3.0, f64::NAN)]).unwrap();
    /// assert_eq!((line.slope, line.intercept), (2.5, 0.5));
    /// assert_eq!(Line::fit([(1.0, 1.0), (1.0, 2.0)]), None);
    /// ```
    pub fn fit(points: impl IntoIterator<Item = (f64, f64)>) -> Option<Self> {
        // Welford's online updates (Technometrics 4, 1962), which avoid cancellation
        // when the points are far from the origin.
        let [mut count, mut mean_x, mut mean_y, mut xx, mut xy] = [0.0; 5];
        for (x, y) in points.into_iter().filter(|(x, y)| x.is_finite() && y.is_finite())
        {
            count += 1.0;
            let dx = x - mean_x;
            mean_x += dx / count;
            mean_y += (y - mean_y) / count;
            xx += dx * (x - mean_x);
            xy += dx * (y - mean_y);
        }
        let slope = xy / xx;
        slope.is_finite().then_some(Self { slope, intercept: mean_y - slope * mean_x })
    }
}
