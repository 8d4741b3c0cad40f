// The theme's colours and the reader's font size, as a canvas needs them.

/** @typedef {Record<'accent' | 'second' | 'ghost' | 'guide' | 'surface' | 'text' | 'muted' | 'warning', string>} Palette */

/** @type {Palette} The colours for printing. */
export const PRINT = {
  accent: '#0a62a8',
  second: '#c26a00',
  ghost: '#7a838b',
  guide: '#e1e3e2',
  surface: '#fff',
  text: '#1d2329',
  muted: '#5b6670',
  warning: '#a4380d',
};

const DEFAULT_FONT_SIZE = 14;

/** @param {Element} canvas */
const swatchOf = (canvas) =>
  getComputedStyle(canvas.parentElement?.querySelector('.swatch') ?? canvas);

/** @param {Element} canvas */
export const readTextScale = (canvas) =>
  Number.parseFloat(swatchOf(canvas).fontSize) / DEFAULT_FONT_SIZE || 1;

/**
 * Reads the colours from the `.swatch` element beside the canvas, which the style sheet paints with
 * all of them. That way the browser resolves whatever colour syntax a host page used.
 * @param {Element} canvas
 * @returns {Palette}
 */
export function readPalette(canvas) {
  const style = swatchOf(canvas);
  return {
    accent: style.color,
    second: style.textDecorationColor,
    ghost: style.borderTopColor,
    guide: style.borderBottomColor,
    surface: style.backgroundColor,
    text: style.borderLeftColor,
    muted: style.borderRightColor,
    warning: style.outlineColor,
  };
}
