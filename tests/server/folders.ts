import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export function temporaryFolder() {
  return mkdtempSync(join(tmpdir(), 'shinobi-server-'));
}
