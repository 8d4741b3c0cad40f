// A run as CSV: one line with its link, a header, and rows with every digit.

/** Named for the decimal mark. Spreadsheets that use a comma for it part fields with a semicolon. */
export const DIALECTS = /** @type {const} */ (['point', 'comma']);

const SI = [
  't_s',
  'theta1_rad',
  'theta2_rad',
  'omega1_rad_s',
  'omega2_rad_s',
  'energy_J',
  'drift',
  'gap_rad',
];
// The classic turns at so many radians per unit of its own time, which is not a second.
const CLASSIC = [...SI.slice(0, 3), 'omega1_model_units', 'omega2_model_units'];

/**
 * @param {{ experiment: string, link: string }} run
 * @param {Float64Array[]} columns
 * @param {(typeof DIALECTS)[number]} dialect
 * @returns {Generator<string>} Each line, with its end.
 */
export function* csvLines({ experiment, link }, columns, dialect) {
  const separator = dialect === 'comma' ? ';' : ',';
  yield `# ${link}\n`;
  yield `${(experiment === 'classic' ? CLASSIC : SI).slice(0, columns.length).join(separator)}\n`;
  for (let row = 0; row < columns[0].length; row++) {
    const line = `${columns.map((column) => column[row]).join(separator)}\n`;
    yield dialect === 'comma' ? line.replaceAll('.', ',') : line;
  }
}
