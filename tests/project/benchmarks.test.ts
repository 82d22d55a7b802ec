import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { bundleBenchmark } from '../../scripts/bundle.js';

const entries = Object.values(manifest.scripts).flatMap((script) => script.match(/(?<=scripts\/bench\.js )\S+/) ?? []);

test.each(entries)('%s still builds against the source', async (entry) => {
  const { status, stderr } = spawnSync(process.execPath, ['--check', await bundleBenchmark(entry)], {
    encoding: 'utf8',
  });

  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});
