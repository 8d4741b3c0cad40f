// The words of the chart of where chaos begins.

export const RELEASE_NAMES = {
  upper: { en: 'Upper rod only', es: 'Solo la superior' },
  antiphase: { en: 'Antiphase', es: 'En oposición' },
  inphase: { en: 'In phase', es: 'En fase' },
  equal: { en: 'Equal angles', es: 'Ángulos iguales' },
};

export const ONSET_WORDS = {
  title: { en: 'Rate λ (1/s)', es: 'Tasa λ (1/s)' },
  energyAxis: { en: 'energy (1 lifts both rods level)', es: 'energía (1: en horizontal)' },
  slowMode: { en: 'slow mode', es: 'modo lento' },
  fastMode: { en: 'fast mode', es: 'modo rápido' },
  chaosFrom: { en: 'first chaos at {energy}', es: 'primer caos: {energy}' },
  noChaos: { en: 'no chaos', es: 'sin caos' },
  regular: { en: 'regular', es: 'regular' },
  undecided: { en: 'undecided', es: 'no concluyente' },
  chaotic: { en: 'chaotic', es: 'caótico' },
  bifurcation: { en: 'a mode’s stability changes', es: 'cambia la estabilidad de un modo' },

  start: { en: '{release}, at energy {energy}', es: '{release}, con energía {energy}' },
  notYet: { en: 'not measured yet', es: 'aún sin medir' },
  modeTurns: {
    en: 'The {mode} turns unstable at {energy}.',
    es: 'El {mode} se vuelve inestable con energía {energy}.',
  },
  modeHolds: {
    en: 'The {mode} is stable as far as it could be followed.',
    es: 'El {mode} es estable hasta donde se ha podido seguir.',
  },
  openInTwin: { en: 'Give it a twin', es: 'Darle un gemelo' },
  openSection: { en: 'See the section', es: 'Ver la sección' },
  back: { en: 'Back to the chart', es: 'Volver a la gráfica' },
};
