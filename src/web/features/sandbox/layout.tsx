import { type ReactNode, useMemo } from 'react';
import type { Scenario } from '../../../core/notation.ts';
import { revisionNote } from '../../../judge/position-file.ts';
import { t } from '../../../words/messages.ts';
import { clientOf } from '../../play/client/registry.ts';
import { Button, IconButton } from '../../ui/kit/button.tsx';
import { Glyph } from '../../ui/kit/glyph.tsx';
import { Row, Stack } from '../../ui/kit/layout.tsx';
import { Note } from '../../ui/kit/note.tsx';
import { REPEATABLE } from '../../ui/kit/stray-presses.ts';
import { Hint } from '../../ui/kit/text.tsx';
import { type History, useUndoKeys } from '../../ui/kit/use-undo-history.ts';
import { SetupLayout } from '../../ui/page/setup-frame.tsx';
import { Causes } from './causes.tsx';
import { OpenFile, YamlDialog } from './opening.tsx';
import styles from './sandbox.module.css';
import type { Workbench } from './workbench.ts';

interface LayoutProps {
  bench: Workbench;
  scenario: Scenario;
  history: History<Scenario>;
  share: ReactNode;
  onPlay(): void;
  /** Above the editor. */
  children: ReactNode;
}

/** Where a position is laid out by hand. */
export function Layout({ bench, scenario, history, share, onPlay, children }: LayoutProps): ReactNode {
  const { id, game, notation, Editor } = bench;
  const { title, notes, position, moves } = scenario;
  const { commit, undo, redo } = history;
  const problems = useMemo(() => notation.problems(position), [notation, position]);
  useUndoKeys(undo, redo);
  const olderCards = revisionNote(game, scenario);
  const updated = { ...position, revision: game.revision };
  const bar = (
    <Row justify="end" className={styles.bar}>
      <Causes lead={t('No game could stand like this.')} causes={problems} />
      <Row justify="end" className={styles.buttons}>
        <IconButton {...REPEATABLE} label={t('Undo')} disabled={!undo} onClick={undo}>
          <Glyph name="undo" />
        </IconButton>
        <IconButton {...REPEATABLE} label={t('Redo')} disabled={!redo} onClick={redo}>
          <Glyph name="redo" />
        </IconButton>
        {share}
        <Button variant="primary" className={styles.play} disabled={problems.length > 0} onClick={onPlay}>
          <Glyph name="play" /> {t('Play // start playing')}
        </Button>
      </Row>
    </Row>
  );
  return (
    <SetupLayout title={title || t('{game} sandbox', { game: clientOf(id).title })} bar={bar}>
      <Stack>
        <Row>
          <Hint className={styles.notes}>
            {notes || t('Lay out the cards that matter, then play both sides. The address keeps it all.')}
          </Hint>
          <OpenFile />
          <YamlDialog scenario={scenario} />
          <Button onClick={() => commit({ game: id, position: notation.blank(), moves: [] })}>
            {t('Start afresh')}
          </Button>
        </Row>
        {children}
        {olderCards && (
          <Note
            tone="warning"
            actions={
              game.schemas.position.safeParse(updated).success && (
                <Button onClick={() => commit({ ...scenario, position: updated, moves: [] })}>
                  {t('Use today’s cards')}
                </Button>
              )
            }
          >
            {olderCards}
          </Note>
        )}
        {moves.length > 0 && (
          <Note tone="warning">
            {t(
              'This is the position before the {count, plural, one {# move} other {# moves}} made. A change to it takes the moves off, and Undo brings them back.',
              { count: moves.length },
            )}
          </Note>
        )}
        <Editor position={position} onChange={(changed) => commit({ ...scenario, position: changed, moves: [] })} />
      </Stack>
    </SetupLayout>
  );
}
