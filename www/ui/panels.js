// Makes the parts of one element, and introduces them to each other.

import { Handover } from './handover.js';
import { Instruments } from './instruments/instruments.js';
import { Overlay } from './overlay.js';
import { ParamsPanel } from './params-panel.js';
import { Playback } from './playback.js';
import { Description } from './readouts.js';
import { ShareDialog } from './share/dialog.js';
import { StagePanel } from './stage-panel.js';
import { Surveying } from './surveying.js';

/** @import { Problem } from '../core/problems.js' */
/** @import { Lab } from './entry.js' */
/** @import { Figure } from './figure.js' */
/** @import { Bench } from './instruments/parts.js' */
/** @typedef {ReturnType<typeof createPanels>} Panels */

/**
 * @param {Bench['host']} host
 * @param {Figure} figure
 * @param {Lab} lab
 * @param {(problem: Problem) => void} complain
 */
export function createPanels(host, figure, lab, complain) {
  const refresh = () => host.requestUpdate();
  const overlay = new Overlay(refresh);
  /** @type {Surveying} */
  const surveying = new Surveying(host, figure, () => (figure.onScreen ? stage.detail : undefined));
  const handover = new Handover({ host, figure, refresh });
  const instruments = new Instruments({ host, figure, refresh }, surveying);
  /** @type {StagePanel} */
  const stage = new StagePanel(host, figure, () => ({
    survey: surveying.survey,
    ...instruments.marks(),
  }));
  const showsNumbers = () => overlay.open || figure.player.run.measured || !!figure.entry.counted;
  const playback = new Playback(host, figure, stage.draw, showsNumbers);

  const actions = {
    play: () => host.play(),
    pause: () => host.pause(),
    reset: () => host.reset(),
    speed: (/** @type {string} */ text) => host.setAttribute('speed', text),
    step() {
      host.pause();
      if (figure.started) figure.player.step();
    },
    /** The reader is taken to the new controls, or kept with the button as they fold. */
    async widen() {
      figure.widened = !figure.widened;
      refresh();
      await host.updateComplete;
      const next = host.renderRoot.querySelector(figure.widened ? '.params :enabled' : '.widen');
      if (next instanceof HTMLElement) next.focus({ preventScroll: true });
      next?.scrollIntoView({ block: 'nearest' });
    },
    restore() {
      figure.restore();
      host.reset();
    },
  };
  const params = new ParamsPanel(figure, refresh, complain);
  const [share, description] = [new ShareDialog(host, figure, lab), new Description()];
  return {
    stage,
    playback,
    surveying,
    handover,
    instruments,
    overlay,
    params,
    share,
    description,
    actions,
  };
}
