// The article's own script. It runs before the first paint, to choose language and theme.

import { Address } from '../address.js';
import { enableLanguageSwitch } from '../language-switch.js';
import { arrive } from './arrival.js';
import { enableCopying } from './copy.js';
import { isReturn, setUpFigures } from './linked-figure.js';
import { keepPairsInStep } from './pairs.js';
import { enablePhrases } from './phrases.js';
import { keepReading, unfoldForPrint } from './reading.js';
import { enableStopwatch } from './stopwatch.js';

const address = new Address();
address.setUpPage();

// This comes after parsing and before the lab's deferred script, so no figure has started.
document.addEventListener(
  'readystatechange',
  () => {
    enableLanguageSwitch();
    setUpFigures(address);
    enablePhrases(address.history);
    // After the phrases, which must know each figure as it was written.
    address.history.keep([...document.querySelectorAll('pendulum-lab')]);
    keepReading(address.history);
    keepPairsInStep();
    unfoldForPrint();
    enableCopying();
    enableStopwatch();
  },
  { once: true },
);
// Last, so that it finds each figure as a link has set it up.
arrive(!location.hash && !address.namesFigure && !isReturn());
