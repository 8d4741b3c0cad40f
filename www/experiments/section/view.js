// The section's interaction, panels and texts. A tap adds an orbit.

import { css, html, nothing } from 'lit';
import { plotPicture } from '../../canvas/picture.js';
import { writePairs } from '../../core/pairs.js';
import { problem } from '../../core/problems.js';
import { Panel } from '../../element/panel.js';
import { PictureExport } from '../../element/panels/picture.js';
import { define } from '../../widgets/widget.js';
import { pointAt, sectionPlot } from './draw.js';
import { addedOrbits, MAX_ADDED } from './poincare-section.js';
import { SECTION_WORDS as WORDS } from './words.js';

/** @import { Section } from '../../runtime/wasm.js' */
/** @import { PoincareSection } from './poincare-section.js' */

class ClearOrbits extends Panel {
  /** @override */
  static styles = css`
    .scene .clear {
      position: absolute;
      inset: 0 auto auto 44px;
    }
  `;

  /** @override */
  render() {
    const { figure } = this;
    if (!figure.values.orbits || figure.locks(['orbits'])) return nothing;
    return html`<button class="quiet clear" @click=${() => figure.change({ orbits: '' })}>${this.text(WORDS.clear)}</button>`;
  }
}

define('clear-orbits', ClearOrbits);

/** @type {import('../../entry.js').View} */
export const sectionView = {
  listen({ surface, stage, figure, signal }) {
    /** @param {MouseEvent} event */
    function addOrbit(event) {
      const point = pointAt(stage, event)?.map((value) => Number(value.toPrecision(4)));
      if (!point) return;
      const section = /** @type {Section} */ (figure.run.simulation.handle);
      const reached = section.reaches(point[0], point[1]);
      const orbits = [...addedOrbits(figure.values), point];
      const reason = orbits.length > MAX_ADDED ? WORDS.full : !reached && WORDS.unreachable;
      const refusal = reason && problem(reason, { most: `${MAX_ADDED}` });
      figure.setByTap('orbits', writePairs(orbits), refusal);
    }
    surface.addEventListener('click', addOrbit, { signal });
  },
  underStage: [ClearOrbits],
  instruments: [PictureExport],
  picture: (section) => plotPicture(sectionPlot(/** @type {PoincareSection} */ (section))),
  hint: {
    mouse: {
      en: 'Click inside the outline to add an orbit.',
      es: 'Haz clic dentro del contorno para añadir una órbita.',
    },
    touch: {
      en: 'Tap inside the outline to add an orbit.',
      es: 'Toca dentro del contorno para añadir una órbita.',
    },
  },
  alt: {
    en: 'Dots of the lower rod’s angular velocity against its angle. At low energy they lie on nested closed curves; at higher energy most scatter.',
    es: 'Puntos de la velocidad angular de la varilla inferior frente a su ángulo. Con poca energía forman curvas cerradas, unas dentro de otras; con más, casi todos se dispersan.',
  },
  pointerParams: ['orbits'],
  touchAction: 'manipulation',
};
