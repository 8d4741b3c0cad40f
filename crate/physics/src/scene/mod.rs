//! Support for an interactive picture: the tip's trail, and grabbing the pendulum.

mod curve;
mod grab;
mod trail;

pub use curve::Curve;
pub use grab::{Grab, Grip};
pub use trail::Trail;
