import { createContext, use } from 'react';
import { present } from '../../../../core/assert.ts';
import type { Choice, MythosEvent, Side, View } from '../../../../games/mythos/public/types.ts';
import type { Asking, Staged } from './offers.ts';

/** The question before the player, and the ways to answer it. */
export interface Controls extends Asking {
  stage(card: Staged | undefined): void;
  /** Holds back a play that needs a warning, until `confirm`. */
  choose(choice: Choice): void;
  confirm(): void;
}

export interface Scene {
  view: View;
  /** The side at the bottom of the screen. */
  near: Side;
  names: string[];
  /** What is being played out, if anything. */
  event?: MythosEvent;
  /** Absent unless the viewer must decide now. */
  controls?: Controls;
  /** Present while the viewer's next question waits behind what is being played out. */
  hurry?(): void;
}

export const SceneContext = createContext<Scene | undefined>(undefined);

export function useScene(): Scene {
  return present(use(SceneContext), 'scene');
}

/** The value of `data-party`, which gives an element its side's colour. */
export function partyOf(side: Side, near: Side): 'near' | 'far' {
  return side === near ? 'near' : 'far';
}
