// The flip-time kernel for the GPU: RK4 with one pendulum per thread, in the Rust kernel's units.
// Rust computes the starting sines and cosines, because a shader's trigonometry is imprecise.

export const WORKGROUP = 64;

export const SHADER = /* wgsl */ `
struct Constants { m1: f32, l2: f32, kappa: f32, g: f32, damping: f32, first: f32, steps: f32 }
struct State { sines: vec4f, omega: vec2f }
@group(0) @binding(0) var<uniform> constants: Constants;
@group(0) @binding(1) var<storage, read_write> sines: array<vec4f>;
@group(0) @binding(2) var<storage, read_write> omegas: array<vec2f>;
@group(0) @binding(3) var<storage, read_write> flips: array<f32>;

fn derivative(p: State) -> State {
  let s = p.sines;
  let w = p.omega;
  let mass = constants.m1 + 1;
  let sinD = s.x * s.w - s.y * s.z;
  let cosD = s.y * s.w + s.x * s.z;
  let f1 = -constants.l2 * w.y * w.y * sinD - constants.kappa * mass * constants.g * s.x;
  let f2 = w.x * w.x * sinD - constants.g * s.z;
  let alpha = vec2f(f1 - f2 * cosD, (mass * f2 - f1 * cosD) / constants.l2) / (constants.m1 + sinD * sinD);
  return State(w.xxyy * s.yxwz * vec4f(1, -1, 1, -1), alpha - constants.damping * w);
}

fn moved(p: State, k: State, by: f32) -> State {
  return State(p.sines + by * k.sines, p.omega + by * k.omega);
}

@compute @workgroup_size(${WORKGROUP})
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (flips[id.x] != 0) { return; }
  var p = State(sines[id.x], omegas[id.x]);
  // Zero sines mark a start that has too little energy ever to flip.
  if (all(p.sines == vec4f())) { flips[id.x] = 1e30; return; }
  for (var n = 0.0; n < constants.steps; n += 1) {
    let k1 = derivative(p);
    let k2 = derivative(moved(p, k1, 1));
    let k3 = derivative(moved(p, k2, 1));
    let k4 = derivative(moved(p, k3, 2));
    let was = p.sines.xz;
    p = moved(p, moved(moved(moved(k1, k2, 2), k3, 2), k4, 1), 1.0 / 3);
    let square = p.sines * p.sines;
    p.sines *= 1.5 - 0.5 * (square + square.yxwz);
    if (!all(abs(p.omega) < vec2f(0.5))) { flips[id.x] = -1; return; }

    let over = ((was < vec2f()) != (p.sines.xz < vec2f())) & (p.sines.yw < vec2f());
    if (any(over)) {
      let fraction = select(vec2f(1), was / (was - p.sines.xz), over);
      flips[id.x] = constants.first + n + max(min(fraction.x, fraction.y), 1e-9);
      return;
    }
  }
  sines[id.x] = p.sines;
  omegas[id.x] = p.omega;
}`;
