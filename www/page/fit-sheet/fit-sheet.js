// fit-sheet.html works as the worksheet does. Its address is in words too, to type on a computer.

import '../worksheet/worksheet.js';

document.addEventListener('DOMContentLoaded', () => {
  const link = /** @type {HTMLAnchorElement} */ (document.querySelector('.launch'));
  const write = () => {
    for (const place of document.querySelectorAll('.address')) place.textContent = link.href;
  };
  new MutationObserver(write).observe(link, { attributeFilter: ['href'] });
  write();
});
