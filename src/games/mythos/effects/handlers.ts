import { attachmentSteps } from './attachment-steps.ts';
import { characterStep } from './character-steps.ts';
import { controlSteps } from './control-steps.ts';
import { deckSteps } from './deck-steps.ts';
import { handSteps } from './hand-steps.ts';
import { playSteps } from './play-steps.ts';
import { poolSteps } from './pool-steps.ts';
import type { StepHandler } from './step.ts';
import type { Step } from './vocabulary.ts';

const handlers = { ...poolSteps, ...handSteps, ...deckSteps, ...attachmentSteps, ...playSteps, ...controlSteps };

export function handlerFor(step: Step): StepHandler<Step> {
  return 'target' in step ? characterStep : handlers[step.kind];
}
