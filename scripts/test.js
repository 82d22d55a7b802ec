import { chromiumPath } from './chromium.js';
import { build, npm } from './steps.js';

const isSlow = process.argv.includes('--slow');

await build();
process.env.CHROMIUM_PATH = await chromiumPath();
// The build has set NODE_ENV to production, under which components cannot be tested.
const env = { ...process.env, NODE_ENV: 'test' };
npm(['exec', '--', 'vitest', 'run', `--project=${isSlow ? 'slow' : '!slow'}`], { env });
npm(['exec', '--', 'playwright', 'test', `--project=${isSlow ? 'slow' : 'quick'}`]);
