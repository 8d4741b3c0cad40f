// Laying out the whole article at once would freeze a phone, so it is done one section a frame.

/** Only for a reader who starts at the top, since any other position needs all that is above it. */
export function layOutGradually() {
  const root = document.documentElement;
  root.classList.add('arriving');
  addEventListener('load', async () => {
    // The first pendulum should be moving before this work competes with it.
    await Promise.allSettled([document.querySelector('pendulum-lab')?.ready]);
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);

    for (const section of document.querySelectorAll('section')) {
      await new Promise(requestAnimationFrame);
      section.classList.add('laid-out');
    }
    root.classList.remove('arriving');
  });
}
