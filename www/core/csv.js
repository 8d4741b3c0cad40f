// A run as CSV: one line with its link, a header, and rows with every digit.

const TWIN_HEADER = 't_s,theta1_rad,theta2_rad,omega1_rad_s,omega2_rad_s,energy_J,drift,gap_rad';
// The classic turns at so many radians per unit of its own time, which is not a second.
const CLASSIC_HEADER = 't_s,theta1_rad,theta2_rad,omega1_model_units,omega2_model_units';

/**
 * @param {string} link
 * @param {Float64Array[]} columns
 * @returns {Generator<string>} Each line, with its end.
 */
export function* csvLines(link, columns) {
  const measured = columns.length === TWIN_HEADER.split(',').length;
  yield `# ${link}\n`;
  yield `${measured ? TWIN_HEADER : CLASSIC_HEADER}\n`;
  for (let row = 0; row < columns[0].length; row++) {
    yield `${columns.map((column) => column[row]).join(',')}\n`;
  }
}
