// The theme's colours and the reader's font size, as a canvas needs them.

/** @typedef {Record<'accent' | 'ghost' | 'guide' | 'surface' | 'text' | 'muted' | 'warning', string>} Palette */

/** @type {Palette} For paper. */
export const PRINT = {
  accent: '#0a62a8',
  ghost: '#7a838b',
  guide: '#e1e3e2',
  surface: '#fff',
  text: '#1d2329',
  muted: '#5b6670',
  warning: '#a4380d',
};

const USUAL_FONT_SIZE = 14;

/** @param {Element} canvas In a figure. */
const swatchOf = (canvas) =>
  getComputedStyle(canvas.parentElement?.querySelector('.swatch') ?? canvas);

/** @param {Element} canvas In a figure. */
export const readTextScale = (canvas) =>
  Number.parseFloat(swatchOf(canvas).fontSize) / USUAL_FONT_SIZE || 1;

/**
 * Reads the colours off an element that the style sheet paints with them all, so that the
 * browser resolves whatever colour syntax a host page used.
 * @param {Element} canvas In a figure.
 * @returns {Palette}
 */
export function readPalette(canvas) {
  const style = swatchOf(canvas);
  return {
    accent: style.color,
    ghost: style.borderTopColor,
    guide: style.borderBottomColor,
    surface: style.backgroundColor,
    text: style.borderLeftColor,
    muted: style.borderRightColor,
    warning: style.outlineColor,
  };
}
