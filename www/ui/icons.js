// Line icons on a 20-pixel grid.

import { html } from 'lit';

/** @type {Record<string, string>} */
const PATHS = {
  play: 'M6.5 4.5v11l9-5.5z',
  pause: 'M7 4.5v11M13 4.5v11',
  step: 'M5 5v10l7-5zM15 5v10',
  reset: 'M4.3 8a6 6 0 1 1 .2 4.5M4 3.8v4.4h4.4',
  share: 'M10 12.5v-9M6.8 6.4 10 3.2l3.2 3.2M4.5 10.5v6h11v-6',
  close: 'M5 5l10 10M15 5 5 15',
  minus: 'M4.5 10h11',
  plus: 'M4.5 10h11M10 4.5v11',
  left: 'M12.5 5l-5 5 5 5',
  right: 'M7.5 5l5 5-5 5',
  up: 'M5 12.5l5-5 5 5',
  down: 'M5 7.5l5 5 5-5',
  whole: 'M4 4h12v12H4zM7 10c2-3 4-3 6 0-2 3-4 3-6 0',
  pulse: 'M2 10.5h3.5l2-6 4 11 2.2-5h4.3',
};

/** @param {string} name */
export const icon = (name) =>
  html`<svg class=${name} viewBox="0 0 20 20" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
