// Obfuscates a hidden parameter, so that it cannot be read from a link at a glance. This is not
// encryption: anyone can reverse it.

const PREFIX = 'veil';
/** No digits, which would look like the value, and no vowels, which could spell words. */
const LETTERS = 'bcdfghjklmnpqrst';

/** @type {(byte: number, place: number) => number} It is its own inverse. */
const masked = (byte, place) => byte ^ ((place * 73 + 41) % 256);

/** @param {string} text In ASCII, as every value in a link is. */
export function obfuscate(text) {
  const bytes = [...text].map((letter) => letter.charCodeAt(0));
  // A length and a checksum, so that a truncated or mistyped link is not read as another value.
  const checks = [bytes.length % 256, bytes.reduce((sum, byte) => (31 * sum + byte) % 251, 0)];
  const pairs = [...checks, ...bytes].map(masked).map((n) => LETTERS[n >> 4] + LETTERS[n % 16]);
  return PREFIX + pairs.join('');
}

/** @param {string} text Anything other than an intact obfuscated value is returned unchanged. */
export function deobfuscate(text) {
  const lower = text.toLowerCase();
  const pairs = lower.slice(PREFIX.length).match(/../g) ?? [];
  const bytes = pairs.map(([high, low]) => 16 * LETTERS.indexOf(high) + LETTERS.indexOf(low));
  const plain = String.fromCharCode(...bytes.map(masked).slice(2));
  return obfuscate(plain) === lower ? plain : text;
}
