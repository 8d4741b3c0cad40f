// The orbit's words.

export const MODE_NAMES = {
  none: { en: 'None', es: 'Ninguno' },
  slow: { en: 'Slow mode', es: 'Modo lento' },
  fast: { en: 'Fast mode', es: 'Modo rápido' },
};

export const ORBIT_WORDS = {
  seeking: { en: 'Looking for the orbit…', es: 'Buscando la órbita…' },
  stable: { en: 'Stable', es: 'Estable' },
  unstable: { en: 'Unstable', es: 'Inestable' },
  withPeriod: { en: '{verdict}, with period {period}', es: '{verdict}, de periodo {period}' },
  staysSmall: { en: 'A small nudge stays small.', es: 'Un empujón pequeño no crece.' },
  grows: {
    en: 'Each period multiplies a small nudge by {factor}.',
    es: 'Cada periodo multiplica un empujón por {factor}.',
  },
  soFar: {
    en: 'Nudged by {nudge}, it has strayed by {distance} so far.',
    es: 'Empujado {nudge}, hasta ahora se ha alejado {distance}.',
  },
  left: {
    en: 'The nudge has grown, and the pendulum has left the orbit.',
    es: 'El empujón ha crecido, y el péndulo ha dejado la órbita.',
  },
  leftIsland: {
    en: 'This nudge was too large, and the pendulum has left the orbit. A smaller one would stay near it.',
    es: 'El empujón era demasiado grande, y el péndulo ha dejado la órbita. Con uno menor seguiría cerca.',
  },
  nudge: { en: 'Nudge it', es: 'Darle un empujón' },
  putBack: { en: 'Put it back', es: 'Quitar el empujón' },
  openInTwin: { en: 'Give it a twin', es: 'Darle un gemelo' },
  backToOrbit: { en: 'Back to the orbit', es: 'Volver a la órbita' },

  changesAt: {
    en: 'Its stability changes at energy {energies}.',
    es: 'Su estabilidad cambia con energía {energies}.',
  },
  neverChanges: {
    en: 'It is stable as far as it could be followed.',
    es: 'Es estable hasta donde se ha podido seguir.',
  },
  lostMode: {
    en: 'This mode could be followed only up to an energy of {energy}. Choose a lower one.',
    es: 'Este modo solo se ha podido seguir hasta una energía de {energy}. Elige una menor.',
  },

  start: { en: 'Starting {angle}', es: '{angle} inicial' },
  energy: { en: 'Energy', es: 'Energía' },
  periods: { en: 'Periods', es: 'Periodos' },
  trace: { en: 'Trace', es: 'Traza' },

  savesPeriod: {
    en: 'The CSV file has the motion through one period.',
    es: 'El archivo CSV contiene el movimiento durante un periodo.',
  },
  savesFamily: {
    en: 'The CSV file has the start, period and trace of both modes, at every energy.',
    es: 'El archivo CSV contiene las condiciones iniciales, el periodo y la traza de ambos modos, para cada energía.',
  },
};
