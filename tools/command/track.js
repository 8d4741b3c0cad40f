// pendulum-lab track: both arms' angles in every frame of a film.

import { LabError } from '../../www/core/problems.js';
import { openSource } from '../../www/fit/sources/source.js';
import { ToolError } from '../shell.js';
import { readArguments } from './arguments.js';
import { fileAt, trackWithOptions } from './fit-files.js';
import { readOptions, TRACK_OPTIONS } from './fit-options.js';

/** @param {number} value To a millionth, which no film resolves. It is empty if the arms were lost. */
const cell = (value) => (Number.isNaN(value) ? '' : Math.round(value * 1e6) / 1e6);

/** @param {Awaited<ReturnType<typeof fileAt>>} file */
async function whyNotAFilm(file) {
  const error = await openSource([file]).catch((error) => error);
  if (error instanceof LabError && ['video', 'photo', 'sound'].includes(error.key ?? ''))
    return error;
  return new ToolError('That is not an MP4, MOV or WebM film. For a table, use pendulum-lab fit.');
}

/** @param {string[]} args */
export async function track(args) {
  const { options: given, operand } = readArguments(args, TRACK_OPTIONS, 'FILM');
  const options = readOptions(given);
  const file = await fileAt(operand);
  if (!file.film) throw await whyNotAFilm(file);

  const { t, theta1, theta2 } = (await trackWithOptions(file.film, options)).film.track;
  const { slowed = file.film.slowed ?? 1 } = options.clock;
  if (slowed !== 1)
    console.error(
      `The film plays ${slowed} times slower than life, so its times are divided by that.`,
    );
  const rows = Array.from(t, (time, row) => [time / slowed, theta1[row], theta2[row]].map(cell));
  console.log(['t_s,theta1_rad,theta2_rad', ...rows].join('\n'));
}
