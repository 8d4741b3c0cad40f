// What follows from a link's `hide`.

/**
 * All that goes with the parts asked for, and the words that describe what is left.
 * @param {import('../entry.js').Entry} entry
 * @param {readonly string[]} asked
 */
export function afterHiding({ name, note, view }, asked) {
  const parts = asked.flatMap((name) => view.hideable?.[name] ?? []);
  return {
    hide: [...asked, ...parts.flatMap(({ takes = [] }) => takes)],
    name: parts.find((part) => part.name)?.name ?? name,
    note: parts.find((part) => part.note)?.note ?? note,
    alt: parts.find((part) => part.alt)?.alt ?? view.alt,
  };
}
