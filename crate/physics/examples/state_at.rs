//! Prints the state of the default runs after a number of seconds, with every digit.
//!
//! `cargo run --example state_at -- 120`

use std::error::Error;

use pendulum_physics::{
    Classic, ClassicParams, Integrator, Model, Params, Run, State, Twin, TwinSetup,
};

fn main() -> Result<(), Box<dyn Error>> {
    let seconds = std::env::args().nth(1).ok_or("give a time in seconds")?.parse()?;
    let model = Model::new(Params::default())?;
    let twin =
        |integrator| Twin::new(model, TwinSetup { integrator, ..Default::default() });

    let runs: [(&str, &mut dyn Run); 6] = [
        ("classic", &mut Classic::new(ClassicParams::default(), Classic::START)?),
        ("rk4", &mut twin(Integrator::Rk4)?),
        ("semi", &mut twin(Integrator::SemiImplicitEuler)?),
        ("euler", &mut twin(Integrator::Euler)?),
        ("gauss", &mut twin(Integrator::Gauss)?),
        ("taylor", &mut twin(Integrator::Taylor)?),
    ];
    for (name, run) in runs {
        run.advance_to(seconds)?;
        let State { theta1, theta2, omega1, omega2 } = run.pendulum().state();
        println!("{name} {theta1:?} {theta2:?} {omega1:?} {omega2:?}");
    }
    Ok(())
}
