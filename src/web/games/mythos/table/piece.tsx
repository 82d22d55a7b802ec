import { type ReactNode, useCallback } from 'react';
import Clip from '~icons/game-icons/paper-clip';
import { useSettings } from '../../../platform/storage/settings.ts';
import { CardButton, type CardButtonProps } from '../../../play/table/card-button.tsx';
import { useDropTarget } from '../../../play/table/dragging.tsx';
import { FLIGHT_MS } from '../../../play/table/flights.tsx';
import { gliding } from '../../../play/table/glides.tsx';
import { type Motion, useEntrance } from '../../../play/table/motion.ts';
import { Glyph } from '../../../ui/kit/glyph.tsx';
import styles from './piece.module.css';
import { useScene } from './scene.ts';

interface PieceProps extends CardButtonProps {
  anchor: string;
  /** The price of an Upgrade that involves this card, or of attaching to it. */
  price?: { of: 'upgrade' | 'attach'; amount: number };
  onCardDropped?(): void;
}

/** A card that an event brings waits for its flight to land. */
function landing(speed: number): Motion {
  return {
    keyframes: [{ opacity: 0 }, { opacity: 1 }],
    timing: { delay: (FLIGHT_MS * 0.75) / speed, duration: 100 / speed, easing: 'ease-out', fill: 'backwards' },
  };
}

/** A card in the hand or on the board, as an item of a `TileGrid`. */
export function Piece({ anchor, price, onCardDropped, onPress, ...rest }: PieceProps): ReactNode {
  const { event, hurry } = useScene();
  const { speed } = useSettings();
  const entrance = useEntrance(event !== undefined && landing(speed));
  const { ref: dropRef, ...drop } = useDropTarget(onCardDropped);
  const ref = useCallback(
    (item: HTMLElement | null) => {
      entrance.current = item;
      dropRef(item);
    },
    [entrance, dropRef],
  );
  const badge = price && (
    <span className={styles.price}>
      {price.of === 'upgrade' ? <Glyph name="up" /> : <Clip aria-hidden />}
      {price.amount}
    </span>
  );
  return (
    <li ref={ref} {...drop} {...gliding()} className={styles.piece} data-anchor={anchor}>
      <CardButton
        {...rest}
        spot={anchor}
        aria-pressed={rest.onPickUp && rest.mark === 'staged'}
        leads={price?.of === 'attach'}
        badge={badge}
        onPress={onPress ?? hurry}
      />
    </li>
  );
}
