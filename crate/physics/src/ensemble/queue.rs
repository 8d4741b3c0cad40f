//! The starts that a flip search has yet to simulate, and the times that it has found.

use alloc::vec;
use alloc::vec::Vec;

use super::frictionless;
use crate::error::{not_negative, require};
use crate::{Body, InvalidInput, Model, State};

#[derive(Clone, Debug)]
pub(super) struct Queue {
    model: Model,
    pub starts: Vec<State>,
    pub times: Vec<f32>,
    pub until: f64,
    next: usize,
}

impl Queue {
    pub fn new(
        model: &Model,
        starts: Vec<State>,
        until: f64,
    ) -> Result<Self, InvalidInput> {
        frictionless(model)?;
        require(starts.iter().all(State::is_finite), "start", "finite")?;
        not_negative("until", until)?;
        let times = vec![f32::INFINITY; starts.len()];
        Ok(Self { model: *model, starts, times, until, next: 0 })
    }

    /// The next start that has the energy to flip, and its index.
    pub fn pop(&mut self) -> Option<(usize, Body)> {
        loop {
            let (index, body) = (self.next, Body::new(*self.starts.get(self.next)?));
            self.next += 1;
            if self.model.can_flip(&body) {
                return Some((index, body));
            }
        }
    }
}
