import { type ReactNode, useMemo, useState } from 'react';
import { present } from '../../../core/assert.ts';
import { voiceOf } from '../../../core/phrase.ts';
import type { GameRecord } from '../../../core/record.ts';
import { replaySteps, replayView } from '../../../core/replay.ts';
import type { Seat } from '../../../core/rules.ts';
import { eventFor } from '../../../games/shippuden/rules/events.ts';
import { rules } from '../../../games/shippuden/rules/rules.ts';
import type { Shippuden } from '../../../games/shippuden/types.ts';
import { linesOf, logLine } from '../../../games/shippuden/wording/log.ts';
import { Segmented } from '../../design/segmented.tsx';
import { PromptLine } from '../../table/prompt-line.tsx';
import { ReplayControls } from '../../table/replay-controls.tsx';
import { Sheet } from '../../table/sheet.tsx';
import { TableMenu } from '../../table/table-menu.tsx';
import { Hand } from './hand.tsx';
import { ScoreSheet } from './score-sheet.tsx';
import styles from './screen.module.css';
import { Screen } from './screen.tsx';
import { useStory } from './use-story.ts';
import { Words } from './words.tsx';

export function ShippudenReplay({ record }: { record: GameRecord<Shippuden> }): ReactNode {
  const { seats, opening } = record;
  const { packs } = opening.position;
  const steps = useMemo(() => replaySteps(record), [record]);
  const [index, setIndex] = useState(0);
  const firstPerson = Math.max(
    0,
    seats.findIndex(({ bot }) => bot === undefined),
  );
  // A game still in play keeps its secrets until the viewer asks for them.
  const [viewer, setViewer] = useState<Seat | 'referee'>(steps.at(-1)?.result ? 'referee' : firstPerson);
  const seen = useMemo(
    () => steps.map(({ events }) => events.map((event) => eventFor(event, viewer))),
    [steps, viewer],
  );
  const voice = useMemo(() => voiceOf(seats), [seats]);
  const story = useStory(seats, voice, packs, seen.slice(0, index + 1).flat());

  const step = present(steps[index], 'replay step');
  const view = { ...replayView(rules, step, viewer), packs };
  const told = linesOf(seen[index] ?? [], story.teller);
  const headline = told.findLast(([{ type }]) => type === 'ended' || type === 'turnBegan') ?? told[0];
  const knowers = [...seats.entries()].map(([value, { name }]) => ({ value, label: name }));
  return (
    <Screen
      scene={{ ...story, view, near: viewer === 'referee' ? view.turn.seat : viewer }}
      dock={<Hand />}
      menu={
        <TableMenu>
          <div className={styles.knowers}>
            <Segmented<Seat | 'referee'>
              label="Whose knowledge to show"
              options={[{ value: 'referee', label: 'Everything' }, ...knowers]}
              value={viewer}
              onChange={setViewer}
            />
          </div>
        </TableMenu>
      }
      prompt={
        <>
          <PromptLine mood="telling">{headline && <Words phrase={logLine(headline, story.teller)} />}</PromptLine>
          <ReplayControls step={index} last={steps.length - 1} onStep={setIndex} />
        </>
      }
    >
      {step.result && (
        <Sheet title="Final count">
          <ScoreSheet result={step.result} />
        </Sheet>
      )}
    </Screen>
  );
}
