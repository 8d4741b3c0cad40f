// The units that parameters are in, and the others that people may type instead.

/** @typedef {'kg' | 'm' | 'm/s²' | '°' | 'rad' | 'rad/s' | '1/s' | 's' | '×' | 'N·m' | 'N·m·s'} Unit */
/** @typedef {(value: number) => number} Conversion */

/** @type {Conversion} Its order of operations matches the physics crate's, so the bits agree. */
export const radians = (degrees) => (degrees * Math.PI) / 180;

/** @type {Conversion} */
export const degrees = (radians) => (radians * 180) / Math.PI;

/** @type {Conversion} Wraps an angle to the range from −180 to 180. */
export const wrapDegrees = (angle) => angle - 360 * Math.round(angle / 360);

/** @type {Conversion} Converts radians to degrees, wrapped to the range from −180 to 180. */
export const bearing = (radians) => wrapDegrees(degrees(radians));

/** @type {Conversion} */
const same = (value) => value;

/**
 * Moves the decimal point in the digits, so that 12.3 cm is exactly what 0.123 m is.
 * @param {number} places
 * @returns {Conversion}
 */
const shift = (places) => (value) => {
  const [digits, power] = value.toExponential().split('e');
  return Number(`${digits}e${Number(power) + places}`);
};

/** @type {Record<Unit, Record<string, Conversion>>} */
const CONVERSIONS = {
  kg: { kg: same, g: shift(-3) },
  m: { m: same, cm: shift(-2), mm: shift(-3) },
  'm/s²': { 'm/s²': same, 'cm/s²': shift(-2), 'N/kg': same },
  '°': { '°': same, rad: degrees },
  rad: { rad: same, mrad: shift(-3), µrad: shift(-6), '°': radians },
  'rad/s': { 'rad/s': same, '°/s': radians, rpm: (value) => radians(6 * value) },
  '1/s': { '/s': same },
  s: { s: same, ms: shift(-3), µs: shift(-6) },
  '×': { '×': same },
  N·m: { N·m: same, N·cm: shift(-2), N·mm: shift(-3), mN·m: shift(-3) },
  N·m·s: { N·m·s: same, N·cm·s: shift(-2), N·mm·s: shift(-3), mN·m·s: shift(-3) },
};

/** @type {[RegExp, string][]} Other spellings in English and Spanish. They are applied in order. */
const SPELLINGS = [
  [/met(er|re|ro)s?\b/, 'm'],
  [/[\s^·⋅∙•*]|[.,]$/g, ''],
  [/deg(rees?)?|grados?/, '°'],
  [/radi[aá]n(e?s)?/, 'rad'],
  [/cent[ií]/, 'c'],
  [/mill?[ií]/, 'm'],
  [/^(micro|[uμ])/, 'µ'],
  [/gramo?s?$/, 'g'],
  [/se(cond|gundo|c|g)s?/, 's'],
  [/^(kilo(g|s)?|kgs)$/, 'kg'],
  [/s-2$|\/s(2|\/s)$/, '/s²'],
  [/s-1$|^1\/s$/, '/s'],
  [/^x$/, '×'],
  [/newtons?/, 'n'],
  [/^(m?n)[.×-]?([cm]?m)$/, '$1·$2'],
  [/^(m?n)[.×-]?([cm]?m)(?:[.×-]?s(?:\/rad|[.×]?rad-1)?|\/\(rad\/s\))$/, '$1·$2·s'],
  [/^kg\.?m2\/s$/, 'n·m·s'],
];

/**
 * The units that a parameter in `unit` may be given in.
 * @param {Unit} unit
 */
export const unitsFor = (unit) => Object.keys(CONVERSIONS[unit]);

/**
 * How to turn a value in the typed unit into `unit`, if that can be done.
 * @param {string} typed
 * @param {Unit} unit
 */
export function conversion(typed, unit) {
  const symbol = SPELLINGS.reduce(
    (text, [spelling, standard]) => text.replace(spelling, standard),
    typed.toLowerCase(),
  );
  return Object.entries(CONVERSIONS[unit]).find(([known]) => known.toLowerCase() === symbol)?.[1];
}
