// Measures the room for the sticky stage. CSS alone cannot know about a host's fixed header, which
// ancestor scrolls, or how tall the stage and its hint have turned out.

import { pixelsOf, scrollersOf } from '../widgets/scroll.js';

export { ancestorsOf } from '../widgets/scroll.js';

/** The least height that the controls need under a sticky stage, in ems. */
const MIN_ROOM = 11;

/**
 * The bottom edge of the page's fixed header above this element, or 0.
 * @param {Element} host
 */
function headerOver(host) {
  const { left, width } = host.getBoundingClientRect();
  const bottoms = document
    .elementsFromPoint(left + width / 2, 1)
    .filter((each) => !each.contains(host) && /fixed|sticky/.test(getComputedStyle(each).position))
    .map((each) => each.getBoundingClientRect().bottom);
  return Math.max(0, ...bottoms.filter((bottom) => bottom < innerHeight / 2));
}

/**
 * The height and `scroll-padding` of the box that scrolls around an element, and the height that a
 * header covers.
 * @param {Element} host
 */
function scrollportOf(host) {
  const [box] = scrollersOf(host);
  const height = Math.min(box?.clientHeight ?? Infinity, innerHeight);
  const { scrollPaddingTop } = getComputedStyle(box ?? document.documentElement);
  const padding = pixelsOf(scrollPaddingTop, height);
  return { height, padding, header: Math.max(padding, box ? 0 : headerOver(host)) };
}

/**
 * Sets the CSS variables for the covered heights, and unsticks the stage if it would cover too
 * much.
 * @param {Element} host
 */
export function fitSticky(host) {
  const [figure, scene, stage, caption] = ['figure', '.scene', '.stage', 'figcaption'].map(
    (part) => /** @type {HTMLElement | null} */ (host.shadowRoot?.querySelector(part)),
  );
  if (!figure || !scene?.offsetHeight) return;
  const { height, padding, header } = host.hasAttribute('data-fill')
    ? { height: figure.offsetHeight - (caption?.offsetHeight ?? 0), padding: 0, header: 0 }
    : scrollportOf(host);
  const stacked = scene.clientWidth === scene.closest('.columns')?.clientWidth;
  const wanted = MIN_ROOM * Number.parseFloat(getComputedStyle(figure).fontSize);
  const needed = stacked ? scene.offsetHeight + wanted : (stage?.offsetHeight ?? 0);
  figure.toggleAttribute('data-unstuck', needed > height - header);

  const covers = stacked && getComputedStyle(scene).position === 'sticky';
  const above = header + (covers ? scene.offsetHeight : 0);
  // The browser adds the scroll padding to a scroll margin by itself.
  for (const [name, pixels] of Object.entries({ header, above, hidden: above - padding }))
    figure.style.setProperty(`--${name}`, `${pixels}px`);
}
