// The words of the element's controls.

export const WORDS = {
  play: { en: 'Play', es: 'Iniciar' },
  pause: { en: 'Pause', es: 'Pausar' },
  step: { en: 'Step', es: 'Avanzar un paso' },
  reset: { en: 'Reset', es: 'Reiniciar' },
  speed: { en: 'Playback speed', es: 'Velocidad de reproducción' },
  restore: { en: 'Restore', es: 'Restablecer' },
  restoreHint: {
    en: 'Undo your changes to the settings',
    es: 'Deshacer tus cambios en los ajustes',
  },
  all: { en: 'All controls', es: 'Todos los controles' },
  fewer: { en: 'Fewer controls', es: 'Menos controles' },
  more: { en: 'More settings', es: 'Más ajustes' },

  bob1: { en: 'Upper bob', es: 'Masa superior: ángulo' },
  bob2: { en: 'Lower bob', es: 'Masa inferior: ángulo' },
  keyHint: {
    en: 'Arrow keys turn this bob. Enter lets go; Escape puts it back.',
    es: 'Las flechas giran esta masa. Enter la suelta; Esc la devuelve a su sitio.',
  },

  noPick: { en: 'No start has been tried yet.', es: 'Aún no has probado ningún punto.' },
  flips: { en: '{start}: it flips at {time}.', es: '{start}: da la vuelta a los {time}.' },
  neverFlips: { en: '{start}: no flip in {time}.', es: '{start}: no da la vuelta en {time}.' },
  openInTwin: { en: 'Give it a twin', es: 'Darle un gemelo' },
  backToMap: { en: 'Back to the map', es: 'Volver al mapa' },

  placeInRow: { en: 'Place in the row', es: 'Lugar en la fila' },
  time: { en: 'Time', es: 'Tiempo' },
  gap: { en: 'Twin gap', es: 'Separación' },
  partedAt: { en: 'Parted at', es: 'Separados a los' },
  drift: { en: 'Energy drift', es: 'Deriva de energía' },
  together: {
    en: 'The twin has not parted: the gap is still under 1°.',
    es: 'El gemelo aún no se ha separado: está a menos de 1°.',
  },
  parted: {
    en: 'The twin parted at {time}, and is now {gap} away.',
    es: 'El gemelo se separó a los {time} y ahora está a {gap}.',
  },

  performance: { en: 'Performance', es: 'Rendimiento' },
  framesPerSecond: { en: 'Frames per second', es: 'Fotogramas por segundo' },
  frameTime: { en: 'Frame time', es: 'Tiempo por fotograma' },
  stepsPerSecond: { en: 'Steps per second', es: 'Pasos por segundo' },
  stepTime: { en: 'Time per step', es: 'Tiempo por paso' },
  bodies: { en: 'Bodies simulated', es: 'Péndulos simulados' },
  slowed: {
    en: 'This device cannot keep up, so the clock has slowed to {speed}.',
    es: 'Este dispositivo no da abasto: el reloj se ha frenado a {speed}.',
  },
};
