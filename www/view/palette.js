// The theme's colours, as a canvas needs them.

/** @typedef {Record<'accent' | 'ghost' | 'guide' | 'surface' | 'text' | 'muted' | 'warning', string>} Palette */

/**
 * Reads them off an element that the style sheet paints with them all, so that the
 * browser resolves whatever colour syntax a host page used.
 * @param {Element} swatch
 * @returns {Palette}
 */
export function readPalette(swatch) {
  const style = getComputedStyle(swatch);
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
