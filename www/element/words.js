// The words of the element's controls.

export const WORDS = {
  step: { en: 'Step', es: 'Avanzar un paso' },
  reset: { en: 'Reset', es: 'Reiniciar' },
  speed: { en: 'Playback speed', es: 'Velocidad de reproducción' },
  restore: { en: 'Original settings', es: 'Ajustes originales' },
  restoreHint: {
    en: 'Go back to the settings that it opened with',
    es: 'Volver a los ajustes con los que se abrió',
  },
  undo: { en: 'Undo', es: 'Deshacer' },
  carryOn: { en: 'Continue', es: 'Continuar' },
  fromRest: { en: 'From rest', es: 'Desde el reposo' },
  andMore: { en: 'and {count} more', es: 'y {count} más' },
  more: { en: 'More settings', es: 'Más ajustes' },

  guess: { en: '{name}: your answer', es: '{name}: tu respuesta' },
  check: { en: 'Check', es: 'Comprobar' },
  hiddenValue: {
    en: 'Its value is hidden. Find it from the motion.',
    es: 'Su valor está oculto. Dedúcelo del movimiento.',
  },
  rightGuess: { en: '✓ Right, to within 2%.', es: '✓ Correcto, con un margen del 2 %.' },
  wrongGuess: {
    en: '✗ Not within 2%. Measure again.',
    es: '✗ Difiere en más del 2 %. Vuelve a medir.',
  },
  rightChoice: { en: '✓ Right.', es: '✓ Correcto.' },
  wrongChoice: { en: '✗ Not that one. Look again.', es: '✗ No es eso. Vuelve a mirar.' },

  sidewaysHint: {
    en: 'Slide a bob sideways to pick it up.',
    es: 'Desliza una masa de lado para moverla.',
  },
  keyHint: {
    en: 'Arrow keys turn this bob. Enter lets go; Escape puts it back.',
    es: 'Las flechas giran esta masa. Enter la suelta; Esc la devuelve a su sitio.',
  },

  time: { en: 'Time', es: 'Tiempo' },
  gap: { en: 'Gap', es: 'Separación' },
  partedAt: { en: 'Parted at', es: 'Separados a los' },
  drift: { en: 'Energy drift', es: 'Deriva de energía' },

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

  instruments: { en: 'Instruments', es: 'Instrumentos' },

  arrows: { en: 'Arrows', es: 'Vectores' },
  arrowsKey: {
    en: 'v is the velocity, and a the acceleration.',
    es: 'v es la velocidad, y a, la aceleración.',
  },
  arrowsScale: {
    en: 'Each keeps one scale as the pendulum moves. They are easiest to follow at a low playback speed.',
    es: 'Cada una conserva su escala durante el movimiento. Se siguen mejor a una velocidad de reproducción baja.',
  },

  islands: { en: 'Islands of stability', es: 'Islas de estabilidad' },
  ownIslands: { en: 'The islands of this pendulum.', es: 'Las islas de este péndulo.' },
  seekingIslands: {
    en: 'Looking for this pendulum’s islands…',
    es: 'Buscando las islas de este péndulo…',
  },
  findIslands: { en: 'Look for the islands', es: 'Buscar las islas' },
  noIslands: {
    en: 'No island was found for this pendulum.',
    es: 'No se ha encontrado ninguna isla para este péndulo.',
  },

  export: { en: 'Export', es: 'Exportar' },
  saveStage: { en: 'Save picture', es: 'Guardar imagen' },
  savePicture: { en: 'Save PNG', es: 'Guardar PNG' },
  bare: { en: 'Without title or parameters', es: 'Sin título ni parámetros' },
  until: { en: 'Until', es: 'Hasta' },
  every: { en: 'A row every', es: 'Una fila cada' },
  saveTable: { en: 'Save CSV', es: 'Guardar CSV' },
};
