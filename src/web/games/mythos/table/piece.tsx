import { motion, useReducedMotion } from 'motion/react';
import type { ReactNode } from 'react';
import Clip from '~icons/game-icons/paper-clip';
import { useSettings } from '../../../platform/storage/settings.ts';
import { CardButton, type CardButtonProps } from '../../../play/table/card-button.tsx';
import { useDropTarget } from '../../../play/table/dragging.tsx';
import { FLIGHT_SECONDS } from '../../../play/table/flights.tsx';
import { Glyph } from '../../../ui/kit/glyph.tsx';
import styles from './piece.module.css';
import { useScene } from './scene.ts';

interface PieceProps extends CardButtonProps {
  anchor: string;
  /** The price of an Upgrade that involves this card, or of attaching to it. */
  price?: { of: 'upgrade' | 'attach'; amount: number };
  onCardDropped?(): void;
}

/** A card in the hand or on the board, as an item of a `TileGrid`. */
export function Piece({ anchor, price, onCardDropped, onPress, ...rest }: PieceProps): ReactNode {
  const { event, hurry } = useScene();
  const { speed } = useSettings();
  const animates = !useReducedMotion();
  const badge = price && (
    <span className={styles.price}>
      {price.of === 'upgrade' ? <Glyph name="up" /> : <Clip aria-hidden />}
      {price.amount}
    </span>
  );
  return (
    <motion.li
      {...useDropTarget(onCardDropped)}
      className={styles.piece}
      layout={animates && 'position'}
      data-anchor={anchor}
      // A card that an event brings waits for its flight to land.
      initial={animates && event !== undefined && { opacity: 0 }}
      animate={{ opacity: 1 }}
      transition={{ duration: 0.2 / speed, opacity: { delay: (FLIGHT_SECONDS * 0.75) / speed, duration: 0.1 / speed } }}
    >
      <CardButton
        {...rest}
        aria-pressed={rest.onPickUp && rest.mark === 'staged'}
        leads={price?.of === 'attach'}
        badge={badge}
        onPress={onPress ?? hurry}
      />
    </motion.li>
  );
}
