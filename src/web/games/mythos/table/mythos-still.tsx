import { type ReactNode, useMemo } from 'react';
import { voiceOf } from '../../../../core/phrase.ts';
import { SIDES } from '../../../../games/mythos/public/terms.ts';
import type { Mythos } from '../../../../games/mythos/types.ts';
import { logLine } from '../../../../games/mythos/wording/log.ts';
import { phrase } from '../../../../games/mythos/wording/phrase.ts';
import { firstPerson, type StillProps } from '../../../play/client/still.ts';
import { PromptLine } from '../../../play/table/prompt-line.tsx';
import { Sheet } from '../../../play/table/sheet.tsx';
import { Hand } from './hand.tsx';
import { ScoreSheet } from './score-sheet.tsx';
import { Screen } from './screen.tsx';
import { Words } from './words.tsx';

export function MythosStill(props: StillProps<Mythos>): ReactNode {
  const { record, view, log, latest, outcome, menu, caption, controls } = props;
  const { seats } = record;
  const voice = useMemo(() => ({ ...voiceOf(seats), outcome }), [seats, outcome]);
  const [action] = latest;
  const ending = latest.findLast(({ type }) => type === 'roundEnded' || type === 'ended');
  const told = [action, ending === action ? undefined : ending].flatMap((event) =>
    event ? phrase`${logLine(event, voice)} ` : [],
  );
  const prompt = (
    <>
      {caption ?? (
        <PromptLine mood="telling">
          <Words phrase={told} />
        </PromptLine>
      )}
      {controls}
    </>
  );
  const facing = typeof view.viewer === 'number' ? view.viewer : firstPerson(seats);
  const scene = { view, near: SIDES[facing] ?? 0, names: seats.map(({ name }) => name) };
  return (
    <Screen scene={scene} log={log} voice={voice} menu={menu} prompt={prompt} dock={<Hand />}>
      {outcome && (
        <Sheet title="Final score">
          <ScoreSheet log={log} outcome={outcome} voice={voice} />
        </Sheet>
      )}
    </Screen>
  );
}
