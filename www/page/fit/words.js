// The words of fit.html. The reader and the fit have their own, in www/fit.

export const WORDS = {
  drop: { en: 'Drop a film here, or a table.', es: 'Arrastra aquí un vídeo o una tabla.' },
  chooseFilm: { en: 'Choose a film', es: 'Elegir un vídeo' },
  record: { en: 'Record a film', es: 'Grabar un vídeo' },
  tracked: { en: 'Already tracked?', es: '¿Ya tienes datos?' },
  choose: { en: 'Choose a table', es: 'Elegir una tabla' },
  paste: { en: 'Paste', es: 'Pegar' },
  tryExample: { en: 'Try an example', es: 'Probar un ejemplo' },
  pasteHere: {
    en: 'Copy the cells, with their headings, and paste them here',
    es: 'Copia las celdas, con sus encabezados, y pégalas aquí',
  },
  readPasted: { en: 'Read this', es: 'Leer esto' },
  private: {
    en: 'Nothing leaves your device: the file is read and fitted in this page.',
    es: 'Nada sale de tu dispositivo: el archivo se lee y se ajusta en esta página.',
  },
  onlyTheTrack: {
    en: 'Of a film, only the track is kept.',
    es: 'De un vídeo solo se conserva el resultado del seguimiento.',
  },
  theExample: { en: 'The simulated example', es: 'El ejemplo simulado' },
  lastRecording: {
    en: 'Your last recording is still here.',
    es: 'Tu última grabación sigue aquí.',
  },
  openAgain: { en: 'Open it again', es: 'Volver a abrirla' },
  undo: { en: 'Undo', es: 'Deshacer' },
  redo: { en: 'Redo', es: 'Rehacer' },
  shared: { en: 'On a shared computer?', es: '¿Es un ordenador compartido?' },
  eraseWarning: {
    en: 'You can erase every recording that this page has stored in this browser. That cannot be undone.',
    es: 'Puedes borrar todas las grabaciones que esta página ha guardado en este navegador. No se puede deshacer.',
  },
  erase: { en: 'Erase them all', es: 'Borrarlas todas' },
  expired: {
    en: 'The recording that was here is no longer in the browser’s storage. Give the file again.',
    es: 'La grabación que había aquí ya no está en el almacenamiento del navegador. Vuelve a cargar el archivo.',
  },
  manyFiles: {
    en: 'That is too many files. Give one film, one table, or a table for each point.',
    es: 'Son demasiados archivos. Usa un vídeo, una tabla, o una tabla por cada punto.',
  },
  unreadable: {
    en: 'The browser could not read that. If it is a folder, choose the files in it.',
    es: 'El navegador no ha podido leerlo. Si es una carpeta, elige los archivos que contiene.',
  },
  failed: {
    en: 'This page failed while working on the recording. The device may be short of memory: try a shorter one.',
    es: 'Esta página ha fallado al procesar la grabación. Puede que falte memoria: prueba con una más corta.',
  },
  earlierStays: {
    en: 'The earlier recording is still below.',
    es: 'La grabación anterior sigue abajo.',
  },
  earlierTitle: { en: 'Your earlier fit', es: 'Tu ajuste anterior' },
  earlierStaysUntil: {
    en: 'The results below are this recording’s. They stay until the new one fits.',
    es: 'Los resultados de abajo son de esta grabación. Se mantienen hasta que la nueva se ajuste.',
  },
  notAPair: {
    en: '“{second}” was not joined to “{first}”. {why}',
    es: '«{second}» no se ha unido a «{first}». {why}',
  },

  reading: { en: 'Reading the file…', es: 'Leyendo el archivo…' },
  tracking: { en: 'Tracking the arms…', es: 'Siguiendo los brazos…' },
  trying: { en: 'Reading the motion…', es: 'Leyendo el movimiento…' },
  fitting: { en: 'Fitting and forecasting…', es: 'Ajustando y prediciendo…' },
  done: { en: 'The fit is ready.', es: 'El ajuste está listo.' },
  cancelled: { en: 'The fit was cancelled.', es: 'Se ha cancelado el ajuste.' },
  goOn: { en: 'Continue', es: 'Continuar' },
  again: { en: 'Fit again', es: 'Volver a ajustar' },

  howRead: { en: 'How it was read', es: 'Cómo se ha leído' },
  isExample: {
    en: 'This example is simulated, not filmed: uniform bars, with noise, outliers and missed frames.',
    es: 'Este ejemplo es simulado, no grabado: barras uniformes, con ruido, puntos atípicos y fotogramas perdidos.',
  },
  remove: { en: 'Remove', es: 'Quitar' },
  addOther: { en: 'Add the other file', es: 'Añadir el otro archivo' },
  change: { en: 'Change how it is read', es: 'Cambiar cómo se lee' },
  afresh: { en: 'Clear my changes', es: 'Quitar mis cambios' },
  columns: { en: 'Columns', es: 'Columnas' },
  timeColumn: { en: 'Clock’s column', es: 'Columna del reloj' },
  timeUnit: { en: 'It counts', es: 'Cuenta' },
  noColumn: { en: 'None', es: 'Ninguna' },
  kind: { en: 'The file holds', es: 'El archivo contiene' },
  twoAngles: { en: 'the two arms’ angles', es: 'los ángulos de los dos brazos' },
  twoPoints: { en: 'the positions of elbow and tip', es: 'las posiciones del codo y del extremo' },
  angleUnit: { en: 'Unit', es: 'Unidad' },
  second: { en: 'The lower is measured', es: 'El inferior se mide' },
  isUpper: { en: 'The upper arm is {column}', es: 'El brazo superior es {column}' },
  isItSlowed: {
    en: 'Is this slow motion? It swings as slowly as a pendulum with an arm of over {most}\u00a0m. Say how much it was slowed, or measure the arm. A phone’s 240 frames a second, played at 30, is slowed 8 times.',
    es: '¿Es cámara lenta? Oscila tan despacio como un péndulo con un brazo de más de {most}\u00a0m. Indica cuánto se ralentizó, o mide el brazo. Los 240 fotogramas por segundo de un móvil, reproducidos a 30, van 8 veces más lentos.',
  },
  isScaleSlowed: {
    en: 'Is this slow motion? The swings give a much longer upper arm than the file’s own positions do. Say how much it was slowed, or measure the arm. If it was not slowed, the file’s scale is wrong, which does not matter to the fit.',
    es: '¿Es cámara lenta? Las oscilaciones dan un brazo superior mucho más largo que las posiciones del propio archivo. Indica cuánto se ralentizó, o mide el brazo. Si no se ralentizó, la escala del archivo está mal, lo que no afecta al ajuste.',
  },
  slowedBy: { en: 'Slowed {times}', es: 'Ralentizado {times}' },
  notSlowed: { en: 'It is not slowed', es: 'No está ralentizado' },
  rulerSaysReal: {
    en: 'That is the length that the swings give, so it is not slowed.',
    es: 'Esa es la longitud que dan las oscilaciones, así que no está ralentizado.',
  },
  useRelease: { en: 'Fit {from} to {to}', es: 'Ajustar de {from} a {to}' },
  overviewAlt: {
    en: 'The whole recording, with the ends of the fitted stretch marked',
    es: 'Toda la grabación, con los límites del tramo ajustado',
  },

  checkTitle: { en: 'First, check the clock', es: 'Primero, comprueba el reloj' },
  check: {
    en: 'That is the distance from the pivot to the elbow, worked out from the swings alone, for a gravity of {g}\u00a0m/s². Check it with a ruler. If the clock is wrong, as in slow motion, the model fits just as well but this length is wrong. If the clock is right, your ruler measures g.',
    es: 'Esa es la distancia del punto de suspensión al codo, calculada solo con las oscilaciones, para una gravedad de {g}\u00a0m/s². Compruébala con una regla. Si el reloj está mal, como en la cámara lenta, el modelo se ajusta igual de bien, pero esta longitud sale mal. Si el reloj está bien, con tu regla mides g.',
  },
  lengthHint: { en: '0.25, or 25 cm', es: '0,25 o 25 cm' },
  massHint: { en: '0.15, or 150 g', es: '0,15 o 150 g' },
  rulerHint: { en: '17.2 ± 0.1 cm', es: '17,2 ± 0,1 cm' },
  agrees: {
    en: 'That agrees with the swings. Taking the clock as right, you have measured g\u00a0=\u00a0{g}\u00a0m/s², with the ruler’s error in it.',
    es: 'Concuerda con las oscilaciones. Dando por bueno el reloj, has medido g\u00a0=\u00a0{g}\u00a0m/s², con el error de la regla incluido.',
  },
  rulerError: {
    en: 'With no ± typed, the ruler’s error is taken as 1\u00a0mm.',
    es: 'Si no escribes un ±, el error de la regla se toma como 1\u00a0mm.',
  },
  ruledClock: {
    en: 'The clock was set from the ruler, so g cannot be measured too. If you know the clock from the camera itself, type it under “Change how it is read”.',
    es: 'El reloj se ha fijado a partir de la regla, así que no se puede medir también g. Si conoces el reloj por la propia cámara, escríbelo en «Cambiar cómo se lee».',
  },
  gIfRight: {
    en: 'If the ruler and the clock were both right, g would be {g}\u00a0m/s².',
    es: 'Si la regla y el reloj fueran correctos, g sería {g}\u00a0m/s².',
  },
  byRuler: {
    en: 'If the ruler is right, there were {trueRate} frames a second, and not {rate}.',
    es: 'Si la medida es correcta, había {trueRate} fotogramas por segundo, y no {rate}.',
  },
  slowedByRuler: {
    en: 'If the ruler is right, this film is slowed {factor} times.',
    es: 'Si la medida es correcta, este vídeo está ralentizado {factor} veces.',
  },
  useRate: { en: 'Use {trueRate} frames a second', es: 'Usar {trueRate} fotogramas por segundo' },

  overlayTitle: { en: 'The model on your measurement', es: 'El modelo sobre tu medida' },
  replayAlt: {
    en: 'The measured pendulum in grey, with the fitted one drawn over it.',
    es: 'El péndulo medido, en gris, con el ajustado dibujado encima.',
  },
  measured: { en: 'measured', es: 'medida' },
  model: { en: 'model', es: 'modelo' },
  time: { en: 'Time', es: 'Tiempo' },
  slow: { en: 'Slow', es: 'Lento' },
  overlay: {
    en: 'The model typically misses the measured angles by {rms}° (the rms residual). A simpler model, with each arm’s mass at one point, misses by {points}°. The model keeps the same numbers throughout. It is put back on the measured motion every half swing, because no single run can follow chaos for long.',
    es: 'El modelo suele desviarse {rms}° de los ángulos medidos (el valor cuadrático medio del residuo). Un modelo más simple, con la masa de cada brazo en un punto, se desvía {points}°. El modelo mantiene siempre los mismos números. Se recoloca sobre el movimiento medido cada media oscilación, porque ninguna simulación sigue al caos mucho tiempo.',
  },
  outliers: {
    en: '{percent}% of the angles were outliers, and were left out.',
    es: 'El {percent} % de los ángulos eran atípicos y no han contado.',
  },
  angles: {
    en: 'θ₁ is the angle of the upper arm, and θ₂ is the angle of the lower arm. Both are measured from straight down.',
    es: 'θ₁ es el ángulo del brazo superior, y θ₂, el del inferior. Los dos se miden desde la vertical hacia abajo.',
  },
  span: { en: 'The plots show', es: 'Se muestra' },
  everything: { en: 'all of it', es: 'todo' },
  earlier: { en: 'Earlier', es: 'Antes' },
  later: { en: 'Later', es: 'Después' },
  angleAlt: {
    en: 'The measured points, and the model’s line through them',
    es: 'Los puntos medidos y la línea del modelo que pasa por ellos',
  },
  residual: { en: 'residual', es: 'residuo' },
  residualAlt: { en: 'Both angles’ residuals', es: 'Los residuos de los dos ángulos' },
  residuals: {
    en: 'A residual is the measured angle minus the model’s angle. Those that are too large for the plot are drawn at its edge. If they form an even band, they are only the noise of the tracking. If they form waves, the model lacks something, such as a stand that sways or a camera that moves.',
    es: 'Un residuo es el ángulo medido menos el del modelo. Los que no caben en la gráfica se dibujan en el borde. Si forman una banda uniforme, son solo el ruido del seguimiento. Si forman ondas, al modelo le falta algo, como un soporte que oscila o una cámara que se mueve.',
  },

  numbersTitle: { en: 'Your pendulum’s numbers', es: 'Los números de tu péndulo' },
  numbers: {
    en: 'Apart from friction, the motion of a double pendulum depends on just four numbers. It does not reveal the masses. Each ± is one standard error. It does not include any error in the clock.',
    es: 'Aparte del rozamiento, el movimiento de un péndulo doble depende solo de cuatro números, y no revela las masas. Cada ± es un error estándar. No incluye ningún error del reloj.',
  },
  fitted: { en: 'fitted', es: 'ajuste' },
  uniformBars: { en: 'uniform bars', es: 'barras uniformes' },
  measureBars: {
    en: 'Measure and weigh the arms, to see what uniform bars would give. Bearings, bolts and overhangs make real ones differ.',
    es: 'Mide y pesa los brazos para ver qué darían unas barras uniformes. Los rodamientos, los tornillos y los salientes hacen que las reales difieran.',
  },
  exampleBars: {
    en: 'These are the bars that were simulated, so their column is the truth. The fit was not told them.',
    es: 'Estas son las barras simuladas, así que su columna es el valor verdadero. El ajuste no las conocía.',
  },
  friction: {
    en: 'Each joint has viscous friction, which grows with speed, and dry friction, which does not. Divided by the inertia that the joint carries, they are {b1}\u00a0/\u2060s and {f1}\u00a0rad/s² at the pivot, and {b2}\u00a0/\u2060s and {f2}\u00a0rad/s² at the elbow. The two kinds look much alike in a recording, so do not rely on how they are split.',
    es: 'Cada articulación tiene rozamiento viscoso, que crece con la velocidad, y rozamiento seco, que no. Divididos entre la inercia que mueve la articulación, valen {b1}\u00a0/\u2060s y {f1}\u00a0rad/s² en el punto de suspensión, y {b2}\u00a0/\u2060s y {f2}\u00a0rad/s² en el codo. Los dos tipos se parecen mucho en una grabación, así que el reparto no es fiable.',
  },

  forecastTitle: { en: 'How long can it be forecast?', es: '¿Durante cuánto se puede predecir?' },
  forecasts: {
    en: 'To find out, the page made many forecasts. Each uses numbers that were fitted to the other half of the recording. It starts from half a swing of your measurements, and runs until an arm is 10° out. The median forecast held for {time}. With point masses, it held for {points}. A forecast that had not failed when the data ran out counts as lasting at least that long.',
    es: 'Para averiguarlo, la página ha hecho muchas predicciones. Cada una usa números ajustados con la otra mitad de la grabación. Parte de media oscilación de tus medidas y avanza hasta que un brazo se desvía 10°. La mediana de su duración fue {time}. Con masas puntuales, {points}. Si los datos se acabaron antes de que una predicción fallara, se cuenta que duró al menos ese tiempo.',
  },
  atLeast: { en: 'at least {time}', es: 'al menos {time}' },
  noForecast: {
    en: 'This stretch is too short to fit on one half and forecast the other. Record 20 s or more.',
    es: 'Este tramo es demasiado corto para ajustar con una mitad y predecir la otra. Graba 20 s o más.',
  },
  forecast: { en: 'forecast', es: 'predicción' },
  median: { en: 'median', es: 'mediana' },
  lambda: {
    en: 'The rate λ, or Lyapunov exponent, says how fast a small error grows. In chaotic motion, the error is multiplied by 2.7 every 1/λ seconds.',
    es: 'La tasa λ, o exponente de Lyapunov, indica lo deprisa que crece un error pequeño. En un movimiento caótico, el error se multiplica por 2,7 cada 1/λ segundos.',
  },
  moreEnergy: {
    en: 'For chaos, let go from higher up.',
    es: 'Para ver caos, suéltalo desde más arriba.',
  },
  lessEnergy: {
    en: 'A pendulum that whirls over the top can be regular. For chaos, let it go from rest, high up.',
    es: 'Un péndulo que da vueltas completas puede ser regular. Para ver caos, suéltalo en reposo desde lo alto.',
  },
  forecastAlt: { en: 'How long each forecast held', es: 'Cuánto duró cada predicción' },
  startingTime: { en: 'starting time', es: 'instante inicial' },
  heldFor: { en: 'held for', es: 'duración' },
  rigidArms: { en: 'rigid arms', es: 'brazos rígidos' },
  pointMasses: { en: 'point masses', es: 'masas puntuales' },
  censored: { en: 'the data ran out first', es: 'los datos se acabaron antes' },

  takeAwayTitle: { en: 'Take it with you', es: 'Llévatelo' },
  inTheLab: {
    en: 'The lab can run your pendulum from the start that was fitted, beside a twin that starts almost the same. The fit cannot tell the masses, so the lab shows one choice of many that move alike.',
    es: 'El laboratorio puede simular tu péndulo desde las condiciones iniciales ajustadas, junto a un gemelo que parte casi igual. El ajuste no determina las masas, así que el laboratorio muestra una de las muchas combinaciones que dan el mismo movimiento.',
  },
  openInLab: { en: 'Open in the lab', es: 'Abrir en el laboratorio' },
  forAReport: {
    en: 'For a report, the picture has the plots as they are above, and the table has every frame of the fit. Both give the numbers.',
    es: 'Para un informe, la imagen lleva las gráficas tal como están arriba, y la tabla, todos los fotogramas del ajuste. Las dos incluyen los números.',
  },
  savePicture: { en: 'Save PNG', es: 'Guardar PNG' },
  saveTable: { en: 'Save CSV', es: 'Guardar CSV' },
  pictureTitle: { en: 'The model fitted to a recording', es: 'El modelo ajustado a una grabación' },
  exampleTitle: {
    en: 'The model fitted to a simulated example',
    es: 'El modelo ajustado a un ejemplo simulado',
  },
  file: { en: 'file', es: 'archivo' },
  assumed: {
    en: 'The lengths assume a gravity of {g}\u00a0m/s² and {rate} frames a second.',
    es: 'Las longitudes suponen una gravedad de {g}\u00a0m/s² y {rate} fotogramas por segundo.',
  },
  rulerGaveG: {
    en: 'g is measured from the ruler’s {length}\u00a0m.',
    es: 'g se ha medido con los {length}\u00a0m de la regla.',
  },
  rulerSetClock: {
    en: 'The clock was set from the ruler’s {length}\u00a0m, so g is not measured.',
    es: 'El reloj se ha fijado con los {length}\u00a0m de la regla, así que no se mide g.',
  },
  caution: { en: 'Caution: {message}', es: 'Atención: {message}' },
};

