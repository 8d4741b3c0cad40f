// The islands on the parting map: their marks, a tour of them, and the orbit near a picked start.

import { html, nothing } from 'lit';
import { seconds } from '../../core/format.js';
import { pairsOf, writePairs } from '../../core/pairs.js';
import { wrapDegrees } from '../../core/units.js';
import { Panel } from '../../element/panel.js';
import { IslandsPanel } from '../../element/panels/islands.js';
import { switchExperiment } from '../../element/panels/switch-experiment.js';
import { Task } from '../../element/task.js';
import { knownIslands, pendulumOf } from '../../runtime/islands.js';
import { findOrbit } from '../../runtime/periodic.js';
import { define } from '../../widgets/widget.js';
import { isParting } from './raster.js';
import { tidy, viewportOf } from './viewport.js';
import { MAP_WORDS as WORDS } from './words.js';

/** @import { Values } from '../../core/params.js' */
/** @import { Island } from '../../core/stock-islands.js' */

/** The tour's view is this many times as wide as the island. */
const VIEW_WIDTHS = 6;
/** A tap within this fraction of the view's width counts as being on a mark: about 15 pixels. */
const TAP_REACH = 0.05;

/**
 * Each known island and its mirror image, with its place in the tour.
 * @param {Values} values
 */
export const markedIslands = (values) =>
  (isParting(values) ? (knownIslands(values) ?? []) : []).flatMap((island, number) =>
    [1, -1].map((side) => ({ ...island, number, a1: side * island.a1, a2: side * island.a2 })),
  );

/** @param {Values} values The marked island that the picked start is on or beside. */
function islandAtPick(values) {
  const [[a1, a2]] = pairsOf(String(values.pick));
  const distanceTo = (/** @type {Island} */ island) =>
    Math.hypot(wrapDegrees(island.a1 - a1), wrapDegrees(island.a2 - a2));
  const [closest] = markedIslands(values).sort((a, b) => distanceTo(a) - distanceTo(b));
  const reach = Math.max(closest?.width / 2, TAP_REACH * Number(values.span));
  return closest && distanceTo(closest) <= reach ? closest : undefined;
}

export class TourPanel extends IslandsPanel {
  /** @override */
  get applies() {
    return isParting(this.figure.values);
  }

  /** @override @param {Island} island */
  valuesFor(island) {
    const span = Number(Math.min(60, VIEW_WIDTHS * island.width).toPrecision(2));
    const [a1, a2] = [island.a1, island.a2].map((angle) => tidy(angle, span));
    return { a1, a2, span, pick: writePairs([[a1, a2]]) };
  }

  /** @override @param {Island} island */
  isChosen({ a1 }) {
    const { values } = this.figure;
    return !!values.pick && Math.abs(islandAtPick(values)?.a1 ?? 0) === Math.abs(a1);
  }
}

export class NearbyOrbit extends Panel {
  #task = new Task(
    this,
    () => (this.#start ? [JSON.stringify(this.#start)] : []),
    (task) => {
      const { period, ...start } = this.#start ?? {};
      return findOrbit(start, { period: Number(period) || undefined }, task);
    },
  );

  /** @returns {Values | undefined} Where to look: on the island that was tapped, if there is one. */
  get #start() {
    const { values, started } = this.figure;
    if (!started || !isParting(values) || !values.pick) return undefined;
    const [[a1, a2]] = pairsOf(String(values.pick));
    const island = islandAtPick(values);
    const period = island && !island.name ? island.period : 0;
    return { ...pendulumOf(values), a1: island?.a1 ?? a1, a2: island?.a2 ?? a2, period };
  }

  /** @override */
  render() {
    if (!isParting(this.figure.values)) return nothing;
    return html`<div class="row pick">
      <p role="status">${this.#sentence()}</p>
      <button ?disabled=${!this.#task.result} @click=${this.#open}>${this.text(WORDS.openOrbit)}</button>
    </div>`;
  }

  #sentence() {
    const [{ result, problem }, { values, config, locale }] = [this.#task, this.figure];
    if (!values.pick) return this.text(WORDS.tapIsland);
    if (!result) return problem?.message(locale) ?? this.text(WORDS.seekingOrbit);
    const kind = this.text(result.stable ? WORDS.stableOrbit : WORDS.unstableOrbit);
    // A period would give a hidden gravity or length away.
    if (config.hiddenParams.length > 0) return `${kind}.`;
    return this.text(WORDS.withPeriod, { kind, period: seconds(result.period, locale) });
  }

  #open() {
    const { a1, a2, period, ...pendulum } = this.#start ?? {};
    switchExperiment(this.figure, 'orbit', pendulum, { a1, a2, period }, WORDS.backToMap);
  }
}

/**
 * Where an island is in the view, from −0.5 to 0.5, rightwards and upwards.
 * @type {(island: Island, values: Values) => number[]}
 */
export function placeOf(island, values) {
  const { a1, a2, span } = viewportOf({ values });
  return [island.a1 - a1, island.a2 - a2].map((offset) => wrapDegrees(offset) / span);
}

define('map-tour', TourPanel);
define('map-orbit', NearbyOrbit);
