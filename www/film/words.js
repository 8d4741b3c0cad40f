// The messages about films. A refusal names the cause, and then what to do.

import { LabError, problem, quoted } from '../core/problems.js';
import { REFUSALS } from '../fit/reader/words.js';

/** @import { Text } from '../core/language.js' */

/** @type {(why: keyof typeof UNUSABLE, name: string, details?: Record<string, string>) => LabError} */
export const unusable = (why, name, details) =>
  new LabError(problem(UNUSABLE[why], { name: quoted(name), ...details }, why));

/** Why a file gives no frames. */
export const UNUSABLE = {
  photo: REFUSALS.photo,
  sound: REFUSALS.sound,
  cutOff: {
    en: '“{name}” is incomplete or damaged: it seems to have been cut off while it was saved or copied. Copy it again from the phone or camera.',
    es: '«{name}» está incompleto o dañado: parece que se cortó al guardarlo o al copiarlo. Vuelve a copiarlo del móvil o de la cámara.',
  },
  damaged: {
    en: '“{name}” is damaged: some of its frames cannot be decoded. Copy it again from the phone or camera.',
    es: '«{name}» está dañado: algunos de sus fotogramas no se pueden descodificar. Vuelve a copiarlo del móvil o de la cámara.',
  },
  codec: {
    en: '“{name}” is encoded as {codec}, which this browser cannot decode. Open this page on the phone that filmed it, or save the film as H.264. To make an iPhone film in H.264, choose Settings, Camera, Formats, Most Compatible.',
    es: '«{name}» está codificado en {codec}, y este navegador no puede descodificarlo. Abre esta página en el móvil que lo grabó, o guarda el vídeo en H.264. Para que un iPhone grabe en H.264, elige Ajustes, Cámara, Formatos, Más compatible.',
  },
  tooLong: {
    en: '“{name}” is longer than ten minutes, which is the limit. Trim it to one release: 20 s of swinging is enough.',
    es: '«{name}» dura más de diez minutos, que es el límite. Recórtalo a una sola suelta: bastan 20 s de oscilaciones.',
  },
  tooLarge: {
    en: '“{name}” has frames of {size} pixels, and the limit is 4K. Film or save it at 1080p, which is plenty.',
    es: '«{name}» tiene fotogramas de {size} píxeles, y el límite es 4K. Grábalo o guárdalo a 1080p, que es de sobra.',
  },
  interrupted: {
    en: 'The browser stopped decoding “{name}” while this page was hidden. Choose it again, and keep the page in view.',
    es: 'El navegador dejó de descodificar «{name}» mientras esta página estaba oculta. Vuelve a elegirlo y mantén la página a la vista.',
  },
  notAlone: {
    en: '“{name}” is a film, and a film is fitted by itself. Give one film at a time, with no other file.',
    es: '«{name}» es un vídeo, y cada vídeo se ajusta por separado. Usa un solo vídeo, sin otros archivos.',
  },
};

/** @type {Record<import('./types.js').TrackRefusalKey, Text>} Why the tracker gave no track. */
export const NOT_TRACKED = {
  shortFilm: {
    en: 'There are under 30 frames to track, which is too few. Film for about 20 s after you let go.',
    es: 'Hay menos de 30 fotogramas que seguir, y son muy pocos. Graba unos 20 s después de soltarlo.',
  },
  nothingMoves: {
    en: 'Nothing moves in this film, or too little to follow. Let the pendulum go from high up, and film it as it swings.',
    es: 'En este vídeo no se mueve nada, o demasiado poco para seguirlo. Suelta el péndulo desde lo alto y grábalo mientras oscila.',
  },
  cameraMoves: {
    en: 'The camera moves too much for the picture to be steadied. Prop the phone up and film again, or use only a part in which it is still.',
    es: 'La cámara se mueve demasiado para estabilizar la imagen. Apoya el móvil y vuelve a grabar, o usa solo una parte en la que esté quieto.',
  },
  oneArm: {
    en: 'Only one arm swings in this film, as in a single pendulum. The fit needs two arms, joined by an elbow that turns freely.',
    es: 'En este vídeo solo oscila un brazo, como en un péndulo simple. El ajuste necesita dos brazos, unidos por un codo que gire libremente.',
  },
  badPoints: {
    en: 'No arms were found at those three points. Mark the pivot, then the elbow, then the tip, in a frame where all three are sharp. If they were right, this may not be two straight arms on a fixed pivot.',
    es: 'No se han encontrado brazos en esos tres puntos. Marca el punto de suspensión, luego el codo y luego el extremo, en un fotograma en el que los tres se vean nítidos. Si estaban bien, puede que no sean dos brazos rectos con un punto de suspensión fijo.',
  },
  noPendulum: {
    en: 'No double pendulum was found: nothing in this film swings as two straight arms on a fixed pivot. If there is one, mark its pivot, elbow and tip.',
    es: 'No se ha encontrado ningún péndulo doble: nada en este vídeo oscila como dos brazos rectos colgados de un punto fijo. Si hay uno, marca su punto de suspensión, su codo y su extremo.',
  },
  lostArms: {
    en: 'Two arms were found, but they were lost in most of the frames. Mark the pivot, the elbow and the tip, or film again in more light and against a plainer wall.',
    es: 'Se han encontrado dos brazos, pero se han perdido en casi todos los fotogramas. Marca el punto de suspensión, el codo y el extremo, o vuelve a grabar con más luz y ante una pared más lisa.',
  },
};

