import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { perform } from '../../../core/action.ts';
import type { Scenario } from '../../../core/notation.ts';
import { explain, questionsAt } from '../../../judge/explanation.ts';
import { revisionNote } from '../../../judge/position-file.ts';
import { t } from '../../../words/messages.ts';
import { clientOf } from '../../play/client/registry.ts';
import { useHint } from '../../play/hint/use-hint.tsx';
import { useCompact } from '../../play/table/use-compact.ts';
import { Button, IconButton } from '../../ui/kit/button.tsx';
import { Dialog } from '../../ui/kit/dialog.tsx';
import { Glyph } from '../../ui/kit/glyph.tsx';
import { useUndoKeys } from '../../ui/kit/use-undo-history.ts';
import { Loading, TabTitle } from '../../ui/page/page.tsx';
import { ExplanationList } from './explanation-list.tsx';
import { type JudgesTable, type Line, openJudgesTable } from './judges-table.ts';
import styles from './play.module.css';
import type { Workbench } from './workbench.ts';

interface PlayProps {
  bench: Workbench;
  scenario: Scenario;
  share: ReactNode;
  onMoves(moves: Scenario['moves']): void;
  /** With a position, the layout starts again from that one. */
  onLayout(position?: Scenario['position']): void;
  /** Above the explanation. */
  children: ReactNode;
}

interface Opened {
  /** What the table started from. */
  position: Scenario['position'];
  table: JudgesTable;
}

function Seated({ line, table, ...props }: PlayProps & { line: Line; table: JudgesTable }): ReactNode {
  const { bench, scenario, share, onLayout, children } = props;
  const { id, game, notation, screens } = bench;
  const { position, title = t('{game} sandbox', { game: clientOf(id).title }) } = scenario;
  const { moves, at } = line;
  const [reading, setReading] = useState(false);
  const [opening] = useState(line);
  const connect = useMemo(() => () => table.connection, [table]);
  const { steps } = useMemo(() => explain(game, notation, { position, moves }), [game, notation, position, moves]);
  const state = useMemo(() => {
    const reached = game.rules.fromPosition(position);
    for (const move of moves.slice(0, at)) perform(game.rules, reached, move);
    return reached;
  }, [game, position, moves, at]);
  const pending = questionsAt(game, notation, state);
  const hint = useHint(id, screens, (seat) => game.rules.view(state, seat));
  const compact = useCompact();
  const undo = (): Promise<void> => table.goTo((now) => now - 1);
  const redo = (): Promise<void> => table.goTo((now) => now + 1);
  useUndoKeys(undo, redo);

  const reached = at > 0 && pending.length > 0 ? game.rules.toPosition(state) : undefined;
  const goTo = (count: number): void => {
    table.goTo(() => count);
    setReading(false);
  };
  const explanation = (
    <ExplanationList
      {...{ steps, at, pending, goTo }}
      following={line !== opening}
      notes={[revisionNote(game, scenario), scenario.notes].filter(Boolean).join('\n')}
    >
      {reached !== undefined && <Button onClick={() => onLayout(reached)}>{t('Lay out from here')}</Button>}
    </ExplanationList>
  );
  return (
    <div className={styles.frame} data-analysing={hint.guide !== undefined}>
      <TabTitle page={title} />
      <nav className={styles.bar} aria-label={t('Sandbox')}>
        <Button onClick={() => onLayout()}>
          <Glyph name="previous" /> {t('Layout // where a position is laid out')}
        </Button>
        <h1>{title}</h1>
        <IconButton label={t('Undo the move')} disabled={at === 0} onClick={undo}>
          <Glyph name="undo" />
        </IconButton>
        <IconButton label={t('Redo the move')} disabled={at === moves.length} onClick={redo}>
          <Glyph name="redo" />
        </IconButton>
        {share}
        <Dialog
          title={t('Explanation')}
          open={reading}
          onOpenChange={setReading}
          trigger={
            <Button variant="primary" className={styles.opener}>
              {t('Explain')}
            </Button>
          }
        >
          {explanation}
        </Dialog>
        <div className={styles.trouble}>{children}</div>
      </nav>
      <screens.Table
        judging
        connect={connect}
        localSeats={table.seats}
        takeBacks="never"
        hintButton={hint.button}
        guide={hint.guide}
      />
      {!compact && (
        <aside className={styles.beside} aria-label={t('Explanation')}>
          <h2>{t('Explanation')}</h2>
          {explanation}
        </aside>
      )}
    </div>
  );
}

/** The real table, with the explanation beside it. The scenario must be possible. */
export function Play(props: PlayProps): ReactNode {
  const { bench, scenario, onMoves } = props;
  const { position } = scenario;
  const [opened, setOpened] = useState<Opened>();
  const [line, setLine] = useState<Line>({ moves: [], at: 0 });
  const hear = useEffectEvent((heard: Line): void => {
    setLine(heard);
    onMoves(heard.moves.slice(0, heard.at));
  });
  const open = useEffectEvent((): Promise<JudgesTable> => {
    setLine({ moves: scenario.moves, at: scenario.moves.length });
    return openJudgesTable(bench.game, bench.notation, scenario, (heard) => hear(heard));
  });
  useEffect(() => {
    const opening = open();
    // The throw hands a fault to the error page, where the address still holds everything.
    opening.then(
      (table) => setOpened({ position, table }),
      (error) =>
        setOpened(() => {
          throw error;
        }),
    );
    return () => {
      opening.then((table) => table.close());
    };
  }, [position]);
  if (!opened || opened.position !== position) return <Loading />;
  return <Seated {...props} line={line} table={opened.table} />;
}
