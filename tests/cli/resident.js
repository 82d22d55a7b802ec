// Runs the built command again and again in one process, since loading its packages takes longer than most runs do.
import { pathToFileURL } from 'node:url';

const main = pathToFileURL('dist/cli/main.js');
let runs = 0;
let output;

for (const name of ['stdout', 'stderr']) {
  process[name].setMaxListeners(0).write = (text) => {
    output[name] += text;
    return true;
  };
}

process.on('message', async (words) => {
  output = { stdout: '', stderr: '' };
  process.argv = [process.execPath, main.pathname, ...words];
  process.exitCode = 0;
  await import(`${main}?run=${runs++}`);
  process.send({ status: process.exitCode, ...output });
});
