//! The integration tests, linked as one binary. Long sweeps are `#[ignore = "slow"]`.

mod arms;
mod close_views;
mod common;
mod ensembles;
mod flips;
mod grab;
mod instruments;
mod laws;
mod methods;
mod prediction;
mod reference;
mod runs;
mod single;
mod slices;
mod symmetries;
