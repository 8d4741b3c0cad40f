// What a plain JavaScript version would do: the textbook equations, `Math.sin` and
// `Math.cos` at each use, a pair returned per evaluation, and a stroke per segment.

/** @typedef {Record<'m1' | 'm2' | 'l1' | 'l2' | 'g', number>} Params */

/** @type {(p: Params, t1: number, t2: number, w1: number, w2: number) => number[]} */
function accelerations({ m1, m2, l1, l2, g }, t1, t2, w1, w2) {
  const shared = 2 * m1 + m2 - m2 * Math.cos(2 * t1 - 2 * t2);
  const upper =
    -g * (2 * m1 + m2) * Math.sin(t1) -
    m2 * g * Math.sin(t1 - 2 * t2) -
    2 * Math.sin(t1 - t2) * m2 * (w2 * w2 * l2 + w1 * w1 * l1 * Math.cos(t1 - t2));
  const lower =
    2 *
    Math.sin(t1 - t2) *
    ((m1 + m2) * (w1 * w1 * l1 + g * Math.cos(t1)) + w2 * w2 * l2 * m2 * Math.cos(t1 - t2));
  return [upper / (l1 * shared), lower / (l2 * shared)];
}

/**
 * The default pendulum after some RK4 steps, and how many it took.
 * @param {number} steps
 * @param {number} dt
 * @param {number[]} [degrees] Where it starts.
 * @param {number} [stopAt] An angle at which either rod ends the run.
 */
export function plainRk4(steps, dt, degrees = [120, -20], stopAt = Infinity) {
  const p = { m1: 1, m2: 1, l1: 1, l2: 0.8, g: 9.8 };
  let [t1, t2, w1, w2] = [(degrees[0] * Math.PI) / 180, (degrees[1] * Math.PI) / 180, 0, 0];
  const h = dt / 2;
  let step = 0;
  for (; step < steps && Math.abs(t1) <= stopAt && Math.abs(t2) <= stopAt; step++) {
    const a = accelerations(p, t1, t2, w1, w2);
    const u1 = w1 + h * a[0];
    const u2 = w2 + h * a[1];
    const b = accelerations(p, t1 + h * w1, t2 + h * w2, u1, u2);
    const v1 = w1 + h * b[0];
    const v2 = w2 + h * b[1];
    const c = accelerations(p, t1 + h * u1, t2 + h * u2, v1, v2);
    const x1 = w1 + dt * c[0];
    const x2 = w2 + dt * c[1];
    const d = accelerations(p, t1 + dt * v1, t2 + dt * v2, x1, x2);
    t1 += (dt / 6) * (w1 + 2 * (u1 + v1) + x1);
    t2 += (dt / 6) * (w2 + 2 * (u2 + v2) + x2);
    w1 += (dt / 6) * (a[0] + 2 * (b[0] + c[0]) + d[0]);
    w2 += (dt / 6) * (a[1] + 2 * (b[1] + c[1]) + d[1]);
  }
  return [t1, t2, w1, w2, step];
}

/** @type {(state: number[]) => number} The default pendulum's energy. */
export const plainEnergy = ([t1, t2, w1, w2]) =>
  w1 * w1 +
  0.32 * w2 * w2 +
  0.8 * w1 * w2 * Math.cos(t1 - t2) -
  19.6 * Math.cos(t1) -
  7.84 * Math.cos(t2);

/**
 * The `classic` sketch on a square canvas.
 * @param {HTMLCanvasElement} canvas
 * @returns {{ frame(): void, angle(): number }}
 */
export function plainClassic(canvas) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  const p = { m1: 10, m2: 10, l1: 100, l2: 100, g: 0.6 };
  const size = canvas.clientWidth;
  const rod = (size / 2 - 10) / 2;
  let [t1, t2, w1, w2] = [Math.PI / 2 + 0.6, Math.PI / 2 + 0.4, 0, 0];
  /** @type {{ x: number, y: number }[]} */
  const trail = [];
  canvas.width = canvas.height = size * devicePixelRatio;
  context.scale(devicePixelRatio, devicePixelRatio);
  context.translate(size / 2, size / 2);

  function frame() {
    for (let substep = 0; substep < 3; substep++) {
      const [a1, a2] = accelerations(p, t1, t2, w1, w2);
      w1 += a1 * 0.05;
      w2 += a2 * 0.05;
      t1 += w1 * 0.05;
      t2 += w2 * 0.05;
      w1 *= 0.9999;
      w2 *= 0.9999;
    }
    const joint = { x: rod * Math.sin(t1), y: rod * Math.cos(t1) };
    const tip = { x: joint.x + rod * Math.sin(t2), y: joint.y + rod * Math.cos(t2) };
    trail.push(tip);
    if (trail.length > 900) trail.shift();

    context.clearRect(-size / 2, -size / 2, size, size);
    context.strokeStyle = context.fillStyle = '#0a62a8';
    context.lineWidth = 1;
    for (let i = 1; i < trail.length; i++) {
      context.globalAlpha = (0.5 * i) / trail.length;
      context.beginPath();
      context.moveTo(trail[i - 1].x, trail[i - 1].y);
      context.lineTo(trail[i].x, trail[i].y);
      context.stroke();
    }

    context.globalAlpha = 0.85;
    context.lineWidth = 1.25;
    context.beginPath();
    context.moveTo(0, 0);
    context.lineTo(joint.x, joint.y);
    context.lineTo(tip.x, tip.y);
    context.stroke();
    context.globalAlpha = 0.95;
    for (const { x, y, radius } of [
      { ...joint, radius: 2.6 },
      { ...tip, radius: 3.2 },
    ]) {
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.fill();
    }
  }
  return { frame, angle: () => t1 };
}
