import type { ComponentProps, ReactNode } from 'react';
import styles from './card-button.module.css';
import { useDragSource } from './dragging.tsx';
import { type Part, useMarks } from './guide.ts';
import { Inspectable } from './inspectable.tsx';

export interface CardButtonProps
  extends ComponentProps<typeof Inspectable>,
    Pick<Part, 'choices' | 'targetOf' | 'spot'> {
  /** It can be chosen now: `faint` only for a lesser use, and `harm` to be lost. */
  light?: 'legal' | 'faint' | 'harm';
  mark?: 'staged' | 'acting' | 'struck' | 'recent' | 'idle';
  /** The keyboard's focus comes here first. */
  leads?: boolean;
  /** It stands for several copies. */
  piled?: boolean;
  onPickUp?(): void;
  /** Lies over the tile's edge. */
  badge?: ReactNode;
}

/** A tile as a control, in the hand or on the board. */
export function CardButton(props: CardButtonProps): ReactNode {
  const { choices, targetOf, spot, light, mark, leads, piled, onPickUp, badge, children, ...rest } = props;
  const marks = useMarks()({ choices, targetOf, spot, lit: light !== undefined });
  return (
    <Inspectable
      className={styles.card}
      {...rest}
      {...marks}
      {...useDragSource({ pickUp: onPickUp, ghost: children })}
      data-light={marks['data-lit'] ? light : undefined}
      data-lead={leads}
      data-mark={mark}
      data-piled={piled}
    >
      <span className={styles.face}>{children}</span>
      {badge}
    </Inspectable>
  );
}
