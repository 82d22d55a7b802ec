// The engine's types, as the client may name them.

export type { Step, Tag } from '../effects/vocabulary.ts';
export type { CharacterId, Deck, Rank, Side } from '../rules/basics.ts';
export type { Choice, ChoiceOf, FaceUpPlay, Prompt } from '../rules/choices.ts';
export type { EventOf, MythosEvent } from '../rules/events.ts';
export type { Foresight } from '../rules/foresight.ts';
export type { Attachment } from '../rules/state.ts';
export type { CardView, CharacterView, Figures, PowerFigure, View } from '../rules/view-types.ts';
