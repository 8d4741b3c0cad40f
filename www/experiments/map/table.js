// The map's pixels as a table, for Save CSV and for the command.

import { physicsOf } from './flip-map.js';
import { Level } from './level.js';

// The same on every screen, and few enough rows for a spreadsheet.
const SIDE = 256;

/** @type {import('../../entry.js').Entry['tables']} */
export const mapTables = {
  async pixels(values, task) {
    const { a1, a2, span } = /** @type {Record<string, number>} */ (values);
    const [across, up] = [a1, a2].map((centre) => ({ centre, span, pixels: SIDE }));
    const level = new Level(physicsOf(values), across, up);
    await level.fill(task);

    const [columns, rows] = level.anglesOf({ x: 0, y: 0, width: SIDE, height: SIDE });
    const times = Array.from(level.times);
    return {
      a1_deg: times.map((_, pixel) => columns[pixel % SIDE]),
      a2_deg: times.map((_, pixel) => rows[Math.floor(pixel / SIDE)]),
      [`${values.colour}_s`]: times,
    };
  },
};
