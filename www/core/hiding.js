// The effects of the `hide` setting.

/**
 * Expands `hide` with everything that depends on a hidden part or would give a hidden value away,
 * and picks the title, caption and description that suit what is left.
 * @param {import('../entry.js').Entry} entry
 * @param {readonly string[]} asked
 */
export function applyHide({ name, note, params, view: { hideable = {}, alt } }, asked) {
  const hidesValue = params.some(({ key }) => asked.includes(key));
  const revealing = Object.keys(hideable).filter((each) => hideable[each].revealsParams);
  const names = [...asked, ...(hidesValue ? revealing : [])];
  const parts = names.flatMap((name) => hideable[name] ?? []);
  return {
    hide: [...names, ...parts.flatMap(({ alsoHides = [] }) => alsoHides)],
    name: parts.find((part) => part.name)?.name ?? name,
    note: parts.find((part) => part.note)?.note ?? note,
    alt: parts.find((part) => part.alt)?.alt ?? alt,
  };
}
