// The effects of the `hide` setting.

/**
 * Expands `hide` with everything that depends on the hidden parts, and picks the title, caption and
 * description that suit what is left.
 * @param {import('../entry.js').Entry} entry
 * @param {readonly string[]} asked
 */
export function applyHide({ name, note, view }, asked) {
  const parts = asked.flatMap((name) => view.hideable?.[name] ?? []);
  return {
    hide: [...asked, ...parts.flatMap(({ alsoHides = [] }) => alsoHides)],
    name: parts.find((part) => part.name)?.name ?? name,
    note: parts.find((part) => part.note)?.note ?? note,
    alt: parts.find((part) => part.alt)?.alt ?? view.alt,
  };
}
