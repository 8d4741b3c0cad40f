// The sweeps of all four releases as a table, for Save CSV and for the command.

import { appendRows } from '../../core/csv.js';
import { Onset } from './onset.js';
import { Sweep } from './sweep.js';

/** @type {import('../../entry.js').Entry['tables']} */
export const onsetTables = {
  async sweep(values, task, earlier) {
    const { releases } = new Onset(values, earlier);
    await Sweep.fillAll(
      releases.map(({ sweep }) => sweep),
      task,
    );
    /** @type {import('../../entry.js').Table} */
    const table = {
      release: [],
      energy: [],
      a1_deg: [],
      a2_deg: [],
      exponent_per_s: [],
      uncertainty_per_s: [],
      verdict: [],
    };
    for (const { id, sweep } of releases) {
      const { energy, a1, a2, exponent, uncertainty, verdict } = sweep;
      const names = verdict.map(() => id);
      appendRows(table, [names, energy, a1, a2, exponent, uncertainty, verdict.map(String)]);
    }
    return table;
  },
};
