// Left alone, the bundler gives every module that the board shares with a dialog a file of its
// own: some forty requests before the board is live. These groups make that a handful.

const NAMES = ['base', 'board'];
const EVERY_PAGE = /\/routes\/\+(layout|error)\.svelte$|\/kit\/src\/runtime\/client\/entry\.js$/;
const AUTH = /\/routes\/\(auth\)\/.*\+page\.svelte$/;
const BOARD = /\/routes\/\(team\)\/(\(board\)\/)?\+(layout|error)\.svelte$/;

/** @typedef {{ getModuleInfo(id: string): { importers: readonly string[] } | null }} Graph */

/**
 * Whether a module is among the static imports, however deep, of one that matches `page`.
 * @param {string} id
 * @param {RegExp} page
 * @param {Graph} graph
 * @returns {boolean}
 */
function isNeededBy(id, page, graph) {
  const reached = new Set([id]);
  for (const module of reached) {
    if (page.test(module)) return true;
    for (const importer of graph.getModuleInfo(module)?.importers ?? []) reached.add(importer);
  }
  return false;
}

/**
 * The chunk that a browser module goes in, or null to leave it to the bundler.
 * @param {string} id
 * @param {Graph} graph
 * @returns {'base' | 'board' | null}
 */
function chunkFor(id, graph) {
  if (isNeededBy(id, EVERY_PAGE, graph)) return 'base';
  if (!isNeededBy(id, BOARD, graph)) return null;
  return isNeededBy(id, AUTH, graph) ? 'base' : 'board';
}

/** A group also takes what its modules import, so the shared one chooses first. */
const GROUPS = NAMES.map((chunk, index) => ({
  priority: 2 - index,
  /** @type {(id: string, graph: Graph) => string | null} */
  name: (id, graph) => (chunkFor(id, graph) === chunk ? chunk : null),
}));

/** @type {import('vite').Plugin} */
export const firstScreenChunks = {
  name: 'first-screen-chunks',
  applyToEnvironment: ({ config }) => config.consumer === 'client',
  outputOptions: (options) => ({ ...options, codeSplitting: { groups: GROUPS } }),
  // The hint has Chromium compile these files on another thread as they arrive, not function by
  // function while hydrating. That takes over a third off hydration: 0.15 s on a slow device.
  generateBundle: {
    // It counts only on the first line, which Vite takes from a banner.
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk' || !NAMES.includes(file.name)) continue;
        file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};
