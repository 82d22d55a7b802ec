import type { ComponentProps, ReactNode } from 'react';
import { Row, Stack } from './layout.tsx';
import styles from './panel.module.css';
import { Hint } from './text.tsx';

interface SectionProps extends ComponentProps<'section'> {
  title?: string;
  /** A line under the title. */
  hint?: ReactNode;
  /** Beside the title. */
  tool?: ReactNode;
  /** 3 inside a dialog or another section. */
  level?: 2 | 3;
}

/** A titled part of a page. */
export function Section({ title, hint, tool, level = 2, children, ...rest }: SectionProps): ReactNode {
  const Heading = `h${level}` as const;
  const heading = title && <Heading>{title}</Heading>;
  return (
    <Stack as="section" gap={level === 2 ? 3 : 2} aria-label={title} {...rest}>
      {tool ? (
        <Row grow="first">
          {heading}
          {tool}
        </Row>
      ) : (
        heading
      )}
      {hint && <Hint>{hint}</Hint>}
      {children}
    </Stack>
  );
}

interface PanelProps extends SectionProps {
  /** Edges it in the colour of seat 0 or 1. */
  side?: number;
  /** Small and in the middle, for a page that holds nothing else. */
  alone?: boolean;
}

/** A section in a box. */
export function Panel({ side, alone, className = '', ...rest }: PanelProps): ReactNode {
  return <Section className={`${styles.panel} ${className}`} data-side={side} data-alone={alone} {...rest} />;
}

/** What is seldom needed, folded away. It opens if a field in it keeps its form from being sent. */
export function Disclosure({ label, children, ...rest }: ComponentProps<'details'> & { label: ReactNode }): ReactNode {
  return (
    <details onInvalidCapture={({ currentTarget }) => currentTarget.toggleAttribute('open', true)} {...rest}>
      <summary className={styles.summary}>{label}</summary>
      <Stack>{children}</Stack>
    </details>
  );
}

/** A page's title, with what belongs under it and the buttons beside it. */
export function PageHeading(props: { title: ReactNode; lead?: ReactNode; children?: ReactNode }): ReactNode {
  return (
    <div className={styles.heading}>
      <h1>{props.title}</h1>
      {props.children && <Row>{props.children}</Row>}
      {props.lead && <p>{props.lead}</p>}
    </div>
  );
}
