import { useDraggable, useDroppable } from '@dnd-kit/core';
import { motion, useReducedMotion } from 'motion/react';
import { type ReactNode, useId } from 'react';
import Clip from '~icons/game-icons/paper-clip';
import { useSettings } from '../../../platform/storage/settings.ts';
import type { Draggable, DropZone } from '../../../play/table/dragging.tsx';
import { FLIGHT_SECONDS } from '../../../play/table/flights.tsx';
import { type Part, useMarks } from '../../../play/table/guide.ts';
import { Inspectable } from '../../../play/table/inspectable.tsx';
import { Glyph } from '../../../ui/kit/glyph.tsx';
import styles from './piece.module.css';
import { useScene } from './table-context.ts';

interface PieceProps extends Pick<Part, 'choices' | 'targetOf'> {
  name: string;
  label: string;
  anchor?: string;
  detail: ReactNode;
  previewSide: 'top' | 'right';
  /** `legal` can be chosen now; `faint` can too, but only to be played hidden. */
  light?: 'legal' | 'faint';
  mark?: 'staged' | 'acting' | 'struck' | 'recent' | 'idle';
  /** The price of an Upgrade that involves this card, or of attaching to it. */
  price?: { of: 'upgrade' | 'attach'; amount: number };
  onPress?(): void;
  onPickUp?(): void;
  onDrop?(): void;
  children: ReactNode;
}

/** A tile as a control, in the hand or on the board. */
export function Piece(props: PieceProps): ReactNode {
  const { name, label, anchor, detail, previewSide, light, mark, price, onPress, onPickUp, onDrop, children } = props;
  const id = useId();
  const { event, hurry } = useScene();
  const { speed } = useSettings();
  const marks = useMarks()({ choices: props.choices, targetOf: props.targetOf, lit: light !== undefined });
  const still = useReducedMotion();
  const drag = useDraggable({
    id,
    disabled: !onPickUp,
    data: (onPickUp && { pickUp: onPickUp }) satisfies Draggable | undefined,
  });
  const drop = useDroppable({
    id,
    disabled: !onDrop,
    data: (onDrop && { drop: onDrop }) satisfies DropZone | undefined,
  });
  return (
    <motion.li
      ref={drop.setNodeRef}
      layout={!still && 'position'}
      data-anchor={anchor}
      // A card that an event brings waits for its flight to land.
      initial={!still && event !== undefined && { opacity: 0 }}
      animate={{ opacity: 1 }}
      transition={{ duration: 0.2 / speed, opacity: { delay: (FLIGHT_SECONDS * 0.75) / speed, duration: 0.1 / speed } }}
    >
      <Inspectable
        ref={drag.setNodeRef}
        className={styles.piece}
        heading={name}
        detail={detail}
        side={previewSide}
        aria-label={label}
        aria-pressed={onPickUp && mark === 'staged'}
        {...marks}
        data-light={marks['data-lit'] ? light : undefined}
        data-lead={price?.of === 'attach'}
        data-mark={mark}
        data-over={drop.isOver}
        onPress={onPress ?? hurry}
        {...drag.listeners}
      >
        {children}
        {price && (
          <span className={styles.price}>
            {price.of === 'upgrade' ? <Glyph name="up" /> : <Clip aria-hidden />}
            {price.amount}
          </span>
        )}
      </Inspectable>
    </motion.li>
  );
}
