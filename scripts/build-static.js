import { buildStatic } from './steps.js';

await buildStatic();
