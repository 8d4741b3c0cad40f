// The fit's cautions and errors. An error says why there are no numbers, and what to do about it.

import { translate } from '../core/language.js';
import { LabError } from '../core/problems.js';

/** @import { Locale, Text } from '../core/language.js' */

/** @type {(locale: Locale) => (text: Text, placeholders?: Record<string, string>) => string} */
export const translator = (locale) => (text, placeholders) => translate(text, locale, placeholders);

/**
 * @param {keyof typeof REFUSALS} name
 * @param {(locale: Locale) => Record<string, string>} [placeholders]
 * @param {string} [key] The argument at fault, if it is one.
 */
export const refused = (name, placeholders, key = name) =>
  new LabError({
    key,
    message: (locale) => translate(REFUSALS[name], locale, placeholders?.(locale)),
  });

/** @type {(error: LabError, details: Record<string, number>) => LabError} For a page that answers it. */
export function withDetails(error, details) {
  Object.assign(error.problem, details);
  return error;
}

/**
 * @param {keyof typeof CAUTIONS} key
 * @param {(locale: Locale) => Record<string, string>} [placeholders]
 * @returns {import('../core/problems.js').Problem}
 */
export const caution = (key, placeholders) => ({
  key,
  message: (locale) => translate(CAUTIONS[key], locale, placeholders?.(locale)),
});

export const CAUTIONS = {
  leftOut: {
    en: 'The swings from {from} to {to} were left out, because the model follows them much less well. Something may have touched the pendulum or its stand, or the tracking may be poor there.',
    es: 'Se han omitido las oscilaciones de {from} a {to}, porque el modelo las sigue mucho peor. Puede que algo tocara el péndulo o su soporte, o que el seguimiento sea malo en ese tramo.',
  },
  faster: {
    en: 'The swings from {from} to {to} were left out, because they play {ratio} times as fast as the slow part, which was fitted.',
    es: 'Se han omitido las oscilaciones de {from} a {to}, porque van {ratio} veces más rápido que la parte lenta, que es la que se ha ajustado.',
  },
  slowMotion: {
    en: 'From {from} to {to} the swings take {factor} times as long as elsewhere, so that part was taken to be slowed {factor} times. Only that part was fitted, and times are given as they were in life.',
    es: 'De {from} a {to} las oscilaciones duran {factor} veces lo que en el resto, así que esa parte se ha tomado como ralentizada {factor} veces. Solo se ha ajustado esa parte, y los tiempos se dan como fueron en la realidad.',
  },
  slowedByRuler: {
    en: 'The swings take {factor} times as long as they would with the arm that was measured, so the film was taken to be slowed {factor} times.',
    es: 'Las oscilaciones duran {factor} veces lo que durarían con el brazo que se ha medido, así que el vídeo se ha tomado como ralentizado {factor} veces.',
  },
  exchanged: {
    en: 'The later column was taken as the upper arm. In the order of the file, the upper arm would be balanced by a heavy counterweight.',
    es: 'Se ha tomado la columna posterior como brazo superior. En el orden del archivo, el brazo superior estaría equilibrado por un contrapeso grande.',
  },
  counterweight: {
    en: 'These numbers are those of an upper arm with a counterweight, or one that reaches past its pivot. If yours has neither, the two angles may be exchanged: the other way round, the upper arm is {l1} m long.',
    es: 'Estos números son los de un brazo superior con contrapeso, o que se prolonga más allá de su eje. Si el tuyo no es así, puede que los dos ángulos estén intercambiados: en el otro orden, el brazo superior mide {l1} m.',
  },
  standIn: {
    en: 'The lab has no arm whose centre of mass is behind its pivot. So it opens a pendulum that makes the same motion with its arms exchanged, and without friction.',
    es: 'El laboratorio no tiene brazos con el centro de masas detrás de su eje. Por eso abre un péndulo que hace el mismo movimiento con los brazos intercambiados, y sin rozamiento.',
  },
  longArm: {
    en: 'An upper arm of {l1} m is unusually long. If the film is in slow motion, both lengths are too long: check this one with a ruler.',
    es: 'Un brazo superior de {l1} m es más largo de lo habitual. Si el vídeo está a cámara lenta, las dos longitudes son excesivas: comprueba esta con una regla.',
  },
  ruler: {
    en: 'The swings give an upper arm of {l1} m, but the ruler gives {length} m. Check that it measured from axle to axle, and that the clock is right.',
    es: 'Las oscilaciones dan un brazo superior de {l1} m, pero la regla da {length} m. Comprueba que se midió de eje a eje y que el reloj es correcto.',
  },
};

