// The layout of src/web and src/server, as dependency-cruiser rules. See docs/architecture.md.

/** Each folder of src/web may import only those before it. */
const WEB_LAYERS = ['platform', 'ui', 'play', 'features', 'games', 'app'];
const ANY_ENGINE = '^src/games/[^/]+/';

const web = (...names) => `^src/web/(${names.join('|')})/`;
const server = (...names) => `^src/server/(${names.join('|')})/`;
const rule = (name, from, to) => ({ name, severity: 'error', from, to });
/** No subfolder of `root` imports another. */
const apart = (name, root) =>
  rule(name, { path: `^${root}/([^/]+)/` }, { path: `^${root}/[^/]+/`, pathNot: `^${root}/$1/` });

export const LAYOUT_RULES = [
  ...WEB_LAYERS.slice(0, -1).map((layer, index) =>
    rule(`web-${layer}-imports-upward`, { path: web(layer) }, { path: web(...WEB_LAYERS.slice(index + 1)) }),
  ),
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
  apart('server-games-stay-apart', 'src/server/games'),
  // Events are played in Mythos alone.
  rule('server-is-game-blind', { path: '^src/server/', pathNot: server('games', 'events') }, { path: ANY_ENGINE }),
  rule('tables-know-nothing-of-events', { path: server('tables') }, { path: server('events', 'history') }),
];
