// The article's own script. It runs before the first paint, to choose the language.

import { enableCopying } from './copy.js';
import { enableExercises } from './exercises.js';
import { chooseLanguage, enableLanguageSwitch } from './language-switch.js';
import { enableStopwatch } from './stopwatch.js';

document.documentElement.classList.add('scripted');
chooseLanguage(new URLSearchParams(location.search).get('lang'));

document.addEventListener('DOMContentLoaded', () => {
  enableLanguageSwitch();
  enableExercises();
  enableCopying();
  enableStopwatch();
});
