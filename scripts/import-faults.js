import { cruise } from 'dependency-cruiser';
import config from '../.dependency-cruiser.js';
import { folderCycles } from './folder-cycles.js';
import { LAYOUT_RULES } from './layout-rules.js';

const WITHOUT_CYCLES = /^src\/(web|server)\//;

/** The imports under `src/` of a project that break a rule, each as the rule's name and the imports concerned. */
export async function importFaults(baseDir) {
  const { output } = await cruise(
    ['src'],
    { ...config.options, baseDir, validate: true, ruleSet: { forbidden: [...config.forbidden, ...LAYOUT_RULES] } },
    config.options.enhancedResolveOptions,
  );
  return [
    ...output.summary.violations.map(({ rule, from, to }) => ({ rule: rule.name, imports: [`${from} → ${to}`] })),
    ...folderCycles(output.modules, WITHOUT_CYCLES).map((imports) => ({ rule: 'no-folder-cycles', imports })),
  ];
}
