//! The integration tests, linked as one binary. Long sweeps are `#[ignore = "slow"]`.

mod arms;
mod common;
mod ensembles;
mod flip_maps;
mod flips;
mod grab;
mod instruments;
mod laws;
mod methods;
mod partings;
mod periodic;
mod prediction;
mod reference;
mod runs;
mod single;
mod slices;
mod sweeps;
mod symmetries;
