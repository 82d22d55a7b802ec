// How a table, in play or in a replay, shows advice.
import type { ReactNode } from 'react';
import type { GameTypes } from '../../../core/rules.ts';
import { richText } from '../../platform/language/rich-text.tsx';
import { PromptLine } from './prompt-line.tsx';
import type { Coaching, Imagined, Scene } from './scene.ts';
import type { TableDefinition } from './table-definition.ts';

/** The scene with the advised moves marked on it, or the imagined one that takes its place. */
export function coached<G extends GameTypes, Asked>(
  scene: Scene<G, Asked>,
  coaching: Coaching | undefined,
  { spotsOf }: Pick<TableDefinition<G, Scene<G>, unknown>, 'spotsOf'>,
): Scene<G, Asked> {
  const { ranked, imagined } = coaching ?? {};
  if (imagined) {
    const { near, names, voice, compact } = scene;
    return { near, names, voice, compact, view: imagined.view, log: imagined.log, isImagined: true };
  }
  const marked = ranked?.map((move) => ({ ...move, spots: spotsOf(move.choice, move.prompt, scene.view) }));
  return { ...scene, marked };
}

interface ImaginedPromptProps<G extends GameTypes, Own extends Scene<G>, Phrase> {
  game: TableDefinition<G, Own, Phrase>;
  scene: Own;
  imagined: Imagined;
}

export function ImaginedPrompt<G extends GameTypes, Own extends Scene<G>, Phrase>({
  game: { Words, lines },
  scene,
  imagined: { latest, guessed },
}: ImaginedPromptProps<G, Own, Phrase>): ReactNode {
  const step = <Words phrase={lines.replayStep(latest, scene)} />;
  return (
    <PromptLine mood="imagined">
      {guessed ? richText('<b>A guess:</b> {step}', { step }) : richText('<b>Imagined:</b> {step}', { step })}
    </PromptLine>
  );
}
