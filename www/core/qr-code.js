// A QR code, as an SVG path.

import { correction, generate } from 'lean-qr/nano';

// Scanners need this many blank modules around the code.
const QUIET_ZONE = 4;

/**
 * Uses the lowest error correction. That gives the largest modules, for scanning across a hall.
 * @param {string} text
 */
export function qrCode(text) {
  const code = generate(text, { minCorrectionLevel: correction.L });
  let path = '';
  for (let y = 0; y < code.size; y++) {
    for (let x = 0; x < code.size; x++) {
      if (code.get(x, y)) path += `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z`;
    }
  }
  const side = code.size + 2 * QUIET_ZONE;
  return { path, viewBox: `0 0 ${side} ${side}` };
}
