// The power spectrum of the twin's start: lines for order, and a floor for chaos.

import { rangeOf } from '../../../canvas/axes.js';
import { significant, withUnit } from '../../../core/format.js';
import { translate } from '../../../core/language.js';
import { hasFriction, NUMERICAL_KEYS, physicsOf } from '../handle.js';
import { modeFrequencies, powerSpectrum } from '../spectrum.js';
import { TWIN_WORDS as WORDS } from '../words.js';

/** The axis always spans this factor, so that the floors of two motions can be compared. */
const DEPTH = 1e9;
/** Room above the highest peak, for the modes' labels. */
const HEADROOM = 30;

/** @type {import('./panel.js').PlotKind<Awaited<ReturnType<typeof powerSpectrum>>>} */
export const spectrumPlot = {
  ignores: NUMERICAL_KEYS,
  inputs: physicsOf,
  work: ({ entry, values }, task) => powerSpectrum(entry, values, task),
  plot({ values, config, locale }, spectrum) {
    const { frequency = [], power = [], seconds = 0 } = spectrum ?? {};
    const [, peak] = rangeOf([power]);
    const least = peak > 0 ? peak / DEPTH : undefined;
    const modes = config.hide.includes('modes') || !values.g ? [] : modeFrequencies(values);
    const sentences = [
      peak > 0 ? WORDS.spectrum : WORDS.motionless,
      ...(hasFriction(values) ? [WORDS.broadened] : []),
      ...(modes.length > 0 ? [WORDS.modesMarked] : []),
    ];
    const [slow, fast] = modes.map((hertz) => withUnit(significant(hertz, 3, locale), 'Hz'));
    const placeholders = { time: withUnit(significant(seconds, 6, locale), 's'), slow, fast };
    return {
      x: { name: 'f', unit: 'Hz', include: [0] },
      y: {
        name: translate(WORDS.power, locale),
        unit: 'rad²/s',
        log: true,
        include: least ? [least, HEADROOM * peak] : [],
        least,
      },
      series: [{ x: frequency, y: power }],
      marks: modes.map((x, i) => ({
        x,
        label: translate(i === 0 ? WORDS.slowMode : WORDS.fastMode, locale),
        colour: 'warning',
        high: true,
      })),
      note: spectrum && sentences.map((each) => translate(each, locale, placeholders)).join(' '),
      columns: { frequency_Hz: frequency, power_rad2_s: power },
    };
  },
};
