// The words of the twin's readouts and instruments.

/** The plots' titles, by their names in the `plot` setting. */
export const PLOT_NAMES = {
  angles: { en: 'Angles', es: 'Ángulos' },
  energy: { en: 'Energy', es: 'Energía' },
  drift: { en: 'Energy drift', es: 'Deriva de la energía' },
  gap: { en: 'Twin gap (log)', es: 'Separación (log)' },
  phase: { en: 'Phase portrait', es: 'Espacio de fases' },
  configuration: { en: 'θ₂ against θ₁', es: 'θ₂ frente a θ₁' },
  spectrum: { en: 'Power spectrum', es: 'Espectro de potencia' },
  crossings: { en: 'Poincaré section', es: 'Sección de Poincaré' },
  partings: { en: 'Parting times', es: 'Tiempos de separación' },
  convergence: { en: 'Error against time step', es: 'Error según el paso' },
};

export const TWIN_WORDS = {
  plots: { en: 'Plots', es: 'Gráficas' },
  modes: { en: 'Modes', es: 'Modos' },
  lyapunov: { en: 'Exponent', es: 'Exponente' },
  horizon: { en: 'True motion', es: 'Referencia' },

  scrub: { en: 'Move through time', es: 'Desplazarse en el tiempo' },
  runTo: { en: 'Run to', es: 'Ir hasta' },
  go: { en: 'Go', es: 'Ir' },
  resultTogether: {
    en: 'θ₁\u00a0=\u00a0{angle}. The gap is {gap}: not parted yet.',
    es: 'θ₁\u00a0=\u00a0{angle}. Difieren en {gap}: aún no se han separado.',
  },
  resultParted: {
    en: 'θ₁\u00a0=\u00a0{angle}. They parted after {time}; the gap is now {gap}.',
    es: 'θ₁\u00a0=\u00a0{angle}. Se separaron tras {time}; ahora difieren en {gap}.',
  },
  reverse: { en: 'Reverse the velocities', es: 'Invertir las velocidades' },
  retracing: {
    en: 'Reversed. If it retraces its path, it is back at the start in {time}.',
    es: 'Invertido. Si desanda su camino, volverá al inicio en {time}.',
  },
  retraced: {
    en: 'After {time} in reverse, it is {miss} from where it started.',
    es: 'Tras {time} de marcha atrás, queda a {miss} de donde empezó.',
  },

  retracedFading: {
    en: 'After {time} in reverse, it is {miss} from where it started. Friction cannot be undone.',
    es: 'Tras {time} de marcha atrás, queda a {miss} de donde empezó. El rozamiento no se puede deshacer.',
  },

  plot: { en: 'Plot', es: 'Gráfica' },
  angle: { en: 'angle', es: 'ángulo' },
  kinetic: { en: 'kinetic', es: 'cinética' },
  potential: { en: 'potential', es: 'potencial' },
  heat: { en: 'heat', es: 'calor' },
  total: { en: 'total', es: 'total' },
  drift: { en: 'drift', es: 'deriva' },
  gap: { en: 'gap', es: 'separación' },

  runFirst: {
    en: 'Play the run, and the plot will follow.',
    es: 'Inicia la simulación y la gráfica la seguirá.',
  },
  zeroGap: {
    en: 'The gap is exactly 0, which a log axis cannot show.',
    es: 'La separación es exactamente 0, y eso no cabe en una escala logarítmica.',
  },
  horizonMark: { en: 'true until here', es: 'fiable hasta aquí' },

  fit: { en: 'fit', es: 'ajuste' },
  fitFrom: { en: 'Fit from', es: 'Ajustar desde' },
  fitTo: { en: 'Fit to', es: 'Ajustar hasta' },
  useCursor: { en: 'Use the point', es: 'Usar el punto' },
  chooseRange: {
    en: 'To fit a line, give the times between which the gap climbs.',
    es: 'Para ajustar una recta, indica entre qué tiempos crece la separación.',
  },
  emptyRange: {
    en: 'That range has too few points to fit. It must start before it ends, within the run so far.',
    es: 'Ese intervalo tiene muy pocos puntos. Debe empezar antes de terminar, dentro de lo ya simulado.',
  },
  fitted: {
    en: 'From {from} to {to}, ln(gap) has a slope of λ\u00a0=\u00a0{slope}.',
    es: 'Entre {from} y {to}, ln(separación) tiene pendiente λ\u00a0=\u00a0{slope}.',
  },

  offset: { en: 'offset', es: 'perturbación' },
  partedAt: { en: 'parted at', es: 'tiempo de separación' },
  collect: {
    en: 'Run until the twins part, then change only the offset and run again. Each parting from an offset under 1° adds a point.',
    es: 'Deja que los gemelos se separen, cambia solo la perturbación y repite. Cada perturbación menor de 1° añade un punto.',
  },
  tryOffset: { en: 'Try an offset', es: 'Probar perturbación' },
  run: { en: 'Run', es: 'Soltar' },
  partedAfter: { en: 'They part at {time}.', es: 'Se separan a los {time}.' },
  startApart: {
    en: 'They start more than 1° apart, so there is no time to record.',
    es: 'Empiezan a más de 1°, así que no hay tiempo que anotar.',
  },
  timeElsewhere: { en: 'You have a time for {start}.', es: 'Tienes un tiempo para {start}.' },
  timesElsewhere: {
    en: 'You have {count} times for {start}.',
    es: 'Tienes {count} tiempos para {start}.',
  },
  backToStart: { en: 'Go back to that start', es: 'Volver a ese inicio' },
  pastParting: {
    en: 'But they part at {time}, and then the gap levels off: end the fit there.',
    es: 'Pero se separan a los {time}, y después la separación se estanca: termina ahí el ajuste.',
  },
  notParted: { en: 'They have not parted by {time}.', es: 'A los {time} aún no se han separado.' },
  remove: { en: 'Remove {offset}', es: 'Quitar {offset}' },
  partingSlope: {
    en: 'The slope is {slope}. If the points follow the line, the growth is exponential and λ = 1 / slope = {exponent}.',
    es: 'La pendiente es {slope}. Si los puntos siguen la recta, el crecimiento es exponencial y λ = 1 / pendiente = {exponent}.',
  },

  wrongWay: {
    en: 'The times should grow as the offset shrinks, and these do not.',
    es: 'Los tiempos deberían crecer al reducir la perturbación, y estos no lo hacen.',
  },

  crossed: {
    en: '{count} crossings of θ₁ = 0, by the Taylor method. The energy is {energy}.',
    es: '{count} cruces de θ₁ = 0, con el método de Taylor. La energía es {energy}.',
  },

  crossedFading: {
    en: '{count} crossings of θ₁ = 0, by the Taylor method. The energy starts at {energy}, and friction drains it.',
    es: '{count} cruces de θ₁ = 0, con el método de Taylor. La energía empieza en {energy}, y el rozamiento la disipa.',
  },

  power: { en: 'power of ω₂', es: 'potencia de ω₂' },
  slowMode: { en: 'slow mode', es: 'modo lento' },
  fastMode: { en: 'fast mode', es: 'modo rápido' },
  spectrum: {
    en: 'The frequencies in the first {time} of the motion. Order shows as sharp lines, and chaos as a noisy floor.',
    es: 'Las frecuencias de los primeros {time} del movimiento. El orden da líneas finas; el caos, un fondo ruidoso.',
  },
  motionless: {
    en: 'The lower rod does not move, so there is no spectrum.',
    es: 'La varilla inferior no se mueve, así que no hay espectro.',
  },
  broadened: { en: 'Friction widens every line.', es: 'El rozamiento ensancha todas las líneas.' },
  modesMarked: {
    en: 'The modes of small swings are at {slow} and {fast}.',
    es: 'Los modos de las pequeñas oscilaciones están en {slow} y {fast}.',
  },

  step: { en: 'time step', es: 'paso' },
  stepInMs: { en: 'step (ms)', es: 'paso (ms)' },
  largestStep: { en: 'Largest step', es: 'Paso máximo' },
  error: { en: 'error', es: 'error' },
  errorAt: { en: 'Error at', es: 'Error a los' },
  slope: { en: 'slope', es: 'pendiente' },
  errors: {
    en: 'The error in angle at {time}, against the true motion. Slopes: {slopes}.',
    es: 'Error angular a los {time}, respecto a la solución de referencia. Pendientes: {slopes}.',
  },

  saturated: {
    en: 'An error near 1 rad cannot grow further, which flattens its slope: choose an earlier time or smaller steps.',
    es: 'Un error cercano a 1 rad ya no puede crecer, y eso aplana su pendiente: elige un tiempo menor o pasos más pequeños.',
  },

  rounded: {
    en: 'An error near 10⁻¹⁴ is rounding, not the method, and spoils its slope: choose larger steps.',
    es: 'Un error cercano a 10⁻¹⁴ es de redondeo, no del método, y estropea su pendiente: elige pasos mayores.',
  },

  modesNote: {
    en: 'Small swings are a mix of two normal modes, in which both rods share one period.',
    es: 'Las pequeñas oscilaciones son una mezcla de dos modos normales, en los que ambas varillas comparten un mismo periodo.',
  },
  modesLossless: { en: 'These leave out friction.', es: 'Estos no incluyen el rozamiento.' },
  inPhase: { en: 'In phase', es: 'En fase' },
  antiphase: { en: 'Antiphase', es: 'En oposición de fase' },
  period: { en: 'period', es: 'periodo' },
  startMode: { en: 'Start', es: 'Probar' },

  measureFor: { en: 'Measure over', es: 'Medir durante' },
  exponent: { en: 'Largest Lyapunov exponent', es: 'Exponente de Lyapunov máximo' },
  chaotic: {
    en: 'Chaotic: on average a small gap doubles every {time}.',
    es: 'Caótico: en promedio, una separación pequeña se duplica cada {time}.',
  },
  regular: {
    en: 'Regular: gaps do not grow exponentially. What little is above zero fades in a longer run.',
    es: 'Regular: las separaciones no crecen exponencialmente. Lo poco que supere el cero se desvanece al medir más tiempo.',
  },
  settling: {
    en: 'Regular: gaps shrink, as friction brings both pendulums to rest.',
    es: 'Regular: las separaciones se reducen, porque el rozamiento lleva ambos péndulos al reposo.',
  },
  undecided: {
    en: 'Undecided: the run is too short to tell, or is chaotic only for a while.',
    es: 'No concluyente: la medida es demasiado corta, o el caos solo dura un tiempo.',
  },

  trueUntil: { en: 'True motion until {time}', es: 'Fiel a la referencia hasta los {time}' },
  trueAtLeast: {
    en: 'True motion for at least {time}',
    es: 'Fiel a la referencia durante al menos {time}',
  },
  horizonNote: {
    en: 'The same start is solved again with 32 digits.',
    es: 'Las mismas condiciones iniciales se resuelven de nuevo con 32 cifras.',
  },
  pastHorizon: {
    en: 'Past the horizon (a cross on the trail), the pendulum on screen has been more than 1° off it.',
    es: 'Pasado el horizonte (una cruz en el rastro), el péndulo en pantalla ya se ha desviado más de 1°.',
  },
  showReference: {
    en: 'Show the true pendulum (dashed)',
    es: 'Mostrar la solución de referencia (a trazos)',
  },

  together: {
    en: 'The twin has not parted: the gap is still under 1°.',
    es: 'El gemelo aún no se ha separado: está a menos de 1°.',
  },
  parted: {
    en: 'The twin parted at {time}, and is now {gap} away.',
    es: 'El gemelo se separó a los {time} y ahora está a {gap}.',
  },

  tooFastToReverse: {
    en: 'A rod is turning faster than a start may (100 rad/s). Reverse it at a calmer moment.',
    es: 'Una varilla gira más deprisa de lo que admiten las condiciones iniciales (100 rad/s). Invierte en un momento más tranquilo.',
  },
  shorterStep: {
    en: 'Friction this strong needs a shorter time step, so the run takes one.',
    es: 'Un rozamiento tan fuerte exige un paso más corto, y la simulación lo usa.',
  },
  shorterStepOf: {
    en: 'Friction this strong needs a shorter time step: {time}.',
    es: 'Un rozamiento tan fuerte exige un paso más corto: {time}.',
  },
  drifting: {
    en: 'The energy has drifted by more than 1%, so this is not the true motion. Try a smaller time step.',
    es: 'La deriva de la energía ha superado el 1 %, así que este movimiento ya no es fiable. Prueba un paso más pequeño.',
  },
  cannotVouch: {
    en: 'Even 32 digits cannot vouch for the true motion past {time} s.',
    es: 'Ni siquiera 32 cifras garantizan la solución de referencia más allá de {time} s.',
  },
};
