import { Popover } from 'radix-ui';
import { type MouseEvent, type PointerEvent, type ReactElement, type ReactNode, useId, useRef, useState } from 'react';
import styles from './explained.module.css';

/** Long enough to cross the gap to the note, and to pass over a word without opening it. */
const LINGER_MS = 150;

interface ExplainedProps {
  /** Names the note for a screen reader. */
  label: string;
  note: ReactNode;
  /** The child is a link, which a click or Enter still follows. Only a tap opens the note instead. */
  link?: boolean;
  /** A button or a link. */
  children: ReactElement;
}

/** A note that shows on hover or focus, and that a press holds open with the focus in it. */
export function Explained({ label, note, link, children }: ExplainedProps): ReactNode {
  const id = useId();
  const [state, setState] = useState<'shown' | 'held'>();
  const word = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const timer = useRef<number>(undefined);
  const touched = useRef(false);

  const show = (shown: boolean): void => {
    clearTimeout(timer.current);
    setState((now) => (now === 'held' ? now : shown ? 'shown' : undefined));
  };
  const hover = ({ pointerType, type }: PointerEvent): void => {
    if (pointerType === 'touch') return;
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => show(type === 'pointerenter'), LINGER_MS);
  };
  const close = (): void => {
    if (content.current?.contains(document.activeElement)) word.current?.focus({ preventScroll: true });
    clearTimeout(timer.current);
    setState(undefined);
  };
  const press = (event: MouseEvent): void => {
    const follows = link && !touched.current;
    touched.current = false;
    if (!follows) event.preventDefault();
    if (follows || state === 'held') close();
    else {
      setState('held');
      content.current?.focus({ preventScroll: true });
    }
  };

  return (
    <Popover.Root open={state !== undefined} onOpenChange={close}>
      <Popover.Anchor
        asChild
        ref={word}
        aria-describedby={state && id}
        aria-expanded={link ? undefined : state !== undefined}
        onPointerEnter={hover}
        onPointerLeave={hover}
        onPointerDown={({ pointerType }) => {
          touched.current = pointerType === 'touch';
        }}
        onFocus={({ currentTarget }) => currentTarget.matches(':focus-visible') && show(true)}
        onBlur={({ relatedTarget }) => content.current?.contains(relatedTarget) || show(false)}
        onClick={press}
      >
        {children}
      </Popover.Anchor>
      <Popover.Portal>
        <Popover.Content
          ref={content}
          id={id}
          className={styles.note}
          aria-label={label}
          sideOffset={6}
          collisionPadding={8}
          hideWhenDetached
          onPointerEnter={hover}
          onPointerLeave={hover}
          onClick={({ target }) => (target as Element).closest('a') && close()}
          onOpenAutoFocus={(event) => {
            event.preventDefault();
            if (state === 'held') content.current?.focus({ preventScroll: true });
          }}
          onInteractOutside={(event) => word.current?.contains(event.target as Node) && event.preventDefault()}
        >
          {note}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
