import type { ReactNode } from 'react';
import type { Card } from '../../../../games/shippuden/cards/box.ts';
import type { Choice } from '../../../../games/shippuden/public/types.ts';
import { termsOn } from '../../../../games/shippuden/wording/card-text.ts';
import { actionLabel } from '../../../../games/shippuden/wording/prompts.ts';
import { reasonText } from '../../../../games/shippuden/wording/reasons.ts';
import { t } from '../../../../words/messages.ts';
import { TermList } from '../../../play/glossary/terms.tsx';
import { CardButton } from '../../../play/table/card-button.tsx';
import { useMarks } from '../../../play/table/guide.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { REPEATABLE } from '../../../ui/kit/stray-presses.ts';
import { CardFace } from '../card/card-face.tsx';
import styles from './piece.module.css';
import { type Dragged, type Offer, useScene } from './scene.ts';
import { Tile, type TileProps } from './tile.tsx';

export function CardDetail({ card }: { card: Card }): ReactNode {
  return (
    <>
      <div className={styles.detail}>
        <CardFace card={card} enlarged />
      </div>
      <TermList terms={termsOn(card)} />
    </>
  );
}

interface PieceProps extends TileProps {
  anchor?: string;
  /** What advice knows it by, if not its anchor. */
  spot?: string;
  offers?: Offer[];
  /** A press makes the first offer at once, even where others would open the card. */
  direct?: boolean;
  /** Legal but of no use, so it is not lit. */
  idle?: boolean;
  /** Where it can be dragged from. */
  from?: Dragged['from'];
  /** In place of the question's own. */
  choose?(choice: Choice): void;
  /** In place of the tile. */
  children?: ReactNode;
}

/** A card as a control. Enlarged, it offers everything that can be done with it. */
export function Piece(props: PieceProps): ReactNode {
  const { card, price, foot, count = 1, badge, anchor, offers = [], direct, idle, from, children } = props;
  const { question, compact } = useScene();
  const choose = props.choose ?? question?.choose;
  const choices = offers.flatMap(({ choice, legal }) => (legal ? [choice] : []));
  const marks = useMarks();
  const [first] = offers;
  const immediate = first && (direct || (!compact && offers.length === 1));
  const actions = (close: () => void): ReactNode =>
    question &&
    first &&
    offers.map(({ choice, refusal }, place) => {
      const key = JSON.stringify(choice);
      if (refusal) return <p key={key}>{reasonText(refusal)}</p>;
      const press = (): void => {
        close();
        choose?.(choice);
      };
      const own = marks({ choices: [choice] });
      return (
        <Button
          key={key}
          className={styles.action}
          variant={place === 0 ? 'primary' : 'plain'}
          onClick={press}
          autoFocus={own['data-pointed'] !== undefined}
          {...own}
        >
          {actionLabel(choice, card, question.prompt)}
        </Button>
      );
    });
  const label = [
    card.design.name,
    count > 1 && t('{count, plural, one {# copy} other {# copies}}', { count }),
    price !== undefined && t('price {price}', { price }),
    foot,
    badge?.text,
  ];
  const light = badge?.tone === 'harm' ? 'harm' : 'legal';
  return (
    <CardButton
      heading={card.design.name}
      detail={<CardDetail card={card} />}
      side={from === 'hand' ? 'top' : 'right'}
      actions={actions}
      aria-label={label.filter(Boolean).join(', ')}
      data-anchor={anchor}
      spot={props.spot ?? anchor}
      choices={choices}
      light={choices.length > 0 && !idle ? light : undefined}
      leads={from === 'hand'}
      piled={count > 1}
      // A pile in the hand is played by quick taps.
      {...(from === 'hand' && question?.prompt.kind === 'turn' && REPEATABLE)}
      onPress={immediate ? () => choose?.(first.choice) : undefined}
      onPickUp={from && first && (() => question?.stage({ ...question.staged, dragged: { from, offers } }))}
    >
      {children ?? <Tile card={card} price={price} foot={foot} count={count} badge={badge} />}
    </CardButton>
  );
}
