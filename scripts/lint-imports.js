import { importFaults } from './import-faults.js';

const faults = await importFaults(process.cwd());
for (const { rule, imports } of faults) console.error([`${rule}:`, ...imports].join('\n  '));
console.log(
  faults.length === 0 ? 'No import breaks a rule.' : `Rules broken: ${faults.length}. See docs/architecture.md.`,
);
process.exitCode = faults.length === 0 ? 0 : 1;