/** Why a track gave no fit, for the keys of the reader's and the fit's refusals. */
export const NOT_FITTED = [
  {
    keys: ['misfit', 'noise', 'swapped', 'degrees', 'columns', 'half'],
    text: {
      en: 'The motion that was tracked is not that of a free double pendulum. Either the track is not on the arms, or something drives, touches or shakes them, or this is another mechanism. If the track is wrong, mark the pivot, the elbow and the tip.',
      es: 'El movimiento que se ha seguido no es el de un péndulo doble libre. O el seguimiento no está sobre los brazos, o algo los impulsa, los toca o los sacude, o se trata de otro mecanismo. Si el seguimiento está mal, marca el punto de suspensión, el codo y el extremo.',
    },
  },
  {
    keys: ['tooFewSamples'],
    text: {
      en: 'Too little of this film shows a double pendulum that swings freely. Film for about 20 s after you let go, with nothing touching or driving the arms.',
      es: 'Muy poco de este vídeo muestra un péndulo doble que oscile libremente. Graba unos 20 s después de soltarlo, sin que nada toque ni impulse los brazos.',
    },
  },
  {
    keys: ['still'],
    text: {
      en: 'The pendulum hardly moves in this film. Let it go from high up, and film it as it swings.',
      es: 'El péndulo apenas se mueve en este vídeo. Suéltalo desde lo alto y grábalo mientras oscila.',
    },
  },
  {
    keys: ['single'],
    text: {
      en: 'This moves as a single pendulum: the two arms turn as one, or one of them is still. Check that the elbow turns freely.',
      es: 'Esto se mueve como un péndulo simple: los dos brazos giran como uno solo, o uno de ellos está quieto. Comprueba que el codo gira libremente.',
    },
  },
  {
    keys: ['smallSwings', 'unconfirmed'],
    text: {
      en: 'These swings are too small or too simple to determine the pendulum’s numbers. Let it go from above the horizontal, with the elbow bent.',
      es: 'Estas oscilaciones son demasiado pequeñas o simples para determinar los números del péndulo. Suéltalo por encima de la horizontal, con el codo doblado.',
    },
  },
  {
    keys: ['slowFrames'],
    text: {
      en: 'The arms move too far from one frame to the next to be followed. Film at 60 frames a second, or in slow motion.',
      es: 'Los brazos se mueven demasiado de un fotograma al siguiente para poder seguirlos. Graba a 60 fotogramas por segundo, o a cámara lenta.',
    },
  },
];

export const HOW = {
  tracking: { en: 'Tracking', es: 'Seguimiento' },
  found: {
    en: 'The track covers {found} of {frames} frames ({size}\u00a0pixels).',
    es: 'Cubre {found} de {frames} fotogramas ({size}\u00a0píxeles).',
  },
  clock: { en: 'Clock', es: 'Reloj' },
  trueSpeed: {
    en: 'The film’s own, at about {own} frames a second.',
    es: 'El del vídeo, a unos {own} fotogramas por segundo.',
  },
  statedSlow: {
    en: 'Slow motion. The file says that it was filmed at {rate} frames a second, so it plays {times} times slower than life.',
    es: 'Cámara lenta. El archivo indica que se grabó a {rate} fotogramas por segundo, así que va {times} veces más lento que la realidad.',
  },
  slow: {
    en: 'Filmed at {rate} frames a second, and played at {own}.',
    es: 'Grabado a {rate} fotogramas por segundo y reproducido a {own}.',
  },
};
