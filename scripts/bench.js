// Runs a benchmark that imports the TypeScript source: node scripts/bench.js FILE [its own arguments]
import { pathToFileURL } from 'node:url';
import { bundleBenchmark } from './bundle.js';

const [entry] = process.argv.splice(2, 1);
await import(pathToFileURL(await bundleBenchmark(entry)).href);
