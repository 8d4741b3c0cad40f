// The article's words that are not in index.html.

export const PAGE_WORDS = {
  copy: { en: 'Copy', es: 'Copiar' },
  copied: { en: 'Copied', es: 'Copiado' },
  selected: { en: 'Selected: now copy it', es: 'Seleccionado: ya puedes copiarlo' },
  lineCount: { en: '{count} lines', es: '{count} líneas' },
  lineRange: { en: 'lines {first}–{last}', es: 'líneas {first}–{last}' },
  contents: { en: 'Contents', es: 'Índice' },
  predict: { en: 'Predict', es: 'Haz tu predicción' },
  findOut: { en: 'Find out', es: 'Compruébalo' },
  answer: { en: 'The answer, in words', es: 'La respuesta, en palabras' },
  right: { en: 'As you predicted:', es: 'Como habías predicho:' },
  wrong: { en: 'No, the answer is:', es: 'No, la respuesta es:' },
  still: { en: 'Still picture.', es: 'Imagen fija.' },
  timed: {
    en: '{microseconds} µs a step: both twins at {ratio} times real time.',
    es: '{microseconds} µs por paso: los dos gemelos, {ratio} veces más rápido que en tiempo real.',
  },
};

/** The words of the panels that only the article has. */
export const FIGURE_WORDS = {
  all: { en: 'All controls', es: 'Todos los controles' },
  fewer: { en: 'Fewer controls', es: 'Menos controles' },
  notebook: { en: 'Your measurements', es: 'Tus medidas' },
  run: { en: 'Run', es: 'Soltar' },
  record: { en: 'Record', es: 'Anotar' },
  recordMore: {
    en: 'Record at least three times, and a line will be fitted to them.',
    es: 'Anota al menos tres tiempos y se les ajustará una recta.',
  },
  reveal: { en: 'Reveal the computed exponent', es: 'Ver el exponente calculado' },
  energy: { en: 'Where the energy is', es: 'Dónde está la energía' },
  terms: { en: 'The variables now', es: 'Las variables en este instante' },
  offset: { en: 'offset', es: 'perturbación' },
  partedAt: { en: 'parted at', es: 'tiempo de separación' },
};

export const MINUTE_WORDS = {
  title: { en: 'Minute two', es: 'El segundo minuto' },
  digits: { en: 'Digits', es: 'Cifras' },
  working: { en: 'Working it out…', es: 'Calculando…' },
  cancelled: { en: 'Cancelled.', es: 'Cancelado.' },
  workOut: { en: 'Work it out', es: 'Calcular' },
  watch: { en: 'Watch the last {time}', es: 'Ver los últimos {time}' },
  trustedUntil: { en: 'Trusted until {time}.', es: 'Fiable hasta los {time}.' },
  tooFew: {
    en: 'There the digits run out, and the dashed pendulum ends. Try more.',
    es: 'Ahí se agotan las cifras y desaparece el péndulo a trazos. Prueba con más.',
  },
  dashed: { en: 'Dashed: the true motion.', es: 'A trazos: la solución de referencia.' },
  enough: { en: 'Trusted for both minutes.', es: 'Fiable los dos minutos.' },
  marked: {
    en: 'The mark is the true tip’s place at 120\u00a0s.',
    es: 'La marca es el lugar del extremo a los 120\u00a0s.',
  },
  arrived: { en: 'The true tip is on its mark.', es: 'El extremo está en su marca.' },
  missed: {
    en: 'The usual run’s tip is {distance} away.',
    es: 'El del cálculo habitual queda a {distance}.',
  },
  none: { en: 'No forecast.', es: 'No hay predicción.' },
  friction: {
    en: 'It cannot take friction in the joints into account.',
    es: 'No puede tener en cuenta el rozamiento de las articulaciones.',
  },
  tooFast: {
    en: 'Two minutes of so fast a motion would take too many steps.',
    es: 'Dos minutos de un movimiento tan rápido llevarían demasiados pasos.',
  },
};
