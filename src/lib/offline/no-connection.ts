import { build } from '$service-worker';
import lastResort from '../../error.html?raw';

const CONTENT = `<main>
  <h1>No connection</h1>
  <p>This page will open when you are back online. Changes that you have made are kept.</p>
  <a href="">Try again</a>
</main>
<script>
  // A browser may say that it is online before Tack can be reached, or all along.
  const retry = () => fetch('/health').then(({ ok }) => ok && location.reload(), () => {});
  addEventListener('online', retry);
  setInterval(retry, 5000);
</script>`;

/** The fonts come from the stored release, as all built files do. */
function fontFace(family: string): string {
  const path = build.find((file) => RegExp(`${family}-latin-\\w+-normal`, 'i').test(file));
  return `@font-face { font-family: ${family}; font-weight: 100 900; src: url(${path}) }`;
}

/** For a page that neither the network nor the offline copy can give. */
export function noConnection(): Response {
  const page = lastResort
    .replace('<title>', '<title>No connection · ')
    .replace('</style>', `${fontFace('Onest')}${fontFace('Sora')}</style>`)
    .replace(/<main>.*<\/main>/s, CONTENT);
  const headers = { 'content-type': 'text/html; charset=utf-8' };
  return new Response(page, { status: 503, headers });
}
