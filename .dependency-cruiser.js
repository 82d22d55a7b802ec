/** Each folder of src/ may import only those before it. See docs/architecture.md. */
const LAYERS = [
  'words',
  'text',
  'core',
  'games',
  'bots',
  'analysis',
  'judge',
  'library',
  'tournaments',
  'seasons',
  'protocol',
  'host',
  'server',
  'web',
  'cli',
];

const folders = (names) => `^src/(${names.join('|')})/`;
const rule = (name, from, to) => ({ name, severity: 'error', from, to });
const PLAYING = '^src/games/mythos/(rules|effects|positions)/';
const ENGINE = '^src/games/[^/]+/(rules|effects|cards|positions)/';

export default {
  forbidden: [
    ...LAYERS.slice(0, -1).map((layer, index) =>
      rule(`${layer}-imports-upward`, { path: folders([layer]) }, { path: folders(LAYERS.slice(index + 1)) }),
    ),
    rule('every-folder-is-a-layer', {}, { path: '^src/', pathNot: folders(LAYERS) }),
    rule('games-stay-apart', { path: '^src/games/([^/]+)/' }, { path: '^src/games/[^/]+/', pathNot: '^src/games/$1/' }),
    rule(
      'game-blind',
      // The contract types every route, a game's own included.
      { path: folders(['bots', 'analysis', 'judge', 'protocol', 'host']), pathNot: '^src/protocol/contract\\.ts$' },
      { path: '^src/games/[^/]+/' },
    ),
    rule('web-and-server-stay-apart', { path: folders(['web']) }, { path: folders(['server']) }),
    rule('runs-in-a-browser', { path: '^src/', pathNot: folders(['server', 'cli']) }, { dependencyTypes: ['core'] }),
    rule('engine-has-no-wording', { path: ENGINE }, { path: '^src/games/[^/]+/wording/' }),
    rule('a-game-reads-its-own-revision', { path: PLAYING }, { path: '^src/games/mythos/cards/catalogue' }),
    // The client is bundled, but everything else loads its packages from the user's install.
    rule('needs-only-dependencies', { path: '^src/', pathNot: folders(['web']) }, { dependencyTypes: ['npm-dev'] }),
    rule('resolves', {}, { couldNotResolve: true, pathNot: '^~icons/' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
