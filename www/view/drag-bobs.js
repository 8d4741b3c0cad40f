// The twin's kind of grabbing: press a bob, drag it, let go.

import { drag } from './drag.js';
import { JOINT, TIP } from './shapes.js';

/** @import { Grabbable } from './stage.js' */

/**
 * @param {Grabbable} grabbable
 * @param {AbortSignal} signal
 */
export function dragBobs(grabbable, signal) {
  const { handles, stage, player } = grabbable;
  let dragging = false;

  /** @param {PointerEvent} event */
  async function press(event) {
    if (dragging || event.button !== 0 || !player.canBeSeized) return;
    // The handles are wider than the bobs and may overlap, so the nearer bob wins.
    const { x, y } = stage.locate(event);
    const { numbers } = player.run.scene;
    const [upper, lower] = [JOINT, TIP].map((at) =>
      Math.hypot(numbers[at] - x, numbers[at + 1] - y),
    );
    dragging = true;
    await drag(grabbable, upper < lower ? 'upper' : 'lower', event, signal, 'pointerup');
    dragging = false;
  }

  for (const handle of handles) handle.addEventListener('pointerdown', press, { signal });
}
