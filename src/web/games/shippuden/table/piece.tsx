import { useDraggable } from '@dnd-kit/core';
import { type ReactNode, useId } from 'react';
import type { Card } from '../../../../games/shippuden/cards/box.ts';
import type { Choice } from '../../../../games/shippuden/public/types.ts';
import { termsOn } from '../../../../games/shippuden/wording/glossary.ts';
import { actionLabel } from '../../../../games/shippuden/wording/prompts.ts';
import { reasonText } from '../../../../games/shippuden/wording/reasons.ts';
import { TermList } from '../../../play/glossary/terms.tsx';
import type { Draggable } from '../../../play/table/dragging.tsx';
import { useMarks } from '../../../play/table/guide.ts';
import { Inspectable } from '../../../play/table/inspectable.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { CardFace } from '../card/card-face.tsx';
import { isLegal } from './acts.ts';
import styles from './piece.module.css';
import { type Act, type Held, useScene } from './scene.ts';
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
  acts?: Act[];
  /** A press makes the first act at once, even where others would open the card. */
  direct?: boolean;
  /** Legal but of no use, so it is not lit. */
  idle?: boolean;
  /** Where it can be dragged from. */
  from?: Held['from'];
  /** In place of the controls' own. */
  choose?(choice: Choice): void;
  /** In place of the tile. */
  children?: ReactNode;
}

/** A card as a control. Enlarged, it offers everything that can be done with it. */
export function Piece(props: PieceProps): ReactNode {
  const { card, price, foot, count = 1, badge, anchor, acts = [], direct, idle, from, children } = props;
  const { controls, compact, hold } = useScene();
  const choose = props.choose ?? controls?.choose;
  const legal = acts.filter(isLegal);
  const marks = useMarks();
  const marked = marks({ choices: legal.map(({ choice }) => choice), lit: legal.length > 0 && !idle });
  const lit = marked['data-lit'];
  const drag = useDraggable({
    id: useId(),
    disabled: !from || acts.length === 0,
    data: (from && { pickUp: () => hold({ card, acts, from }) }) satisfies Draggable | undefined,
  });
  const [first] = acts;
  const immediate = first && (direct || (!compact && acts.length === 1));
  const actions = (close: () => void): ReactNode =>
    controls &&
    first &&
    acts.map(({ choice, refusal }, place) => {
      const key = JSON.stringify(choice);
      if (refusal) return <p key={key}>{reasonText(refusal)}</p>;
      const act = (): void => {
        close();
        choose?.(choice);
      };
      const own = marks({ choices: [choice] });
      return (
        <Button
          key={key}
          className={styles.act}
          variant={place === 0 ? 'primary' : 'plain'}
          onClick={act}
          autoFocus={own['data-pointed'] !== undefined}
          {...own}
        >
          {actionLabel(choice, card, controls.prompt)}
        </Button>
      );
    });
  const label = [
    card.design.name,
    count > 1 && `${count} copies`,
    price !== undefined && `price ${price}`,
    foot,
    badge?.text,
  ];
  return (
    <Inspectable
      ref={drag.setNodeRef}
      className={styles.piece}
      heading={card.design.name}
      detail={<CardDetail card={card} />}
      side={from === 'hand' ? 'top' : 'right'}
      actions={actions}
      aria-label={label.filter(Boolean).join(', ')}
      data-anchor={anchor}
      {...marked}
      data-light={lit ? (badge?.tone === 'harm' ? 'harm' : 'legal') : undefined}
      data-lead={lit && from === 'hand'}
      data-several={count > 1}
      onPress={immediate ? () => choose?.(first.choice) : undefined}
      {...drag.listeners}
    >
      {children ?? <Tile card={card} price={price} foot={foot} count={count} badge={badge} />}
    </Inspectable>
  );
}
