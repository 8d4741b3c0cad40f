// The section's crossings as a table, for Save CSV and for the command.

import { appendRows, MOTION_COLUMNS } from '../../core/csv.js';
import { LabError } from '../../core/problems.js';
import { Section } from '../../runtime/wasm.js';
import { addedOrbits, PoincareSection } from './poincare-section.js';

/** @type {import('../../entry.js').Entry['tables']} */
export const sectionTables = {
  async crossings(values, task, earlier) {
    const handle = new Section(values, addedOrbits(values).flat());
    const section = new PoincareSection(handle, values, earlier);
    handle.free();
    await section.fill(task);
    if (section.problem && section.orbits.every(({ t }) => t.length === 0))
      throw new LabError(section.problem);

    const { t, theta2, omega2 } = MOTION_COLUMNS;
    /** @type {import('../../entry.js').Table} */
    const table = { orbit: [], [t]: [], [theta2]: [], [omega2]: [] };
    for (const [i, orbit] of section.orbits.entries())
      appendRows(table, [orbit.t.map(() => i + 1), orbit.t, orbit.theta2, orbit.omega2]);
    return table;
  },
};
