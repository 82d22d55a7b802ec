import { execFileSync } from 'node:child_process';

const SEARCH = `const [folder, word] = process.argv.slice(1);
const holds = (file) => fs.readFileSync(path.join(folder, file), 'latin1').toLowerCase().includes(word);
JSON.stringify(fs.readdirSync(folder).filter(holds))`;

/** Searches bytes, in another process: to close a database's file in this one would give up SQLite's locks on it. */
export function filesHolding(folder, word) {
  return JSON.parse(execFileSync(process.execPath, ['-p', SEARCH, folder, word], { encoding: 'utf8' }));
}
