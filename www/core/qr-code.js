// A QR code, as an SVG path.

import { correction, generate } from 'lean-qr/nano';

// Scanners need this many blank modules around the code.
const QUIET = 4;

/**
 * With the largest modules that the text allows, because it is scanned from the back of a hall.
 * @param {string} text
 */
export function qrCode(text) {
  const code = generate(text, { minCorrectionLevel: correction.L });
  let path = '';
  for (let y = 0; y < code.size; y++) {
    for (let x = 0; x < code.size; x++) {
      if (code.get(x, y)) path += `M${x + QUIET} ${y + QUIET}h1v1h-1z`;
    }
  }
  const side = code.size + 2 * QUIET;
  return { path, viewBox: `0 0 ${side} ${side}` };
}