/** What is true of the recording on screen, by where the store could put it. */
export const KEPT = {
  stored: {
    en: 'It is in this browser’s storage, so a reload loses nothing, and a visit within 30 days finds it. To erase it, press Remove first.',
    es: 'Está en el almacenamiento de este navegador, así que no se pierde nada al recargar y seguirá aquí durante 30 días. Para borrarlo, pulsa antes Quitar.',
  },
  inHistory: {
    en: 'It is kept in this tab, so a reload loses nothing. The browser’s storage is closed to this page, so a later visit will not find it.',
    es: 'Se conserva en esta pestaña, así que no se pierde nada al recargar. Esta página no puede usar el almacenamiento del navegador, así que no estará en otra visita.',
  },
  nowhere: {
    en: 'This browser would not keep it, so after a reload you may have to give it again.',
    es: 'Este navegador no ha permitido conservarlo, así que quizá tengas que volver a cargarlo si recargas.',
  },
};

export const ROLES = {
  theta1: { en: 'Upper angle', es: 'Ángulo superior' },
  theta2: { en: 'Lower angle', es: 'Ángulo inferior' },
  x1: { en: 'Elbow’s x', es: 'x del codo' },
  y1: { en: 'Elbow’s y', es: 'y del codo' },
  x2: { en: 'Tip’s x', es: 'x del extremo' },
  y2: { en: 'Tip’s y', es: 'y del extremo' },
  x0: { en: 'Pivot’s x', es: 'x de la suspensión' },
  y0: { en: 'Pivot’s y', es: 'y de la suspensión' },
};

