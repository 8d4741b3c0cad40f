// Reads and restores the text that is being typed in fields, so that a page can keep it.

/** @import { FieldWidget } from './field.js' */

/** @param {ParentNode} container */
export const fieldsIn = (container) =>
  /** @type {FieldWidget[]} */ ([...container.querySelectorAll('pendulum-lab-field')]);

/** @typedef {{ name: string, text: string, refused: boolean, focused: boolean }} Draft */

/** @type {(container: ParentNode) => Draft[]} The text that is typed and not yet accepted. */
export const draftsIn = (container) =>
  fieldsIn(container).flatMap((each) => {
    const { field, draft } = each;
    if (!draft) return [];
    const [refused, focused] = [draft.refused === draft.text, each.matches(':focus-within')];
    return { name: field.id ?? field.name, text: draft.text, refused, focused };
  });

/** @type {(container: ParentNode, drafts: Draft[]) => void} */
export function restoreDrafts(container, drafts) {
  for (const each of fieldsIn(container)) {
    const draft = drafts.find(({ name }) => name === (each.field.id ?? each.field.name));
    if (draft) each.restore(draft);
  }
}
