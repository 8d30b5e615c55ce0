import { build } from '$service-worker';
import lastResort from '../../error.html?raw';
import { isBoardPath } from './paths';

const TRY_AGAIN = '<a href="">Try again</a>';
/** The board may well open from the offline copy, and an installed app has no Back button. */
const TO_THE_BOARD = '<a href="/">Back to the board</a>';

const content = (link: string): string => `<main>
  <h1>No connection</h1>
  <p>This page will open when you are back online. Changes that you have made are kept.</p>
  ${link}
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
export function noConnection(path: string): Response {
  const page = lastResort
    .replace('<title>', '<title>No connection · ')
    .replace('</style>', `${fontFace('Onest')}${fontFace('Sora')}</style>`)
    .replace(/<main>.*<\/main>/s, content(isBoardPath(path) ? TRY_AGAIN : TO_THE_BOARD));
  const headers = { 'content-type': 'text/html; charset=utf-8' };
  return new Response(page, { status: 503, headers });
}
