// The messages of the sources and the reader. A refusal names the cause, and then what to do.

import { LabError, problem } from '../../core/problems.js';

/** An error's key tells the page and the command which answer it needs. By default it is its name. */
const KEYS = {
  rate: ['noClock', 'frames'],
  timeUnit: ['whichTimeUnit'],
  timeColumn: ['notAClock', 'clockGoesBack'],
  half: ['onePoint', 'oneAngle', 'noMotion'],
  columns: ['noLinkage', 'bearings', 'whichColumns', 'twoRecordings', 'sameColumn'],
  smallSwings: ['smallArc'],
  second: ['whichSecond'],
  turn: ['counts'],
};

/** @type {(why: keyof typeof REFUSALS, placeholders?: import('../../core/language.js').Placeholders) => LabError} */
export function unreadable(why, placeholders) {
  const [key] = Object.entries(KEYS).find(([, names]) => names.includes(why)) ?? [why];
  return new LabError(problem(REFUSALS[why], placeholders, key));
}

export const PASTED = { en: 'pasted text', es: 'texto pegado' };

export const REFUSALS = {
  video: {
    en: '“{name}” is not an MP4, MOV or WebM film, or its beginning is damaged. Save or convert it as MP4, and give that file.',
    es: '«{name}» no es un vídeo MP4, MOV ni WebM, o tiene dañado el principio. Guárdalo o conviértelo en MP4, y usa ese archivo.',
  },
  photo: {
    en: '“{name}” is a picture, not a film. Film the pendulum for about 20 s as it swings, and choose that film.',
    es: '«{name}» es una imagen, no un vídeo. Graba el péndulo unos 20 s mientras oscila y elige ese vídeo.',
  },
  sound: {
    en: '“{name}” has sound, but no picture. Choose the film itself.',
    es: '«{name}» tiene sonido, pero no imagen. Elige el vídeo.',
  },
  spreadsheet: {
    en: '“{name}” is a kind of spreadsheet that cannot be read here. Save it as .xlsx or CSV, or copy its cells and paste them.',
    es: '«{name}» es un tipo de hoja de cálculo que no se puede leer aquí. Guárdalo como .xlsx o CSV, o copia sus celdas y pégalas.',
  },
  project: {
    en: '“{name}” is a tracking program’s own file. Open it there, and export the data as text or CSV.',
    es: '«{name}» es un archivo propio de un programa de seguimiento. Ábrelo en él y exporta los datos como texto o CSV.',
  },
  damaged: {
    en: '“{name}” cannot be opened: it is damaged, locked with a password, or not the kind of file that its name says. Save it again from its program, or export the numbers as CSV.',
    es: 'No se puede abrir «{name}»: está dañado, protegido con contraseña o no es el tipo de archivo que indica su nombre. Vuelve a guardarlo desde su programa o exporta los números como CSV.',
  },
  noMasses: {
    en: '“{name}” has no point masses with marked steps. In Tracker, make a point mass for the elbow and one for the tip, track them, and save again.',
    es: '«{name}» no tiene masas puntuales con pasos marcados. En Tracker, crea una masa puntual para el codo y otra para el extremo, síguelas y vuelve a guardar.',
  },
  manyTabs: {
    en: '“{name}” holds several of Tracker’s tabs. Save the one that you want as a .trk file, and give that.',
    es: '«{name}» contiene varias pestañas de Tracker. Guarda la que quieras como archivo .trk y usa ese.',
  },
  notText: {
    en: '“{name}” is not a table in plain text. It may be a spreadsheet’s own file, a picture or a video. Save or export the numbers as CSV (UTF-8).',
    es: '«{name}» no es una tabla en texto plano. Puede ser un archivo de hoja de cálculo, una imagen o un vídeo. Guarda o exporta los números como CSV (UTF-8).',
  },
  empty: {
    en: '“{name}” is empty. Export the data again, and check that some columns are selected.',
    es: '«{name}» está vacío. Vuelve a exportar los datos y comprueba que haya columnas seleccionadas.',
  },
  tooLarge: {
    en: '“{name}” is over the limit of 50 MB. Keep one release, and only the columns of the motion.',
    es: '«{name}» supera el límite de 50 MB. Conserva una sola suelta y solo las columnas del movimiento.',
  },
  tooLargeUnpacked: {
    en: '“{name}” is over the limit of 50 MB once it is unpacked. Save or export the numbers as CSV, which is far smaller.',
    es: '«{name}» supera el límite de 50 MB una vez descomprimido. Guarda o exporta los números como CSV, que ocupa mucho menos.',
  },
  longLine: {
    en: '“{name}” has a line too long to be a row of a table. Give each frame a line of its own.',
    es: '«{name}» tiene una línea demasiado larga para ser una fila de una tabla. Pon cada fotograma en una línea.',
  },
  tooManyRows: {
    en: '“{name}” is over the limit of {rows} rows. Keep one release: a minute is plenty.',
    es: '«{name}» supera el límite de {rows} filas. Conserva una sola suelta: con un minuto sobra.',
  },
  tooManyColumns: {
    en: '“{name}” is over the limit of {columns} columns. Give each frame a row of its own, and each quantity a column.',
    es: '«{name}» supera el límite de {columns} columnas. Pon cada fotograma en una fila y cada magnitud en una columna.',
  },
  noNumbers: {
    en: '“{name}” has too few rows of numbers, or none. It needs plain numbers in columns: a row for each frame, over several swings, with the time and either two angles or two points.',
    es: '«{name}» tiene muy pocas filas de números, o ninguna. Necesita números simples en columnas: una fila por fotograma, durante varias oscilaciones, con el tiempo y dos ángulos o dos puntos.',
  },
  twoCommas: {
    en: '“{name}” seems to use commas both for decimals and between columns. Export it again with tabs or semicolons between them.',
    es: '«{name}» parece usar comas tanto para los decimales como entre columnas. Vuelve a exportarlo con tabuladores o punto y coma entre ellas.',
  },
  unread: {
    en: 'In column {column}, {count} cells cannot be read as numbers, such as “{text}” on line {line}. Save them as plain numbers, like -1.25.',
    es: 'En la columna {column} hay {count} celdas que no se pueden leer como números, como «{text}» en la línea {line}. Guárdalas como números simples, por ejemplo -1,25.',
  },
  sameFile: {
    en: 'Those two files are the same. One should have the elbow, and the other the tip.',
    es: 'Esos dos archivos son iguales. Uno debe tener el codo y el otro el extremo.',
  },
  manyTables: {
    en: 'There are too many tables here. Give one recording: a single file, or one for each point.',
    es: 'Aquí hay demasiadas tablas. Usa una sola grabación: un archivo, o uno por cada punto.',
  },
  unequalRows: {
    en: 'The tables have different numbers of rows, and no clock to match them by. Export each with its time or frame number.',
    es: 'Las tablas tienen distinto número de filas y no hay un reloj con el que emparejarlas. Exporta cada una con su tiempo o su número de fotograma.',
  },
  noSharedTimes: {
    en: 'The tables have almost no times in common. Track both points in the same frames of the same video.',
    es: 'Las tablas casi no tienen tiempos en común. Sigue los dos puntos en los mismos fotogramas del mismo vídeo.',
  },

  noClock: {
    en: 'No column is a clock, so each row is taken as a frame. How many frames a second were filmed?',
    es: 'Ninguna columna es un reloj, así que cada fila se toma como un fotograma. ¿Cuántos fotogramas por segundo se grabaron?',
  },
  frames: {
    en: 'Column {column} holds frame numbers, not seconds. How many frames a second were filmed?',
    es: 'La columna {column} contiene números de fotograma, no segundos. ¿Cuántos fotogramas por segundo se grabaron?',
  },
  whichTimeUnit: {
    en: 'Column {column} goes up by {step} each row. Does it count milliseconds, or frames?',
    es: 'La columna {column} aumenta en {step} cada fila. ¿Cuenta milisegundos o fotogramas?',
  },
  notAClock: {
    en: 'Column {column} does not keep rising, so it cannot be the clock. Which column is?',
    es: 'La columna {column} no crece siempre, así que no puede ser el reloj. ¿Cuál lo es?',
  },
  clockGoesBack: {
    en: 'The clock in column {column} goes back on line {line}, from {from} to {to}. Mend that line or, if another run starts there, keep one run in the file.',
    es: 'El reloj de la columna {column} retrocede en la línea {line}, de {from} a {to}. Corrige esa línea o, si ahí empieza otra toma, deja solo una en el archivo.',
  },

  onePoint: {
    en: 'Only one point was tracked here, and both the elbow and the tip are needed. If the other has a file of its own, add that too.',
    es: 'Aquí solo se ha seguido un punto, y hacen falta el codo y el extremo. Si el otro tiene su propio archivo, añádelo también.',
  },
  oneAngle: {
    en: 'Only one column could be an angle, and each arm needs one: a single pendulum cannot be fitted. If the other has a file of its own, add that too.',
    es: 'Solo una columna puede ser un ángulo, y hace falta uno por brazo: no se puede ajustar un péndulo simple. Si el otro tiene su propio archivo, añádelo también.',
  },
  noMotion: {
    en: 'No column holds angles or positions. Export the two angles, or x and y of the elbow and the tip.',
    es: 'Ninguna columna contiene ángulos ni posiciones. Exporta los dos ángulos, o x e y del codo y del extremo.',
  },
  noLinkage: {
    en: 'These points do not move like a double pendulum: none swings on a circle while another keeps its distance from it. They may be still, or noise. Track the elbow itself and a point on the lower arm, with a fixed camera and one scale for x and y.',
    es: 'Estos puntos no se mueven como un péndulo doble: ninguno oscila sobre una circunferencia mientras otro se mantiene a la misma distancia de él. Puede que estén quietos o sean ruido. Sigue el propio codo y un punto del brazo inferior, con la cámara fija y la misma escala en x e y.',
  },
  smallArc: {
    en: 'These swings are too small, or too brief: the elbow’s arc does not show where the pivot is. Let it go from higher up, and track at least five seconds.',
    es: 'Estas oscilaciones son demasiado pequeñas o breves: el arco del codo no muestra dónde está el punto de suspensión. Suéltalo desde más arriba y sigue al menos cinco segundos.',
  },
  whichSecond: {
    en: 'These swings are too small to show how the lower arm’s angle was measured, and the numbers depend on it. Let it go from higher up, or say: is it from the vertical, or from the upper arm?',
    es: 'Estas oscilaciones son demasiado pequeñas para saber cómo se midió el ángulo del brazo inferior, y los números dependen de ello. Suéltalo desde más arriba, o indícalo: ¿desde la vertical o desde el brazo superior?',
  },
  counts: {
    en: 'These angles are whole numbers with no unit, and may be an encoder’s counts. How many make one turn? For degrees, say 360.',
    es: 'Estos ángulos son números enteros sin unidad, y pueden ser pulsos de un codificador. ¿Cuántos hay en una vuelta? Si son grados, indica 360.',
  },
  bearings: {
    en: 'These look like Tracker’s θ, which is measured about the origin: the tip’s θ is not the lower arm’s angle. Export x and y instead. If they really are the arms’ own angles, choose their columns yourself.',
    es: 'Parecen las θ de Tracker, que se miden en torno al origen: la θ del extremo no es el ángulo del brazo inferior. Exporta x e y en su lugar. Si de verdad son los ángulos de los brazos, elige tú sus columnas.',
  },
  whichColumns: {
    en: 'It is not clear which columns hold the motion. Which are the two angles, or the elbow and the tip?',
    es: 'No está claro qué columnas contienen el movimiento. ¿Cuáles son los dos ángulos, o el codo y el extremo?',
  },
  twoRecordings: {
    en: 'There are two recordings here: one in columns {one}, and one in {other}. Which do you mean?',
    es: 'Aquí hay dos grabaciones: una en las columnas {one} y otra en {other}. ¿Cuál quieres usar?',
  },
  sameColumn: {
    en: 'One column has been chosen twice. Each quantity needs its own.',
    es: 'Se ha elegido dos veces la misma columna. Cada magnitud necesita la suya.',
  },
};

