// The order in which the article comes alive. On a slow phone the first pendulum should move soon,
// so the other figures, their script and the layout of the sections all wait for it.

/** @type {(target: EventTarget, type: string) => Promise<unknown>} */
const next = (target, type) =>
  new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
const frame = () => new Promise(requestAnimationFrame);

/** @param {boolean} isAtTop Any other place in the article needs all that is above it at once. */
export async function arrive(isAtTop) {
  const root = document.documentElement;
  root.classList.toggle('arriving', isAtTop);
  await next(document, 'readystatechange');

  const waitsFor = isAtTop ? firstMotion().then(runFiguresScript) : runFiguresScript();
  for (const figure of document.querySelectorAll('[data-focus]'))
    Object.assign(figure, { waitsFor });
  if (!isAtTop) return;

  // Laying out the whole article at once would freeze a phone.
  await waitsFor;
  for (const section of document.querySelectorAll('section')) {
    await frame();
    section.classList.add('laid-out');
  }
  root.classList.remove('arriving');
}

async function firstMotion() {
  await next(window, 'load');
  await Promise.allSettled([document.querySelector('pendulum-lab')?.ready]);
  // A hidden tab has no frames.
  for (let count = 0; count < 3 && !document.hidden; count++) await frame();
}

/** If it cannot be fetched, the figures start all the same, with all their controls. */
function runFiguresScript() {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById('figures-script'));
  const script = /** @type {HTMLScriptElement} */ (
    document.importNode(template.content, true).firstElementChild
  );
  document.head.append(script);
  // In offline.html it is inline, and so has run already.
  return script.src && Promise.race([next(script, 'load'), next(script, 'error')]);
}
