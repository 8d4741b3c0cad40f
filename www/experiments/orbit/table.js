// The families of both normal modes as a table, for Save CSV and for the command.

import { appendRows } from '../../core/csv.js';
import { followMode } from '../../runtime/periodic.js';

const ENERGIES = Array.from({ length: 200 }, (_, i) => (i + 1) / 100);

/** @type {import('../../entry.js').Entry['tables']} */
export const orbitTables = {
  async family(values, { signal, report }) {
    /** @type {import('../../entry.js').Table} */
    const table = { mode: [], energy: [], a1_deg: [], a2_deg: [], period_s: [], trace: [] };
    for (const [i, mode] of /** @type {const} */ (['slow', 'fast']).entries()) {
      const { energy, a1, a2, period, trace } = await followMode(values, mode, ENERGIES, {
        signal,
        report: (fraction) => report?.((i + fraction) / 2),
      });
      appendRows(table, [Array.from(energy, () => mode), energy, a1, a2, period, trace]);
    }
    return table;
  },
};
