import { mapped } from '../rules/lists.ts';
import { attachmentSteps } from './attachment-steps.ts';
import { characterStep } from './character-steps.ts';
import { controlSteps } from './control-steps.ts';
import { deckSteps } from './deck-steps.ts';
import { handSteps } from './hand-steps.ts';
import { playSteps } from './play-steps.ts';
import { poolSteps } from './pool-steps.ts';
import type { Program } from './program.ts';
import type { StepHandler } from './step.ts';
import type { Step } from './vocabulary.ts';

const handlers = { ...poolSteps, ...handSteps, ...deckSteps, ...attachmentSteps, ...playSteps, ...controlSteps };

function handlerFor(step: Step): StepHandler<Step> {
  return 'target' in step ? characterStep : handlers[step.kind];
}

export function handlerAt(program: Program, step: number): StepHandler<Step> {
  program.handlers ??= mapped(program.steps, handlerFor);
  return program.handlers[step] as StepHandler<Step>;
}
