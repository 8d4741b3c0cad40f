// Sets several attributes of a figure together, as when it switches experiment.

/** @typedef {Record<string, string | null>} Attributes Null removes an attribute. */

/** @type {(element: Element, attributes: Attributes) => void} */
export function setAttributes(element, attributes) {
  // Removed first, so that the new experiment never reads the old one's parameters.
  element.removeAttribute('params');
  for (const [name, text] of Object.entries(attributes)) {
    if (text === null) element.removeAttribute(name);
    else element.setAttribute(name, text);
  }
}
