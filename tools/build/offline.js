// offline.html: the article with everything that it would fetch inside it.

import { parseHTML } from 'linkedom';

/** @param {Record<string, string | Buffer>} files The rest of dist/. */
export function buildOffline(files) {
  const { document } = parseHTML(String(files['index.html']));
  const dataUrl = (/** @type {string} */ name, /** @type {string} */ type) =>
    `data:${type};base64,${Buffer.from(files[name]).toString('base64')}`;

  document
    .querySelector('link[rel=icon]')
    ?.setAttribute('href', dataUrl('icon.svg', 'image/svg+xml'));

  const style = document.createElement('style');
  const css = String(files['article.css']);
  style.textContent = css.replace('maths.woff2', dataUrl('maths.woff2', 'font/woff2'));
  document.querySelector('link[rel=stylesheet]')?.replaceWith(style);

  const later = document.querySelector('template')?.querySelectorAll('script[src]') ?? [];
  for (const linked of [...document.querySelectorAll('script[src]'), ...later]) {
    const script = document.createElement('script');
    // esbuild has already escaped any </script in it.
    script.textContent = String(files[linked.getAttribute('src') ?? '']);
    if (linked.hasAttribute('defer')) {
      // The one kind of inline script that waits for the parser. It goes last, as it is large.
      script.setAttribute('type', 'module');
      linked.remove();
      document.body.append(script);
    } else {
      linked.replaceWith(script);
    }
  }

  // It travels alone, so it cannot point at its neighbours.
  for (const link of document.querySelectorAll('a[href]')) {
    const [name] = String(link.getAttribute('href')).split(/[?#]/);
    if (name.endsWith('.html') && name in files) (link.closest('p') ?? link).remove();
  }
  document.querySelector('[property="og:image"]')?.remove();

  const notices = document.createElement('pre');
  notices.id = 'licenses';
  notices.textContent = String(files['licenses.txt']);
  document.querySelector('footer')?.append(notices);
  for (const link of document.querySelectorAll('a[href="licenses.txt"]')) {
    link.setAttribute('href', '#licenses');
  }
  return String(document);
}
