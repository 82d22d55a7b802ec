import { type CSSProperties, type ReactNode, useEffect, useState } from 'react';
import { type Step, spoken } from '../../../core/lesson.ts';
import type { GameTypes } from '../../../core/rules.ts';
import { t } from '../../../words/messages.ts';
import type { GameScreens } from '../../play/client/game-screens.ts';
import { useDueGuide } from '../../play/table/guide.ts';
import { GuideRow } from '../../play/table/guide-row.tsx';
import { useLiveTable } from '../../play/table/live-table.ts';
import { Button, IconButton, LinkButton } from '../../ui/kit/button.tsx';
import { Glyph } from '../../ui/kit/glyph.tsx';
import styles from './coach.module.css';

/** Then the coach says its step again. */
const NUDGE_MS = 7000;

interface CoachProps {
  step: Step<GameTypes>;
  index: number;
  count: number;
  /** New for each move that was not the taught one. */
  strayed: object | undefined;
  screens: GameScreens;
  goTo(index: number): void;
}

function useNudge({ step: { move }, strayed, screens }: CoachProps): string | undefined {
  const { view, decision } = useLiveTable().shown.status;
  const [heeded, setHeeded] = useState<object>();
  useEffect(() => {
    const timer = setTimeout(() => setHeeded(strayed), NUDGE_MS);
    return () => clearTimeout(timer);
  }, [strayed]);
  if (!strayed || strayed === heeded || !decision) return undefined;
  if (move === undefined) return t('Your move comes in a moment. First press Next.');
  return t('In a real game you could do that. For now, try this: {advice}', {
    advice: screens.describeChoice(view, decision, move),
  });
}

export function Coach(props: CoachProps): ReactNode {
  const { step, index, count, goTo } = props;
  // A step's numbers are true only once the table has played out what came before it.
  const isDue = useDueGuide() !== undefined;
  const nudge = useNudge(props);
  const back = (
    <IconButton label={t('Back a step')} disabled={index === 0} onClick={() => goTo(index - 1)}>
      <Glyph name="previous" />
    </IconButton>
  );
  const isRead = isDue && step.move === undefined && index < count - 1;
  const actions = (
    <>
      {isRead && (
        <Button variant="primary" data-lit data-lead onClick={() => goTo(index + 1)}>
          {t('Next')}
        </Button>
      )}
      <LinkButton variant="quiet" className={styles.leave} to="/learn">
        {t('Leave')}
      </LinkButton>
    </>
  );
  return (
    <GuideRow
      label={t('Coach, step {step} of {count}', { step: index + 1, count })}
      className={styles.coach}
      style={{ '--done': (index + 1) / count } as CSSProperties}
      lead={back}
      actions={actions}
    >
      {isDue ? (
        <span key={nudge ?? index} className={styles.said} data-nudge={nudge !== undefined}>
          {nudge ?? spoken(step)}
        </span>
      ) : (
        <span key="meanwhile" className={styles.meanwhile} aria-hidden>
          {t('Watch the table…')}
        </span>
      )}
    </GuideRow>
  );
}
