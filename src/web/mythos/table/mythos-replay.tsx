import { type ReactNode, useMemo, useState } from 'react';
import { present } from '../../../core/assert.ts';
import { voiceOf } from '../../../core/phrase.ts';
import type { GameRecord } from '../../../core/record.ts';
import { replaySteps, replayView } from '../../../core/replay.ts';
import { mythos } from '../../../games/mythos/game.ts';
import { eventFor } from '../../../games/mythos/rules/events.ts';
import { SIDES, type Side } from '../../../games/mythos/rules/terms.ts';
import type { Mythos } from '../../../games/mythos/types.ts';
import { logLine } from '../../../games/mythos/wording/log.ts';
import { phrase } from '../../../games/mythos/wording/phrase.ts';
import { Segmented } from '../../design/segmented.tsx';
import { PromptLine } from '../../table/prompt-line.tsx';
import { ReplayControls } from '../../table/replay-controls.tsx';
import { Sheet } from '../../table/sheet.tsx';
import { TableMenu } from '../../table/table-menu.tsx';
import { Hand } from './hand.tsx';
import { ScoreSheet } from './score-sheet.tsx';
import { Screen } from './screen.tsx';
import { Words } from './words.tsx';

export function MythosReplay({ record }: { record: GameRecord<Mythos> }): ReactNode {
  const steps = useMemo(() => replaySteps(record), [record]);
  const voice = useMemo(() => voiceOf(record.seats), [record]);
  const names = record.seats.map(({ name }) => name);
  const firstPerson = SIDES.find((side) => record.seats[side]?.bot === undefined) ?? 0;
  const [index, setIndex] = useState(0);
  // A game still in play keeps its secrets until the viewer asks for them.
  const [viewer, setViewer] = useState<Side | 'referee'>(steps.at(-1)?.result ? 'referee' : firstPerson);

  const step = present(steps[index], 'replay step');
  const log = steps.slice(0, index + 1).flatMap(({ events }) => events.map((event) => eventFor(event, viewer)));
  const [action] = step.events;
  const ending = step.events.findLast(({ type }) => type === 'roundEnded' || type === 'ended');
  const told = [action, ending === action ? undefined : ending].flatMap((event) =>
    event ? phrase`${logLine(eventFor(event, viewer), voice)} ` : [],
  );
  const viewers = [
    { value: 'referee' as const, label: 'Everything' },
    ...SIDES.map((side) => ({ value: side, label: `${names[side]}` })),
  ];
  const menu = (
    <TableMenu>
      <Segmented<Side | 'referee'>
        label="Whose knowledge to show"
        options={viewers}
        value={viewer}
        onChange={setViewer}
      />
    </TableMenu>
  );
  const prompt = (
    <>
      <PromptLine mood="telling">
        <Words phrase={told} />
      </PromptLine>
      <ReplayControls step={index} last={steps.length - 1} onStep={setIndex} />
    </>
  );
  const scene = {
    view: replayView(mythos.rules, step, viewer),
    near: viewer === 'referee' ? firstPerson : viewer,
    names,
  };
  return (
    <Screen scene={scene} log={log} voice={voice} menu={menu} prompt={prompt} dock={<Hand />}>
      {step.result && (
        <Sheet title="Final score">
          <ScoreSheet log={log} result={step.result} voice={voice} />
        </Sheet>
      )}
    </Screen>
  );
}
