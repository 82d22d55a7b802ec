import type { ComponentProps, CSSProperties, ElementType, ReactNode } from 'react';
import styles from './layout.module.css';

/** A step of the spacing scale in `tokens.css`. */
type Gap = 1 | 2 | 3 | 4 | 5;

type BoxProps<Tag extends ElementType> = { as?: Tag; gap?: Gap } & ComponentProps<Tag>;

/** Things one under another. */
export function Stack<Tag extends ElementType = 'div'>(props: BoxProps<Tag>): ReactNode {
  const { as: Box = 'div', gap = 3, className = '', ...rest } = props;
  return <Box className={`${styles.stack} ${className}`} data-gap={gap} {...rest} />;
}

interface RowProps {
  /** Which children take up the spare width. With `first`, the row stays on one line. */
  grow?: 'first' | 'all';
  align?: 'start' | 'center' | 'end';
  justify?: 'start' | 'center' | 'end' | 'between';
}

/** Things side by side, wrapping where they must. */
export function Row<Tag extends ElementType = 'div'>(props: BoxProps<Tag> & RowProps): ReactNode {
  const { as: Box = 'div', gap = 2, grow, align, justify, className = '', ...rest } = props;
  const look = { 'data-gap': gap, 'data-grow': grow, 'data-align': align, 'data-justify': justify };
  return <Box className={`${styles.row} ${className}`} {...look} {...rest} />;
}

interface GridProps {
  /** The narrowest that a column may be, in pixels. */
  min?: number;
  /** A fixed number of columns, whatever the width. */
  columns?: number;
  /** Keeps columns narrow even when there are too few children to fill the row. */
  tiles?: boolean;
  align?: 'start' | 'end' | 'stretch';
}

/** Equal columns, as many as fit. */
export function Grid<Tag extends ElementType = 'div'>(props: BoxProps<Tag> & GridProps): ReactNode {
  const { as: Box = 'div', gap = 4, min = 320, columns, tiles, align = 'start', className = '', ...rest } = props;
  const style = { '--columns': columns ?? (tiles ? 'auto-fill' : 'auto-fit'), '--min': `${columns ? 0 : min}px` };
  const look = { style: style as CSSProperties, 'data-gap': gap, 'data-align': align };
  return <Box className={`${styles.grid} ${className}`} {...look} {...rest} />;
}

/** A column in the middle of the page, at a width that reads well. */
export function Narrow({ children }: { children: ReactNode }): ReactNode {
  return <Stack className={styles.narrow}>{children}</Stack>;
}

/** Scrolls what does not fit, and can be reached by the keyboard to do so. */
export function Scroller({ label, className = '', ...rest }: ComponentProps<'section'> & { label: string }): ReactNode {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
  return <section className={`${styles.scroller} ${className}`} aria-label={label} tabIndex={0} {...rest} />;
}

/** Plain links in a row, each tall enough for a finger. */
export function Links({ className = '', ...rest }: ComponentProps<'nav'> & RowProps): ReactNode {
  return <Row as="nav" className={`${styles.links} ${className}`} {...rest} />;
}

/** Stays in view at the foot of the page, with the buttons that lead on. `start` goes at its other end. */
export function ActionBar({ start, children }: { start?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className={styles.bar} data-action-bar>
      {start && <div className={styles.start}>{start}</div>}
      {children}
    </div>
  );
}
