//! Moving a pendulum with a pointer, by inverse kinematics, and throwing it.

use libm::{acos, atan2, hypot, sin};

use crate::model::wrap;
use crate::ring::Ring;
use crate::{Body, Model, Point, State};

/// A throw's velocity is the pointer's mean over this much time before the release, s.
const THROW_WINDOW: f64 = 0.1;
/// A movement shorter than this fraction of l₁ + l₂ within the window is not a throw.
const MIN_THROW: f64 = 0.03;
/// The damping of the least squares. It keeps a throw finite when the rods are in line,
/// where the tip cannot move radially.
const REGULARISATION: f64 = 0.01;
/// Enough moves to fill the window on a 480 Hz screen.
const REMEMBERED_MOVES: usize = 48;

/// How the pendulum follows the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Grip {
    /// The upper rod turns towards the pointer, and the lower rod keeps its direction.
    Upper,
    /// The lower mass follows the pointer, and the elbow bends as needed.
    Lower,
    /// Both rods turn towards the pointer. This grip always releases at rest.
    Both,
}

#[derive(Clone, Copy, Debug)]
struct Move {
    time: f64,
    pose: State,
}

/// A pendulum that is being moved by a pointer.
///
/// ```
/// use pendulum_physics::{Body, Grab, Grip, Model, Params, Point, State};
///
/// let model = Model::new(Params::default())?;
/// let mut grab = Grab::new(model, State::default(), Grip::Lower);
/// grab.move_to(Point { x: 1.0, y: -0.5 }, 0.0);
///
/// let [_, tip] = model.positions(&Body::new(grab.release(2.0)));
/// assert!((tip.x - 1.0).abs() < 1e-12 && (tip.y + 0.5).abs() < 1e-12);
/// # Ok::<(), pendulum_physics::InvalidInput>(())
/// ```
#[derive(Clone, Debug)]
pub struct Grab {
    model: Model,
    grip: Grip,
    /// ±1: the side to which the elbow was bent when grabbed. It stays on that side.
    elbow: f64,
    pose: State,
    moves: Ring<Move>,
}

impl Grab {
    /// Grabs a pendulum in this state, which brings it to rest.
    pub fn new(model: Model, state: State, grip: Grip) -> Self {
        let pose = State::at_rest(wrap(state.theta1), wrap(state.theta2));
        let elbow = sin(pose.theta1 - pose.theta2).signum();
        Self { model, grip, elbow, pose, moves: Ring::new(REMEMBERED_MOVES) }
    }

    /// The current pose: at rest, with both angles between −π and π.
    pub fn pose(&self) -> State {
        self.pose
    }

    /// Moves the pointer. `time` is in seconds, on any clock. A position out of reach
    /// gives the nearest pose, and one that is not finite is ignored.
    pub fn move_to(&mut self, pointer: Point, time: f64) {
        let pose = self.pose_for(pointer);
        if pose.is_finite() && time.is_finite() {
            self.pose = pose;
            self.moves.push(Move { time, pose });
        }
    }

    /// The state on release at `time`: at rest if the pointer was still, and otherwise
    /// with the pointer's velocity.
    pub fn release(&self, time: f64) -> State {
        let [omega1, omega2] = self.throw(time).unwrap_or_default();
        let thrown = State { omega1, omega2, ..self.pose };
        if thrown.is_finite() { thrown } else { self.pose }
    }

    // #region grab
    fn pose_for(&self, pointer: Point) -> State {
        // The angle from straight down.
        let bearing = atan2(pointer.x, pointer.y);
        match self.grip {
            Grip::Both => State::at_rest(bearing, bearing),
            Grip::Upper => State::at_rest(bearing, self.pose.theta2),
            Grip::Lower => {
                let [l1, l2] = self.model.lengths();
                // `elbow` is ±1: the side it bends to.
                let distance = hypot(pointer.x, pointer.y);
                let upper = bearing + self.elbow * corner(distance, l1, l2);
                let lower = bearing - self.elbow * corner(distance, l2, l1);
                State::at_rest(wrap(upper), wrap(lower))
            }
        }
    }
    // #endregion

    fn throw(&self, time: f64) -> Option<[f64; 2]> {
        let last = self.moves.iter().next_back()?;
        let first = self.moves.iter().find(|m| last.time - m.time <= THROW_WINDOW)?;
        let (from, to) = (self.held_point(first.pose), self.held_point(last.pose));
        let (dx, dy, span) = (to.x - from.x, to.y - from.y, last.time - first.time);

        let [l1, l2] = self.model.lengths();
        let rested = time - last.time > THROW_WINDOW;
        if rested || span <= 0.0 || hypot(dx, dy) < MIN_THROW * (l1 + l2) {
            return None;
        }
        match self.grip {
            Grip::Both => None,
            Grip::Upper => {
                Some([wrap(last.pose.theta1 - first.pose.theta1) / span, 0.0])
            }
            Grip::Lower => Some(self.omegas_for_tip_velocity(dx / span, dy / span)),
        }
    }

    fn held_point(&self, pose: State) -> Point {
        let [joint, tip] = self.model.positions(&Body::new(pose));
        if self.grip == Grip::Upper { joint } else { tip }
    }

    /// The angular velocities that best give the tip this velocity. Each rod moves the
    /// tip at right angles to itself, and damped least squares finds the combination
    /// (Wampler, IEEE Transactions on Systems, Man, and Cybernetics 16, 1986).
    fn omegas_for_tip_velocity(&self, vx: f64, vy: f64) -> [f64; 2] {
        let [l1, l2] = self.model.lengths();
        let sines = Body::new(self.pose).sines;
        let across1 = vx * sines.cos1 - vy * sines.sin1;
        let across2 = vx * sines.cos2 - vy * sines.sin2;
        let (_, overlap) = sines.of_difference();
        let own = 1.0 + REGULARISATION;
        let determinant = own * own - overlap * overlap;
        [
            (own * across1 - overlap * across2) / (determinant * l1),
            (own * across2 - overlap * across1) / (determinant * l2),
        ]
    }
}

/// A triangle's angle between sides `a` and `b`, by the law of cosines. It is 0 or π if
/// the three sides cannot form a triangle.
fn corner(a: f64, b: f64, opposite: f64) -> f64 {
    let a = a.max(f64::MIN_POSITIVE);
    let cosine = (a * a + (b - opposite) * (b + opposite)) / (2.0 * a * b);
    acos(cosine.clamp(-1.0, 1.0))
}
