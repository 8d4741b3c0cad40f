// The words of the map's legend, controls and script call.

export const MAP_WORDS = {
  firstFlip: { en: 'first flip (s)', es: 'pasa por arriba (s)' },
  none: { en: 'none', es: 'no pasa' },
  boundary: { en: 'energy limit', es: 'límite de energía' },

  noPick: { en: 'No start has been tried yet.', es: 'Aún no has probado ningún punto.' },
  flips: { en: '{start}: it flips at {time}.', es: '{start}: pasa por arriba a los {time}.' },
  neverFlips: { en: '{start}: no flip in {time}.', es: '{start}: no pasa por arriba en {time}.' },
  doubtful: {
    en: 'Here rounding decides, so the true pendulum may differ.',
    es: 'Aquí decide el redondeo, y el péndulo real puede diferir.',
  },
  openInTwin: { en: 'Give it a twin', es: 'Darle un gemelo' },
  backToMap: { en: 'Back to the map', es: 'Volver al mapa' },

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
