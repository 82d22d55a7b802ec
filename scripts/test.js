import { chromiumPath } from './chromium.js';
import { build, npm } from './steps.js';

await build();
process.env.CHROMIUM_PATH = await chromiumPath();
npm(['exec', '--', 'vitest', 'run']);
npm(['exec', '--', 'playwright', 'test']);
