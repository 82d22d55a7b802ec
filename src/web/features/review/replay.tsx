import { type ReactNode, useMemo, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import Bulb from '~icons/game-icons/light-bulb';
import { present } from '../../../core/assert.ts';
import { outcomeOf } from '../../../core/outcome-of.ts';
import { replaySteps, replayView } from '../../../core/replay.ts';
import type { Seat } from '../../../core/rules.ts';
import { excerptOf } from '../../../judge/excerpt.ts';
import { sayName } from '../../../text/placeholder-names.ts';
import { t } from '../../../words/messages.ts';
import { useAction } from '../../platform/api/use-action.ts';
import { ToolButton } from '../../play/table/prompt-line.tsx';
import { ReplayControls } from '../../play/table/replay-controls.tsx';
import { firstPerson } from '../../play/table/replay-table.tsx';
import { TableMenu } from '../../play/table/table-menu.tsx';
import { Button, LinkButton } from '../../ui/kit/button.tsx';
import { Note } from '../../ui/kit/note.tsx';
import { Segmented } from '../../ui/kit/segmented.tsx';
import type { Recorded } from './recorded.ts';
import styles from './review.module.css';
import { useAnalysis } from './use-analysis.tsx';
import { numberIn, usePlaceInAddress } from './use-place.ts';

function SandboxButton({ game, record, step }: Pick<Recorded, 'game' | 'record'> & { step: number }): ReactNode {
  const navigate = useNavigate();
  const open = useAction(async () => {
    const { linkTo } = await import('../../../judge/link.ts');
    await navigate(await linkTo(excerptOf(game.rules, record, step)));
  });
  return (
    <>
      <Button disabled={open.isPending} onClick={() => open.run()}>
        {t('Open in the sandbox')}
      </Button>
      {open.failure && <Note tone="bad">{open.failure}</Note>}
    </>
  );
}

export function Replay({ record, game, screens, links, own }: Recorded & { own?: Seat }): ReactNode {
  const { rules } = game;
  const steps = useMemo(() => replaySteps(record), [record]);
  const outcome = useMemo(() => outcomeOf(game, record), [game, record]);
  const isOver = outcome !== undefined;
  const [search] = useSearchParams();
  const [index, setIndex] = useState(numberIn(search, 'step', steps.length) ?? 0);
  // A game still in play keeps its secrets until the viewer asks for them.
  const usualViewer = isOver ? 'referee' : firstPerson(record.seats);
  const linkedViewer = search.get('seat') === 'referee' ? 'referee' : numberIn(search, 'seat', record.seats.length);
  const [chosen, setChosen] = useState<Seat | 'referee'>(linkedViewer ?? usualViewer);
  const [isAnalysing, setAnalysing] = useState(search.has('analyse'));
  usePlaceInAddress({
    step: index || undefined,
    seat: chosen === usualViewer ? undefined : chosen,
    analyse: isAnalysing ? 1 : undefined,
  });
  const { seat: advised, coaching } = useAnalysis({
    ...{ game, record, screens, steps },
    index: isAnalysing ? index : undefined,
    onlyFor: isOver || chosen === 'referee' ? undefined : chosen,
    onShowAll: () => setChosen('referee'),
  });
  // The table shows what the advice goes by.
  const viewer = advised ?? chosen;
  const seen = useMemo(
    () => steps.map(({ events }) => events.flatMap((event) => rules.eventFor(event, viewer) ?? [])),
    [rules, steps, viewer],
  );
  const step = present(steps[index], 'replay step');
  const knowers = record.seats.map(({ name }, value) => ({ value, label: sayName(name) }));
  const menu = (
    <TableMenu game={game.id}>
      <div className={styles.players}>
        <Segmented<Seat | 'referee'>
          label={t('Whose knowledge to show')}
          options={[{ value: 'referee', label: t('Everything') }, ...knowers]}
          value={viewer}
          onChange={(next) => {
            setChosen(next);
            setAnalysing(false);
          }}
        />
      </div>
      <SandboxButton game={game} record={record} step={index} />
    </TableMenu>
  );
  const controls = (
    <ReplayControls step={index} last={steps.length - 1} onStep={setIndex}>
      <ToolButton label={t('Analyse')} aria-pressed={isAnalysing} onClick={() => setAnalysing(!isAnalysing)}>
        <Bulb aria-hidden color="var(--guide)" />
      </ToolButton>
      {isOver && (
        <LinkButton to={typeof viewer === 'number' ? `${links.review}?seat=${viewer}` : links.review}>
          {t('Review')}
        </LinkButton>
      )}
    </ReplayControls>
  );
  return (
    <screens.ReplayTable
      viewer={viewer}
      record={record}
      view={replayView(rules, step, viewer)}
      own={own}
      log={seen.slice(0, index + 1).flat()}
      latest={seen[index] ?? []}
      outcome={step.result && outcome}
      menu={menu}
      controls={controls}
      coaching={coaching}
    />
  );
}