/** @satisfies {Record<string, import('../../fit/reader/quantities.js').Quantity>} */
// biome-ignore format: a table
export const BARS = {
  l2: { key: 'l2', label: { en: 'Elbow to end', es: 'Del codo al final' }, unit: 'm', range: [0.01, 5] },
  m1: { key: 'm1', label: { en: 'Upper mass', es: 'Masa superior' }, unit: 'kg', range: [0.001, 20] },
  m2: { key: 'm2', label: { en: 'Lower mass', es: 'Masa inferior' }, unit: 'kg', range: [0.001, 20] },
};

/** @type {{ key: 'l1' | 'l2' | 'mu' | 'kappa', symbol: string, unit?: string, meaning: import('../../core/language.js').Text }[]} */
export const NUMBERS = [
  {
    key: 'l1',
    symbol: 'l₁',
    unit: 'm',
    meaning: {
      en: 'The distance from the pivot to the elbow.',
      es: 'La distancia del punto de suspensión al codo.',
    },
  },
  {
    key: 'l2',
    symbol: 'l₂',
    unit: 'm',
    meaning: {
      en: 'The length of a simple pendulum that swings like the lower arm alone: two thirds of a uniform bar.',
      es: 'La longitud de un péndulo simple que oscila como el brazo inferior solo: dos tercios de una barra uniforme.',
    },
  },
  {
    key: 'mu',
    symbol: 'μ',
    meaning: {
      en: 'How strongly the arms drive each other, from 0 to 1. For point masses, the lower one’s share of the total.',
      es: 'Cuánto se arrastran los brazos entre sí, de 0 a 1. Con masas puntuales, la fracción del total que tiene la inferior.',
    },
  },
  {
    key: 'kappa',
    symbol: 'κ',
    meaning: {
      en: 'How much harder gravity turns the upper arm than if all its mass were at the elbow, which gives 1.',
      es: 'Cuánto más hace girar la gravedad al brazo superior que si toda su masa estuviera en el codo, caso en que vale 1.',
    },
  },
];

