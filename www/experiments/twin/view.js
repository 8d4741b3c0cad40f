// The twins' interaction, panels and texts.

import { DRAG_BOBS, TWO_BOBS } from '../../canvas/drag-bobs.js';
import { lostOffset } from '../../core/offset.js';
import { problem } from '../../core/problems.js';
import { ClipPanel } from '../../element/clip/panel.js';
import { ArrowsPanel } from '../../element/panels/arrows.js';
import { TableExport } from '../../element/panels/export.js';
import { Readouts } from '../../element/panels/readouts.js';
import { WORDS as ELEMENT_WORDS } from '../../element/words.js';
import { Description } from './description.js';
import { ExponentPanel } from './exponent.js';
import { twinOf } from './handle.js';
import { HorizonPanel, keptHorizon } from './horizon.js';
import { ModesPanel } from './modes.js';
import { sharedFitRange } from './plots/history.js';
import { keptPlot, PlotsPanel } from './plots/panel.js';
import { collectPartings, sharedPartings } from './plots/parting-table.js';
import { StepNote } from './step-note.js';
import { TimePanel } from './time.js';
import { PLOT_NAMES, TWIN_WORDS as WORDS } from './words.js';

const DRIFT_WARNING = 0.01;

/** @type {import('../../entry.js').View} */
export const twinView = {
  ...TWO_BOBS,
  ...DRAG_BOBS,
  underStage: [Description],
  aboveTransport: [StepNote],
  belowTransport: [Readouts],
  instruments: [
    TimePanel,
    PlotsPanel,
    HorizonPanel,
    ExponentPanel,
    ModesPanel,
    ArrowsPanel,
    ClipPanel,
    TableExport,
  ],
  showGroups: {
    plots: { en: 'Plots and modes', es: 'Gráficas y modos' },
    lyapunov: { en: 'Lyapunov exponent', es: 'Exponente de Lyapunov' },
    horizon: { en: 'True motion', es: 'Solución de referencia' },
    arrows: ELEMENT_WORDS.arrows,
  },
  plots: PLOT_NAMES,
  hideable: {
    twin: {
      label: { en: 'The twin', es: 'El gemelo' },
      alsoHides: ['offset', 'gap', 'partedAt', 'partings'],
      name: { en: 'Double pendulum', es: 'Péndulo doble' },
      note: {
        en: 'Two joints are enough for chaos.',
        es: 'Dos articulaciones bastan para el caos.',
      },
      alt: { en: 'A double pendulum with its trail.', es: 'Un péndulo doble con su rastro.' },
    },
    modes: { label: WORDS.modes, revealsParams: true },
  },
  observe: collectPartings,
  shared: (figure) => ({
    plot: keptPlot(figure).name,
    truemotion: keptHorizon(figure).showReference,
    fitrange: sharedFitRange(figure),
    partings: sharedPartings(figure, keptPlot(figure).name === 'partings'),
  }),
  warning(figure) {
    if (twinOf(figure).worstDrift > DRIFT_WARNING) return problem(WORDS.drifting);
    return figure.config.hide.includes('offset') ? undefined : lostOffset(figure.run);
  },
  alt: {
    en: 'A solid double pendulum with its trail, and a hollow twin that starts almost in the same place.',
    es: 'Un péndulo doble con su rastro, y un gemelo hueco que empieza casi en el mismo sitio.',
  },
};
