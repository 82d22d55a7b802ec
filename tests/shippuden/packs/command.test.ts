import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { expect, onTestFinished, test, vi } from 'vitest';
import { InputError } from '../../../src/cli/output.ts';
import { definePack } from '../../../src/cli/pack.ts';

async function pack(...words: string[]) {
  let output = '';
  const keep = (text: unknown) => {
    output += text;
    return true;
  };
  const spies = [
    vi.spyOn(console, 'log').mockImplementation(keep),
    vi.spyOn(process.stdout, 'write').mockImplementation(keep),
  ];
  const program = new Command();
  definePack(program.command('pack'));
  try {
    await program.parseAsync(['pack', ...words], { from: 'user' });
    return { output, status: process.exitCode ?? 0 };
  } finally {
    for (const spy of spies) spy.mockRestore();
    process.exitCode = undefined;
  }
}

function fileWith(text: string) {
  const folder = mkdtempSync(join(tmpdir(), 'shinobi-pack-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'pack.yaml'), text);
  return join(folder, 'pack.yaml');
}

test('what `pack export` prints passes `pack check`', async () => {
  const { output, status } = await pack('check', '--json', fileWith((await pack('export')).output));
  expect(status).toBe(0);
  expect(JSON.parse(output)).toMatchObject({ valid: true, mainDeck: 111, problems: [] });
});

test('a bad pack is a negative verdict, and a missing one is unusable input', async () => {
  const { output, status } = await pack('check', fileWith('format: 1\nname: A\ncards:\n- {name: B, type: Ally}'));
  expect(status).toBe(1);
  expect(output).toContain('pack.yaml:4: B: cost: This is missing.');
  await expect(pack('check', 'no-such-pack.yaml')).rejects.toBeInstanceOf(InputError);
});
