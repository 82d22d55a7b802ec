import { chromiumPath } from './chromium.js';
import { build, npm } from './steps.js';

const isSlow = process.argv.includes('--slow');

await build();
process.env.CHROMIUM_PATH = await chromiumPath();
npm(['exec', '--', 'vitest', 'run', `--project=${isSlow ? 'slow' : '!slow'}`]);
npm(['exec', '--', 'playwright', 'test', `--project=${isSlow ? 'slow' : 'quick'}`]);
