import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { importFaults } from '../../scripts/import-faults.js';

/** The rules broken by a project that has only these imports, each written `from > to` under `src/`. */
async function brokenBy(...imports) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'imports-')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [from, to] of imports.map((each) => each.split(' > '))) {
    const line = `import type { Anything } from './${posix.relative(posix.dirname(from), to)}.ts';\n`;
    for (const [file, text] of [
      [to, ''],
      [from, line],
    ]) {
      const path = join(root, 'src', `${file}.ts`);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text, { flag: 'a' });
    }
  }
  return (await importFaults(root)).map(({ rule }) => rule);
}

test.each([
  ['core-imports-upward', 'core/a > games/b'],
  ['games-stay-apart', 'games/one/a > games/two/b'],
  ['web-and-server-stay-apart', 'web/ui/a > server/b'],
  ['web-platform-imports-upward', 'web/platform/a > web/ui/b'],
  ['web-ui-imports-upward', 'web/ui/a > web/play/b'],
  ['web-play-imports-upward', 'web/play/a > web/features/one/b'],
  ['web-features-imports-upward', 'web/features/one/a > web/games/one/b'],
  ['web-games-imports-upward', 'web/games/one/a > web/app/b'],
  ['every-web-folder-is-a-layer', 'web/app/a > web/helpers/b'],
  ['features-stay-apart', 'web/features/one/deep/a > web/features/two/b'],
  ['client-games-stay-apart', 'web/games/one/a > web/games/two/b'],
  ['only-a-game-imports-an-engine', 'web/features/one/a > games/one/public/types'],
  ['a-game-imports-its-own-engine', 'web/games/one/a > games/two/public/types'],
  ['a-game-imports-its-own-engine', 'server/games/one/a > games/two/b'],
  ['engine-internals-are-private', 'web/games/one/a > games/one/rules/b'],
  ['engine-internals-are-private', 'web/games/one/a > games/one/effects/b'],
  ['app-meets-games-in-the-registry', 'web/app/router > web/games/one/client'],
  ['registry-imports-only-manifests', 'web/app/games > web/games/one/table/b'],
  ['server-games-stay-apart', 'server/games/one/a > server/games/two/b'],
  ['server-is-game-blind', 'server/tables/a > games/one/b'],
  ['server-tables-imports-upward', 'server/tables/a > server/events/b'],
  ['server-tables-imports-upward', 'server/tables/a > server/history/b'],
  ['server-accounts-imports-upward', 'server/accounts/a > server/tables/b'],
  ['server-tables-lobby-imports-upward', 'server/tables/lobby/a > server/tables/sockets/b'],
])('%s refuses %s', async (rule, line) => {
  expect(await brokenBy(line)).toEqual([rule]);
});

test.each([
  ['two neighbours', 'web/ui/one/a > web/ui/two/b', 'web/ui/two/c > web/ui/one/d'],
  ['a folder and its subfolder', 'web/ui/a > web/ui/one/b', 'web/ui/one/c > web/ui/d'],
  ['two folders through their subfolders', 'server/one/x/a > server/two/y/b', 'server/two/z/c > server/one/w/d'],
  ['three folders', 'server/one/a > server/two/b', 'server/two/c > server/three/d', 'server/three/e > server/one/f'],
])('a cycle of %s is refused, once', async (_, ...imports) => {
  expect(await brokenBy(...imports)).toEqual(['no-folder-cycles']);
});

test('imports that follow the layout break no rule', async () => {
  const faults = await brokenBy(
    'web/app/games > web/games/one/client',
    'web/games/one/client > web/games/one/table/a',
    'web/games/one/table/a > games/one/public/types',
    'games/one/public/types > games/one/rules/b',
    'web/games/one/table/a > web/features/one/c',
    'web/features/one/c > web/play/d',
    'web/play/d > games/registry',
    'server/events/e > server/tables/f',
  );
  expect(faults).toEqual([]);
});
