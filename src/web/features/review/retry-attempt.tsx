import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import type { Reviewed } from '../../../analysis/review.ts';
import type { Explained } from '../../../analysis/review-verdicts.ts';
import { present } from '../../../core/assert.ts';
import { isSameChoice } from '../../../core/same-choice.ts';
import { t } from '../../../words/messages.ts';
import { percent } from '../../play/hint/percent.ts';
import { AdviceNote } from '../../play/hint/use-coaching.tsx';
import type { Thinking } from '../../play/hint/use-thinking.tsx';
import { GuideRow } from '../../play/table/guide-row.tsx';
import { Button, IconButton } from '../../ui/kit/button.tsx';
import { Glyph } from '../../ui/kit/glyph.tsx';
import { useSteady } from '../../ui/kit/use-steady.ts';
import type { Recorded } from './recorded.ts';
import styles from './retry.module.css';
import { practise } from './retry-practice.ts';
import { answered, movedOn, type Retrying, tryingAgain } from './retry-progress.ts';

interface AttemptProps extends Pick<Recorded, 'record' | 'screens'> {
  reviewed: Reviewed;
  at: number;
  /** "Mistake 1 of 4". */
  label: string;
  /** The address of the review. */
  back: string;
  retrying: Retrying;
  explanation: Thinking<Explained>;
  onChange(retrying: Retrying): void;
}

function Feedback(props: AttemptProps): ReactNode {
  const { reviewed, screens, at, label, back, retrying, explanation, onChange } = props;
  const leave = (
    <IconButton label={t('Back to the review')} asChild>
      <Link to={back}>
        <Glyph name="close" />
      </Link>
    </IconButton>
  );
  const giveUp = (
    <Button key="answer" data-lit onClick={() => onChange(answered(retrying, false))}>
      {t('Show answer')}
    </Button>
  );
  if (retrying.tried === undefined) {
    return (
      <GuideRow label={label} lead={leave} actions={giveUp}>
        {label}. {t('Find a better move than the one in the game.')}
      </GuideRow>
    );
  }
  const { made, moves, tried } = explanation.answer ?? {};
  if (!made || !moves || !tried) return <AdviceNote label={label}>{explanation.waiting}</AdviceNote>;

  const { move, isGood } = tried;
  const { view } = present(reviewed.storyOf(reviewed.seat).moments[at], 'moment');
  const isAmong = (others: { choice: unknown }[]): boolean =>
    others.some(({ choice }) => isSameChoice(choice, move.choice));
  const chance = percent(move.chance);
  const praise = t(isAmong(moves.slice(0, 1)) ? 'The best move: {chance}.' : 'As good as the best: {chance}.', {
    chance,
  });
  const blame = t(
    isAmong([made]) ? 'The same move as in the game: {chance}.' : 'There is a better move. This one: {chance}.',
    { chance },
  );
  const [reason] = isGood ? [...move.why, ...move.givesUp] : [...move.givesUp, ...move.why];
  const actions = isGood ? (
    <>
      <Button
        key="next"
        variant="primary"
        data-lit
        data-lead
        onClick={() => onChange(movedOn(answered(retrying, true)))}
      >
        {t('Next')}
      </Button>
      <Button key="compare" data-lit onClick={() => onChange(answered(retrying, true))}>
        {t('Best moves')}
      </Button>
    </>
  ) : (
    <>
      <Button key="again" variant="primary" data-lit data-lead onClick={() => onChange(tryingAgain(retrying))}>
        {t('Try again')}
      </Button>
      {giveUp}
    </>
  );
  return (
    <GuideRow label={label} className={styles.feedback} data-good={isGood} lead={leave} actions={actions}>
      <b>{isGood ? praise : blame}</b> {reason && screens.describeReason(view, reason)}
    </GuideRow>
  );
}

/** One try at a decision, on the real table. The next needs a new `key`. */
export function Attempt(props: AttemptProps): ReactNode {
  const { reviewed, record, screens, at, back, retrying, explanation, onChange } = props;
  const { game, seat } = reviewed;
  const { tried } = retrying;
  const { moments } = reviewed.storyOf(seat);
  const { view, decided } = present(moments[at], 'moment');
  const { decision } = present(decided, 'decision');
  const onTry = useSteady((option: number) => onChange({ ...retrying, tried: option }));
  const [table] = useState(() => {
    const connection = practise({ rules: game.rules, record, seat, moments, at, tried, onTry });
    return { connect: () => connection, localSeats: [seat] };
  });
  const guide = {
    viewer: seat,
    question: Number(tried !== undefined),
    id: `${tried} ${explanation.answer !== undefined}`,
    panel: <Feedback {...props} />,
    prompt:
      tried === undefined
        ? undefined
        : t('You tried: {move}', { move: screens.describeChoice(view, decision, decision.options[tried]) }),
  };
  return <screens.Table {...table} practice takeBacks="never" guide={guide} leaveTo={back} />;
}
