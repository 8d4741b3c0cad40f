// The words of the Share dialog.

export const SHARE_WORDS = {
  share: { en: 'Share', es: 'Compartir' },
  title: { en: 'Share this run', es: 'Compartir esta simulación' },
  close: { en: 'Close', es: 'Cerrar' },

  link: { en: 'Link', es: 'Enlace' },
  linkNote: {
    en: 'It replays this start, digit for digit.',
    es: 'Reproduce estas condiciones iniciales, cifra por cifra.',
  },
  code: { en: 'QR code of the link', es: 'Código QR del enlace' },
  enlarge: { en: 'Enlarge', es: 'Ampliar' },
  shrink: { en: 'Back', es: 'Volver' },
  iframe: { en: 'Iframe code', es: 'Código iframe' },
  iframeNote: {
    en: 'For Moodle, Canvas, Google Sites and slides.',
    es: 'Para Moodle, Canvas, Google Sites y presentaciones.',
  },
  script: { en: 'Script code', es: 'Código con script' },
  scriptNote: {
    en: 'For pages that may carry scripts.',
    es: 'Para páginas que admiten scripts.',
  },
  offline: { en: 'Offline file', es: 'Archivo sin conexión' },
  offlineNote: {
    en: 'The whole article in one file. If no download starts, open this address and save the page.',
    es: 'Todo el artículo en un solo archivo. Si no se descarga, abre esta dirección y guarda la página.',
  },
  download: { en: 'Download', es: 'Descargar' },
  copy: { en: 'Copy', es: 'Copiar' },
  copied: { en: 'Copied.', es: 'Copiado.' },
  selected: {
    en: 'The clipboard is blocked here. The text is selected: copy it yourself.',
    es: 'Aquí el portapapeles está bloqueado. El texto está seleccionado: cópialo tú.',
  },

  folder: { en: 'Address of the lab', es: 'Dirección del laboratorio' },
  local: {
    en: 'Other devices cannot open this yet. Put the lab’s folder on a website, and give its address here.',
    es: 'Otros dispositivos aún no pueden abrir esto. Sube la carpeta del laboratorio a un sitio web y escribe aquí su dirección.',
  },
  noFolder: {
    en: 'The embed codes need the address at which the lab’s folder is published. Until you give it, they show an example.',
    es: 'Los códigos necesitan la dirección en la que está publicada la carpeta del laboratorio. Hasta que la escribas, muestran un ejemplo.',
  },
  example: {
    en: 'Only an example: example.org has no lab. Give the address of the lab above.',
    es: 'Es solo un ejemplo: en example.org no hay ningún laboratorio. Escribe arriba su dirección.',
  },
  badFolder: {
    en: 'Give a web address of up to 500 characters, such as https://example.org/lab/. The last good one stays.',
    es: 'Escribe una dirección web de hasta 500 caracteres, como https://example.org/lab/. Se mantiene la última válida.',
  },

  language: { en: 'Language', es: 'Idioma' },
  readersOwn: { en: 'The reader’s', es: 'El del lector' },
  theme: { en: 'Theme', es: 'Tema' },
  light: { en: 'Light', es: 'Claro' },
  dark: { en: 'Dark', es: 'Oscuro' },
  paused: { en: 'Start paused', es: 'Empezar en pausa' },
  show: { en: 'Show', es: 'Mostrar' },
  transport: { en: 'Play controls', es: 'Controles de reproducción' },
  params: { en: 'Sliders', es: 'Deslizadores' },
  readouts: { en: 'Readouts', es: 'Lecturas' },
  export: { en: 'Export', es: 'Exportar' },
  lock: { en: 'Lock', es: 'Bloquear' },
  hide: { en: 'Hide a value or a part', es: 'Ocultar un valor o una parte' },
  caption: { en: 'Caption', es: 'Pie de figura' },
  overlay: { en: 'Performance button', es: 'Botón de rendimiento' },
  hints: { en: 'Hints under the stage', es: 'Indicaciones de uso' },
  obfuscated: {
    en: 'Students get a field that checks their answer. In the link the value is veiled, not secret: a determined student can decode it.',
    es: 'El alumnado tendrá un campo que comprueba su respuesta. En el enlace el valor va velado, pero no es secreto: con empeño se puede descifrar.',
  },
  canBeUnlocked: {
    en: 'Students can undo a lock from their own Share button.',
    es: 'El alumnado puede quitar un bloqueo desde su propio botón Compartir.',
  },
  withhold: { en: 'Withhold Share', es: 'Retirar Compartir' },
  withheld: {
    en: 'Students get no Share button with which to undo a lock.',
    es: 'El alumnado no tendrá un botón Compartir con el que quitar un bloqueo.',
  },
  still: {
    en: 'Paused and with no play controls, it is a still picture.',
    es: 'En pausa y sin controles de reproducción, es una imagen fija.',
  },
  plotNeeds: {
    en: 'The plot “{plot}” cannot be shown with “{part}” hidden.',
    es: 'La gráfica «{plot}» no se puede mostrar si se oculta «{part}».',
  },
  partings: { en: 'Table of parting times', es: 'Tabla de tiempos de separación' },
  runto: { en: 'Open at {time}', es: 'Abrir a los {time}' },
  loop: { en: 'Loop at', es: 'Repetir a los' },
  open: { en: 'Instrument to open', es: 'Instrumento abierto' },
  none: { en: 'None', es: 'Ninguno' },
  plot: { en: 'Plot', es: 'Gráfica' },
  all: { en: 'Everything', es: 'Todo' },
  preview: { en: 'Preview', es: 'Vista previa' },
};