export const VIEW = {
  camera: { en: 'Camera', es: 'Cámara' },
  square: {
    en: 'Square on, to within {most}°.',
    es: 'De frente, con un margen de {most}°.',
  },
  slanted: {
    en: 'About {value}° off square (between {least}° and {most}°). The fit allows for that.',
    es: 'Desviada unos {value}° (entre {least}° y {most}°). El ajuste lo tiene en cuenta.',
  },
};

export const REFUSALS = {
  notARecording: {
    en: 'The recording must be an object of three arrays: { t, theta1, theta2 }.',
    es: 'La grabación debe ser un objeto con tres listas: { t, theta1, theta2 }.',
  },
  notAColumn: {
    en: '{name} must be an array of numbers.',
    es: '{name} debe ser una lista de números.',
  },
  unequal: {
    en: '{name} has {count} values, but t has {rows}. Write NaN for a missed frame.',
    es: '{name} tiene {count} valores, pero t tiene {rows}. Escribe NaN donde falte un fotograma.',
  },
  notAnAngle: {
    en: '{name}[{row}] is “{given}”. It must be a number of radians, or NaN for a missed frame.',
    es: '{name}[{row}] es «{given}». Debe ser un número de radianes, o NaN si falta el fotograma.',
  },
  notATime: {
    en: 't[{row}] is “{given}”. Every time must be a number of seconds.',
    es: 't[{row}] es «{given}». Cada tiempo debe ser un número de segundos.',
  },
  backwards: {
    en: 'The time goes back from {before} to {after}. Put the rows in order, or fit one recording at a time.',
    es: 'El tiempo retrocede de {before} a {after}. Ordena las filas, o ajusta las grabaciones de una en una.',
  },
  notSeconds: {
    en: '{name} must be a number of seconds, not “{given}”.',
    es: '{name} debe ser un número de segundos, no «{given}».',
  },
  noLength: {
    en: 'lengthUncertainty was given with no length.',
    es: 'Se ha indicado lengthUncertainty sin length.',
  },
  emptyStretch: {
    en: 'There is nothing from {from} to {to}: the recording runs from {first} to {last}. Choose a start and a later end within it.',
    es: 'No hay nada de {from} a {to}: la grabación va de {first} a {last}. Elige un inicio y un final posterior dentro de ella.',
  },
  tooManyRows: {
    en: 'This recording has more than a million rows, which is the limit. Keep a few minutes of it, or every tenth row.',
    es: 'Esta grabación supera el límite de un millón de filas. Quédate con unos minutos, o con una fila de cada diez.',
  },
  tooFewSamples: {
    en: 'There are too few samples of free motion to determine the four numbers. Record at least five seconds after letting go, with both arms tracked in most frames.',
    es: 'Hay muy pocas muestras de movimiento libre para determinar los cuatro números. Graba al menos cinco segundos tras soltarlo, con los dos brazos marcados en casi todos los fotogramas.',
  },
  slowFrames: {
    en: 'The arms move too far between samples to be followed: the frame rate is too slow for this pendulum, or the angles are only noise. Track every frame, or film at 60 frames a second or more.',
    es: 'Los brazos se mueven demasiado entre muestras para poder seguirlos: hay pocos fotogramas por segundo para este péndulo, o los ángulos son solo ruido. Marca todos los fotogramas, o graba a 60 por segundo o más.',
  },
  still: {
    en: 'The pendulum is still: its angles hardly change. Check that these are the right columns and times, or record it swinging.',
    es: 'El péndulo está quieto: sus ángulos apenas cambian. Comprueba que las columnas y los tiempos son los correctos, o grábalo oscilando.',
  },
  noise: {
    en: 'These angles look like noise: they jump about, with no swing to follow. Check that these are the right columns, and that the tracker stayed on its marks.',
    es: 'Estos ángulos parecen ruido: saltan sin ninguna oscilación que seguir. Comprueba que las columnas son las correctas y que el seguimiento no perdió las marcas.',
  },
  single: {
    en: 'This moves as a single pendulum: the two arms turn as one, or one of them is still. Check that the elbow turns freely, and that the two angles come from different arms.',
    es: 'Esto se mueve como un péndulo simple: los dos brazos giran como uno solo, o uno de ellos está quieto. Comprueba que el codo gira libremente y que los dos ángulos son de brazos distintos.',
  },
  smallSwings: {
    en: 'These swings are too small or too simple to determine all four numbers. Let it go from higher up, with the elbow bent.',
    es: 'Estas oscilaciones son demasiado pequeñas o simples para determinar los cuatro números. Suéltalo desde más arriba, con el codo doblado.',
  },
  whirling: {
    en: 'The pendulum goes round and round over the top, and that does not determine the four numbers. Record until it swings back and forth, or let it go from rest.',
    es: 'El péndulo da vueltas completas sin parar, y eso no determina los cuatro números. Graba hasta que oscile de un lado a otro, o suéltalo desde el reposo.',
  },
  twoPaces: {
    en: 'The same pendulum moves at two paces: from {from} to {to} its swings take {ratio} times as long as elsewhere. Part of the film is in slow motion, or the camera changed its rate. How many times slower than life is that part? If the rest is at true speed, it is {ratio}.',
    es: 'El mismo péndulo se mueve a dos ritmos: de {from} a {to} sus oscilaciones duran {ratio} veces lo que en el resto. Parte del vídeo está a cámara lenta, o la cámara cambió de velocidad. ¿Cuántas veces más lenta que la realidad es esa parte? Si el resto va a velocidad real, son {ratio}.',
  },
  order: {
    en: 'These angles fit with either column as the upper arm, and the numbers depend on which it is. Is the upper arm in column {one}, or in column {other}?',
    es: 'Estos ángulos se ajustan con cualquiera de las dos columnas como brazo superior, y los números dependen de cuál sea. ¿Está el brazo superior en la columna {one} o en la {other}?',
  },
  unconfirmed: {
    en: 'These swings are too small to confirm the fit, which is an odd one. Check that the second angle is the lower arm’s own, from straight down, and let the pendulum go from higher up.',
    es: 'Estas oscilaciones son demasiado pequeñas para confirmar el ajuste, que resulta extraño. Comprueba que el segundo ángulo es el del brazo inferior, medido desde la vertical hacia abajo, y suelta el péndulo desde más arriba.',
  },
  degrees: {
    en: 'These angles seem to be in degrees, but were taken as radians. Give their unit as degrees, or multiply them by π/180.',
    es: 'Estos ángulos parecen estar en grados, pero se han tomado como radianes. Indica que son grados, o multiplícalos por π/180.',
  },
  misfit: {
    en: 'The model does not describe this motion. Check that both angles are measured from straight down and in the same direction, that the tracker kept to its marks, that the camera did not move, and that nothing touched it or shook its stand.',
    es: 'El modelo no describe este movimiento. Comprueba que los dos ángulos se miden desde la vertical hacia abajo y en el mismo sentido, que el seguimiento no perdió las marcas, que la cámara no se movió y que nada tocó el péndulo ni movió su soporte.',
  },
  swapped: {
    en: 'The two angles seem to be swapped: this way round, the upper arm would need a heavy counterweight. Give the upper arm’s angle first.',
    es: 'Los dos ángulos parecen intercambiados: en este orden, el brazo superior necesitaría un contrapeso grande. Indica primero el ángulo del brazo superior.',
  },
  clock: {
    en: 'The model fits, but only with arms of {l1} and {l2}, and the lab takes 1 cm to 10 m. The clock is probably wrong: times must be seconds, not frame numbers or milliseconds, and slow motion needs its true frame rate.',
    es: 'El modelo se ajusta, pero solo con brazos de {l1} y {l2}, y el laboratorio admite de 1 cm a 10 m. Es probable que el reloj esté mal: los tiempos deben ser segundos, no números de fotograma ni milisegundos, y la cámara lenta necesita sus fotogramas por segundo reales.',
  },
  noWebAssembly: {
    en: 'The fit cannot run, because WebAssembly is missing, too old or forbidden here. Try another browser, or update this one.',
    es: 'No se puede hacer el ajuste porque WebAssembly no está disponible, es antiguo o está prohibido aquí. Prueba con otro navegador o actualiza este.',
  },
};