export const CAUTIONS = {
  savedAtAnotherRate: {
    en: 'The motion stutters to a steady beat, so a film of {rate} frames a second was saved at {saved}. Each frame is used once, at the time when it was taken.',
    es: 'El movimiento da tirones a un ritmo fijo, así que un vídeo de {rate} fotogramas por segundo se guardó a {saved}. Cada fotograma se usa una vez, en el instante en que se tomó.',
  },
  repeatedRows: {
    en: 'Frames that repeat the time or the picture of the one before were left out: {count} in all.',
    es: 'Se han omitido los fotogramas que repiten el tiempo o la imagen del anterior: {count} en total.',
  },
  skipped: {
    en: 'Cells of column {column} that are not numbers were skipped: {count} in all, starting with “{text}” on line {line}.',
    es: 'Se han omitido las celdas de la columna {column} que no son números: {count} en total, empezando por «{text}» en la línea {line}.',
  },
  scale: {
    en: 'The swings give an upper arm of {fitted} m, but the positions give {tracked} m. Either the clock or the video’s scale is wrong.',
    es: 'Las oscilaciones dan un brazo superior de {fitted} m, pero las posiciones dan {tracked} m. O el reloj o la escala del vídeo están mal.',
  },
};

export const HOW = {
  clock: { en: 'Clock', es: 'Reloj' },
  elbow: { en: 'Elbow', es: 'Codo' },
  tip: { en: 'Tip', es: 'Extremo' },
  pivot: { en: 'Pivot', es: 'Suspensión' },
  direction: { en: 'Direction', es: 'Sentido' },
  upper: { en: 'Upper arm', es: 'Brazo superior' },
  lower: { en: 'Lower arm', es: 'Brazo inferior' },
  stretch: { en: 'Free motion', es: 'Movimiento libre' },

  byColumn: { en: 'Column {column}, in {unit}.', es: 'Columna {column}, en {unit}.' },
  byRows: { en: 'Each row is a frame.', es: 'Cada fila es un fotograma.' },
  rate: {
    en: '{rows} rows, at {rate} frames a second.',
    es: '{rows} filas, a {rate} fotogramas por segundo.',
  },
  overridden: {
    en: '{rows} rows, at {rate} frames a second in place of the file’s {own}.',
    es: '{rows} filas, a {rate} fotogramas por segundo en lugar de los {own} del archivo.',
  },
  point: { en: 'Columns {x} and {y}.', es: 'Columnas {x} y {y}.' },
  centre: {
    en: 'The centre of the elbow’s circle.',
    es: 'El centro de la circunferencia del codo.',
  },
  lengths: {
    en: 'From it to the elbow is {upper}, and on to the tip {lower} ({unit}).',
    es: 'De ahí al codo hay {upper}, y del codo al extremo, {lower} ({unit}).',
  },
  ownUnits: { en: 'in the file’s units', es: 'en las unidades del archivo' },
  counts: { en: 'counts, {turn} to a turn', es: 'pulsos, {turn} por vuelta' },
  hangs: { en: 'It hangs at {zero}°.', es: 'En reposo marca {zero}°.' },
  fromTo: { en: 'From {from} to {to}.', es: 'De {from} a {to}.' },
  among: { en: 'It is one of {count} found.', es: 'Es uno de los {count} tramos encontrados.' },

  clocks: {
    s: { en: 'seconds', es: 'segundos' },
    ms: { en: 'milliseconds', es: 'milisegundos' },
    us: { en: 'microseconds', es: 'microsegundos' },
    ns: { en: 'nanoseconds', es: 'nanosegundos' },
    min: { en: 'minutes', es: 'minutos' },
    frames: { en: 'frames', es: 'fotogramas' },
  },
  units: { deg: { en: 'degrees', es: 'grados' }, rad: { en: 'radians', es: 'radianes' } },
  downs: {
    '-y': { en: 'y points up', es: 'y apunta hacia arriba' },
    '+y': { en: 'y points down', es: 'y apunta hacia abajo' },
    '-x': { en: 'x points up', es: 'x apunta hacia arriba' },
    '+x': { en: 'x points down', es: 'x apunta hacia abajo' },
  },
  seconds: {
    absolute: { en: 'From the vertical', es: 'Desde la vertical' },
    relative: { en: 'From the upper arm', es: 'Desde el brazo superior' },
    'absolute-reversed': {
      en: 'From the vertical, the other way round',
      es: 'Desde la vertical, en sentido contrario',
    },
    'relative-reversed': {
      en: 'From the upper arm, the other way round',
      es: 'Desde el brazo superior, en sentido contrario',
    },
  },
};
