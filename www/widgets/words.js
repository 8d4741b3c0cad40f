// The words of the widgets.

export const WIDGET_WORDS = {
  play: { en: 'Play', es: 'Iniciar' },
  pause: { en: 'Pause', es: 'Pausar' },
  working: { en: 'Working', es: 'Calculando' },
  cancel: { en: 'Cancel', es: 'Cancelar' },

  plotAlt: { en: '{title}: {y} against {x}.', es: '{title}: {y} frente a {x}.' },
  extent: { en: '{name}, from {least} to {most}', es: '{name}, de {least} a {most}' },
  tapToRead: {
    en: 'Choose a point on the plot to read it.',
    es: 'Elige un punto de la gráfica para leerlo.',
  },
  earlier: { en: 'Previous point', es: 'Punto anterior' },
  later: { en: 'Next point', es: 'Punto siguiente' },

  dialect: { en: 'Numbers', es: 'Números' },
  point: { en: '1.5, 2.5 (decimal point)', es: '1.5, 2.5 (punto decimal)' },
  comma: { en: '1,5; 2,5 (decimal comma)', es: '1,5; 2,5 (coma decimal)' },
  noDownload: { en: 'No download? Show it here', es: '¿No se descarga? Mostrarlo aquí' },
  tooLongToShow: {
    en: 'It is too long to show here: the limit is 1 MB. Ask for fewer rows.',
    es: 'Es demasiado largo para mostrarlo aquí: el límite es 1 MB. Pide menos filas.',
  },
};
