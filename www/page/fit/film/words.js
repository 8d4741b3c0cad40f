// The words of fit.html that are about a film.

export const FILM_WORDS = {
  trackingTitle: { en: 'Following the arms', es: 'Siguiendo los brazos' },
  helpTitle: { en: 'Show where the pendulum is', es: 'Indica dónde está el péndulo' },
  title: { en: 'Your film', es: 'Tu vídeo' },
  exampleTitle: { en: 'An example film', es: 'Un vídeo de ejemplo' },
  isExample: {
    en: 'This example is simulated: the lab drew the film, and then tracks it like any other.',
    es: 'Este ejemplo es simulado: el laboratorio dibuja el vídeo y luego lo analiza como cualquier otro.',
  },
  noDecoder: {
    en: 'This may take several minutes, because the page has to step through the film. Browsers keep their fast decoder for HTTPS sites, and a few have none. Keep the page in view.',
    es: 'Puede tardar varios minutos, porque la página tiene que recorrer el vídeo paso a paso. Los navegadores reservan su decodificador rápido para los sitios HTTPS, y algunos no lo tienen. Mantén la página a la vista.',
  },
  notTracked: { en: 'The film has no track yet', es: 'El vídeo aún no tiene seguimiento' },
  cancelled: { en: 'The tracking was cancelled.', es: 'Se ha cancelado el seguimiento.' },
  markOrTrim: { en: 'Mark the joints, or trim', es: 'Marcar los puntos o recortar' },
  close: { en: 'Close', es: 'Cerrar' },
  notKept: {
    en: 'The track was kept, but the film was not. Choose the film again to see the track over it.',
    es: 'El seguimiento se ha conservado, pero el vídeo no. Vuelve a elegirlo para ver el seguimiento sobre él.',
  },
  anotherFilm: {
    en: 'This is not the film whose track was kept, so it gets a track of its own. Undo brings the other back.',
    es: 'Este no es el vídeo cuyo seguimiento se conservó, así que se analiza aparte. Deshacer recupera el otro.',
  },
  chooseAgain: { en: 'Choose the film again', es: 'Volver a elegir el vídeo' },

  trackedAlt: {
    en: 'The film, with a ring on each joint that was found.',
    es: 'El vídeo, con un círculo en cada articulación encontrada.',
  },
  fittedAlt: {
    en: 'The film, with a ring on each joint that was found, and the model drawn over the arms.',
    es: 'El vídeo, con un círculo en cada articulación encontrada y el modelo dibujado sobre los brazos.',
  },
  track: { en: 'track', es: 'seguimiento' },
  model: { en: 'fitted model', es: 'modelo ajustado' },
  forecast: { en: 'forecast', es: 'predicción' },

  forecastFromHere: { en: 'Forecast from here', es: 'Predecir desde aquí' },
  showFit: { en: 'Back to the fit', es: 'Volver al ajuste' },
  forecastHint: {
    en: 'The fitted model is put back on the arms every half swing. A forecast is left to run by itself.',
    es: 'El modelo ajustado se recoloca sobre los brazos cada media oscilación. Una predicción avanza por su cuenta.',
  },
  tooLate: {
    en: 'The motion that was fitted ends before this moment. Go back to forecast it.',
    es: 'El movimiento ajustado acaba antes de este instante. Retrocede para predecirlo.',
  },
  holding: {
    en: 'From {start} on, the equations run with no help from the film. So far both arms are within 10°.',
    es: 'Desde {start}, las ecuaciones avanzan sin ayuda del vídeo. Por ahora, los dos brazos se desvían menos de 10°.',
  },
  failed: {
    en: 'The forecast from {start} held for {horizon}. Then an arm was more than 10° out.',
    es: 'La predicción desde {start} acertó durante {horizon}. Luego un brazo se desvió más de 10°.',
  },
  stillGood: {
    en: 'The forecast from {start} was still within 10° after {horizon}, where the track ends.',
    es: 'La predicción desde {start} seguía a menos de 10° al cabo de {horizon}, cuando acaba el seguimiento.',
  },

  correct: { en: 'Trim, or leave out a frame', es: 'Recortar u omitir un fotograma' },
  previous: { en: 'Previous frame', es: 'Fotograma anterior' },
  next: { en: 'Next frame', es: 'Fotograma siguiente' },
  leaveOut: { en: 'Leave out this frame', es: 'Omitir este fotograma' },
  putBack: { en: 'Put this frame back', es: 'Recuperar este fotograma' },
  startHere: { en: 'Start here', es: 'Empezar aquí' },
  endHere: { en: 'End here', es: 'Acabar aquí' },
  useAll: { en: 'Use every frame', es: 'Usar todos' },
  overTrimmed: {
    en: 'The part that is left after trimming is too short or too calm to fit. Keep at least five seconds of lively swinging, or press “Use every frame”.',
    es: 'La parte que queda tras recortar es demasiado corta o tranquila para ajustarla. Deja al menos cinco segundos de oscilaciones amplias, o pulsa «Usar todos».',
  },
  markByHand: { en: 'Mark the joints', es: 'Marcar los puntos' },

  markerAlt: {
    en: 'The film, in which to mark the pivot, the elbow and the tip',
    es: 'El vídeo, en el que marcar el punto de suspensión, el codo y el extremo',
  },
  byKeyboard: {
    en: 'Arrow keys move a mark, finely with Shift. Enter goes on to the next.',
    es: 'Las flechas mueven una marca, despacio con Mayús. Intro pasa a la siguiente.',
  },
  allMarked: {
    en: 'All three are marked. Drag any that is off its joint.',
    es: 'Ya están los tres. Arrastra el que no esté en su sitio.',
  },
  trackMarked: { en: 'Track from these marks', es: 'Seguir con estas marcas' },
  trackAgain: { en: 'Track again', es: 'Repetir el seguimiento' },
  clearMarks: { en: 'Clear', es: 'Borrar' },
  trackPart: { en: 'Track only a part of the film', es: 'Seguir solo una parte del vídeo' },
  part: { en: 'It will be tracked from {from} to {to}.', es: 'Se seguirá de {from} a {to}.' },
};

/** What to tap, in turn. */
export const JOINTS = [
  {
    en: '1 of 3. In a sharp frame, tap the pivot: the axle that stays still.',
    es: '1 de 3. En un fotograma nítido, toca el punto de suspensión: el eje que no se mueve.',
  },
  {
    en: '2 of 3. Tap the elbow, where the two arms join.',
    es: '2 de 3. Toca el codo, donde se unen los dos brazos.',
  },
  {
    en: '3 of 3. Tap the tip of the lower arm, or the middle of its bob.',
    es: '3 de 3. Toca el extremo del brazo inferior, o el centro de su masa.',
  },
];
