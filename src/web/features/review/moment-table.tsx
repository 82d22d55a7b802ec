import type { ReactNode } from 'react';
import type { Reviewed } from '../../../analysis/review.ts';
import { logUpTo } from '../../../analysis/review-moments.ts';
import type { Explained } from '../../../analysis/review-verdicts.ts';
import { present } from '../../../core/assert.ts';
import type { Seat } from '../../../core/rules.ts';
import { t } from '../../../words/messages.ts';
import { useCoaching } from '../../play/hint/use-coaching.tsx';
import type { Thinking } from '../../play/hint/use-thinking.tsx';
import type { Recorded } from './recorded.ts';
import styles from './review.module.css';

interface MomentTableProps extends Pick<Recorded, 'record' | 'screens'> {
  reviewed: Reviewed;
  viewer: Seat;
  /** A moment of the viewer's story. */
  at: number;
  /** The top row's first line. */
  lead: ReactNode;
  /** The best moves, if they are wanted. */
  explanation?: Thinking<Explained>;
  onClose?(): void;
  menu: ReactNode;
  controls: ReactNode;
  /** Follows `lead` while no moves are wanted. */
  children?: ReactNode;
}

/** The table at one moment, as one player saw it, under what the review says of that moment. */
export function MomentTable(props: MomentTableProps): ReactNode {
  const { reviewed, record, screens, viewer, at, lead, explanation, onClose, menu, controls, children } = props;
  const { moments } = reviewed.storyOf(viewer);
  const { view, events, outcome, decided } = present(moments[at], 'moment');
  const label = t('This moment');
  const explained = explanation?.answer;
  const coaching = useCoaching(
    explanation &&
      decided && {
        key: `${viewer} ${at}`,
        label,
        screens,
        view,
        decision: decided.decision,
        moves: explained?.moves,
        tagged: explained && [
          { tag: t('Chosen // the move that was made'), move: explained.made },
          ...(explained.tried ? [{ tag: t('Tried // a move that was tried'), move: explained.tried.move }] : []),
        ],
        waiting: explanation.waiting,
        lead,
        onClose,
      },
  );
  const notice = (
    <section className={styles.notice} aria-label={label}>
      {lead}
      {children}
    </section>
  );
  return (
    <screens.ReplayTable
      viewer={viewer}
      record={record}
      view={view}
      log={logUpTo(moments, at)}
      latest={events}
      outcome={outcome}
      coaching={coaching}
      notice={notice}
      menu={menu}
      controls={controls}
    />
  );
}
