import { type ReactNode, useMemo } from 'react';
import { voiceOf } from '../../../../core/phrase.ts';
import type { Shippuden } from '../../../../games/shippuden/types.ts';
import { linesOf, logLine } from '../../../../games/shippuden/wording/log.ts';
import type { StillProps } from '../../../play/client/still.ts';
import { PromptLine } from '../../../play/table/prompt-line.tsx';
import { Sheet } from '../../../play/table/sheet.tsx';
import { Hand } from './hand.tsx';
import { ScoreSheet } from './score-sheet.tsx';
import { Screen } from './screen.tsx';
import { useStory } from './use-story.ts';
import { Words } from './words.tsx';

export function ShippudenStill(props: StillProps<Shippuden>): ReactNode {
  const { record, view, log, latest, outcome, menu, caption, controls } = props;
  const { seats, opening } = record;
  // Each step has its own copy of the packs, from which the box would be built again.
  const { packs } = opening.position;
  const voice = useMemo(() => ({ ...voiceOf(seats), outcome }), [seats, outcome]);
  const story = useStory(seats, voice, opening.position, log);
  const told = linesOf(latest, story.teller);
  const headline = told.findLast(([{ type }]) => type === 'ended' || type === 'turnBegan') ?? told[0];
  const near = typeof view.viewer === 'number' ? view.viewer : view.turn.seat;
  return (
    <Screen
      scene={{ ...story, view: { ...view, packs }, near }}
      dock={<Hand />}
      menu={menu}
      prompt={
        <>
          {caption ?? (
            <PromptLine mood="telling">{headline && <Words phrase={logLine(headline, story.teller)} />}</PromptLine>
          )}
          {controls}
        </>
      }
    >
      {outcome && (
        <Sheet title="Final count">
          <ScoreSheet outcome={outcome} />
        </Sheet>
      )}
    </Screen>
  );
}
