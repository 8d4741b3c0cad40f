// The words of the map's legend, controls and script call.

/** By the map's `colour`. */
export const LEGENDS = {
  flip: {
    choice: { en: 'First flip', es: 'Paso por arriba' },
    title: { en: 'first flip (s)', es: 'pasa por arriba (s)' },
    never: { en: 'none', es: 'no pasa' },
    marked: { en: 'energy limit', es: 'límite de energía' },
  },
  parting: {
    choice: { en: 'Parting and islands', es: 'Separación e islas' },
    title: { en: 'twins part at (s)', es: 'se separan a los (s)' },
    never: { en: 'still together', es: 'siguen juntos' },
    marked: { en: 'island', es: 'isla' },
  },
};

export const MAP_WORDS = {
  colour: { en: 'Colour by', es: 'Colorear según' },
  noPick: { en: 'No start has been tried yet.', es: 'Aún no has probado ningún punto.' },
  flips: { en: '{start}: it flips at {time}.', es: '{start}: pasa por arriba a los {time}.' },
  neverFlips: { en: '{start}: no flip in {time}.', es: '{start}: no pasa por arriba en {time}.' },
  parts: {
    en: '{start}: the twins part at {time}.',
    es: '{start}: los gemelos se separan a los {time}.',
  },
  neverParts: {
    en: '{start}: the twins are still together at {time}.',
    es: '{start}: los gemelos siguen juntos a los {time}.',
  },
  doubtful: {
    en: 'Here rounding decides, so the true pendulum may differ.',
    es: 'Aquí decide el redondeo, y el péndulo real puede diferir.',
  },
  openInTwin: { en: 'Give it a twin', es: 'Darle un gemelo' },
  backToMap: { en: 'Back to the map', es: 'Volver al mapa' },

  tapIsland: {
    en: 'Choose an island to find its orbit.',
    es: 'Elige una isla para hallar su órbita.',
  },
  seekingOrbit: { en: 'Looking for an orbit nearby…', es: 'Buscando una órbita cercana…' },
  stableOrbit: { en: 'A stable orbit lies nearby', es: 'Cerca hay una órbita estable' },
  unstableOrbit: { en: 'An unstable orbit lies nearby', es: 'Cerca hay una órbita inestable' },
  withPeriod: { en: '{kind}, with period {period}.', es: '{kind}, de periodo {period}.' },
  openOrbit: { en: 'Show the orbit', es: 'Ver la órbita' },

  tooManyPixels: {
    en: 'width and height ask for {asked} pixels, and the limit is {limit}.',
    es: 'width y height piden {asked} píxeles, y el límite es {limit}.',
  },
  notARange: {
    en: '{name} must be two angles, the lower first, such as [-180, 180].',
    es: '{name} deben ser dos ángulos, primero el menor, como [-180, 180].',
  },
  gpuIsSingle: {
    en: 'The GPU has only f32. Change precision or backend.',
    es: 'La GPU solo tiene f32. Cambia precision o backend.',
  },
};