export const VERDICTS = {
  chaotic: {
    en: 'Without friction, the fitted pendulum’s motion from this start is chaotic, with λ\u00a0=\u00a0{lambda}. So a measurement ten times as precise would make a forecast only about {tenfold} longer. As friction calms the swings, forecasts last longer.',
    es: 'Sin rozamiento, el movimiento del péndulo ajustado desde este inicio es caótico, con λ\u00a0=\u00a0{lambda}. Así que una medida diez veces más precisa solo alargaría la predicción alrededor de {tenfold}. A medida que el rozamiento calma las oscilaciones, las predicciones duran más.',
  },
  regular: {
    en: 'Without friction, the fitted pendulum’s motion from this start is regular: λ\u00a0=\u00a0{lambda}. Its errors grow slowly, and better numbers would give a much longer forecast.',
    es: 'Sin rozamiento, el movimiento del péndulo ajustado desde este inicio es regular: λ\u00a0=\u00a0{lambda}. Sus errores crecen despacio, y unos números mejores darían una predicción mucho más larga.',
  },
  undecided: {
    en: 'Without friction, the fitted pendulum has λ\u00a0=\u00a0{lambda} from this start, which does not settle whether it is chaotic.',
    es: 'Sin rozamiento, el péndulo ajustado tiene λ\u00a0=\u00a0{lambda} desde este inicio, lo que no permite decidir si es caótico.',
  },
};
