// The layout of src/web and src/server, as dependency-cruiser rules. See docs/architecture.md.

const WEB_LAYERS = ['platform', 'ui', 'play', 'features', 'games', 'app'];
const SERVER_LAYERS = [
  'storage',
  'base',
  'games',
  'http',
  'accounts',
  'alerts',
  'tables',
  'history',
  'events',
  'clubs',
  'people',
  'seasons',
  'migrations',
  'operations',
];
const TABLES_LAYERS = ['common', 'storage', 'hosting', 'lobby', 'sockets', 'jobs'];
const ANY_ENGINE = '^src/games/[^/]+/';

const inside =
  (root) =>
  (...names) =>
    `^src/${root}/(${names.join('|')})/`;
const web = inside('web');
const server = inside('server');
const rule = (name, from, to) => ({ name, severity: 'error', from, to });
/** No subfolder of `root` imports another. */
const apart = (name, root) =>
  rule(name, { path: `^${root}/([^/]+)/` }, { path: `^${root}/[^/]+/`, pathNot: `^${root}/$1/` });

/** Each of these folders of `src/<root>` may import only those before it. */
function layered(root, layers) {
  const folders = inside(root);
  return layers
    .slice(0, -1)
    .map((layer, index) =>
      rule(
        `${root}/${layer}-imports-upward`.replaceAll('/', '-'),
        { path: folders(layer) },
        { path: folders(...layers.slice(index + 1)) },
      ),
    );
}

export const LAYOUT_RULES = [
  ...layered('web', WEB_LAYERS),
  rule('every-web-folder-is-a-layer', {}, { path: '^src/web/[^/]+/', pathNot: web(...WEB_LAYERS) }),
  apart('features-stay-apart', 'src/web/features'),
  apart('client-games-stay-apart', 'src/web/games'),
  rule('only-a-game-imports-an-engine', { path: '^src/web/', pathNot: web('games') }, { path: ANY_ENGINE }),
  rule(
    'a-game-imports-its-own-engine',
    { path: '^src/(?:web|server)/games/([^/]+)/' },
    { path: ANY_ENGINE, pathNot: '^src/games/$1/' },
  ),
  rule('engine-internals-are-private', { path: '^src/web/' }, { path: '^src/games/[^/]+/(rules|effects)/' }),
  rule(
    'app-meets-games-in-the-registry',
    { path: '^src/web/(app/|main)', pathNot: '^src/web/app/games[.]ts$' },
    { path: web('games') },
  ),
  rule(
    'registry-imports-only-manifests',
    { path: '^src/web/app/games[.]ts$' },
    { path: web('games'), pathNot: '/client[.]ts$' },
  ),
  ...layered('server', SERVER_LAYERS),
  ...layered('server/tables', TABLES_LAYERS),
  apart('server-games-stay-apart', 'src/server/games'),
  // Events are played in Mythos alone.
  rule('server-is-game-blind', { path: '^src/server/', pathNot: server('games', 'events') }, { path: ANY_ENGINE }),
];
