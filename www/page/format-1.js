// Migrates work that was kept in a history entry of format 1. That format identified figures and
// parts of the article by position, so the order that they had in it is recorded here.

/** @import { ArticleState } from './article/reading.js' */
/** @import { Saved, Snapshot } from './history.js' */

/** The figures' ids in the article, and in embed.html, whose one figure has no id. */
const FIGURE_IDS = [
  'classic single twin cloud map energy modes digits notebook section trust minute bars terms'.split(
    ' ',
  ),
  [''],
];

/** The article's sections in order, with how many blocks each had. The header is in no section. */
// biome-ignore format: a table
const BLOCKS = {
  '': 2, look: 3, twins: 1, parting: 8, 'all-at-once': 4, 'all-starts': 7, maths: 13, measuring: 1,
  'small-swings': 4, 'one-more-digit': 9, measure: 4, 'order-ends': 7, trusting: 7, 'minute-two': 4,
  real: 4, built: 7, code: 46, why: 3, source: 13, performance: 5, reading: 4,
};
/** The sections that had a prediction. Each had three choices. */
const PREDICTIONS = ['parting', 'all-starts', 'one-more-digit', 'order-ends', 'trusting'];
const FOLDS = [' 0', 'maths 0'];

/**
 * Its `page` is passed through: each page migrates its own.
 * @param {Omit<Saved, 'figures'> & { figures: any[] }} saved
 * @returns {Saved}
 */
export function migrateEntry({ search, figures, page }) {
  const ids = FIGURE_IDS.find(({ length }) => length === figures.length) ?? [];
  const byId = Object.fromEntries(ids.map((id, i) => [id, migrateFigure(figures[i])]));
  return { format: 2, search, figures: byId, page };
}

/** @type {(figure: any) => Snapshot} */
function migrateFigure({ attributes, work: { calmed, memory, ...work } }) {
  const keptState = structuredClone(memory);
  if (memory.horizon) keptState.horizon = { showReference: memory.horizon.showTruth };
  // Showing everything was a list of all eight names.
  if (memory.share?.choices?.show?.length === 8) keptState.share.choices.show = null;
  // Any time but 0 stood for whichever time the figure was paused at.
  if (memory.share?.choices?.runto) delete keptState.share.choices.runto;
  return { attributes, work: { ...work, pausedForReducedMotion: calmed, keptState } };
}

/** @type {(page: any) => ArticleState | undefined} A state that is already migrated is left alone. */
export function migrateArticle(page) {
  if (typeof page?.chosen[0] !== 'boolean') return page;
  /** @type {(section: string, length: number) => string[]} */
  const keysIn = (section, length) => Array.from({ length }, (_, i) => `${section} ${i}`);
  const blocks = Object.entries(BLOCKS).flatMap(([section, count]) => keysIn(section, count));
  return {
    place: page.place && { block: blocks[page.place.block], top: page.place.top },
    chosen: PREDICTIONS.flatMap((section) => keysIn(section, 3)).filter((_, i) => page.chosen[i]),
    tried: PREDICTIONS.map((section) => `${section} 0`).filter((_, i) => page.tried[i]),
    unfolded: FOLDS.filter((_, i) => page.unfolded[i]),
  };
}
