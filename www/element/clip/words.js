// The words of the Clip instrument.

export const CLIP_WORDS = {
  clip: { en: 'Clip', es: 'Clip' },
  save: { en: 'Save clip', es: 'Guardar clip' },
  from: { en: 'From', es: 'Desde' },
  to: { en: 'To', es: 'Hasta' },
  format: { en: 'Format', es: 'Formato' },
  gif: { en: 'GIF, which loops', es: 'GIF, en bucle' },
  video: { en: 'Video (MP4)', es: 'Vídeo (MP4)' },
  length: {
    en: 'At the playback speed of {speed}, it will last {length}.',
    es: 'A la velocidad de reproducción de {speed}, durará {length}.',
  },
  period: {
    en: 'It shows one whole period, so it loops without a seam.',
    es: 'Muestra un periodo completo, así que se repite sin saltos.',
  },
  backwards: {
    en: 'A clip must end after it starts.',
    es: 'Un clip debe terminar después de empezar.',
  },
  noEncoder: {
    en: 'This browser cannot make a video. Choose GIF instead.',
    es: 'Este navegador no puede crear un vídeo. Elige GIF.',
  },
  tooLong: {
    en: 'A clip can last at most {most}\u00a0s. Choose closer times, or a higher playback speed.',
    es: 'Un clip puede durar como máximo {most}\u00a0s. Elige tiempos más próximos, o una velocidad de reproducción mayor.',
  },
};
