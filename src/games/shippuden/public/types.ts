// The engine's types, as the client may name them.

export type { AttackFrame } from '../effects/frames.ts';
export type { CardType, Count, Step, Zone } from '../effects/vocabulary.ts';
export type { Choice, Reason } from '../rules/choices.ts';
export type { ShippudenEvent } from '../rules/events.ts';
export type { Options, Setup } from '../rules/setup-options.ts';
export type { State } from '../rules/state.ts';
export type { View } from '../rules/view.ts';
