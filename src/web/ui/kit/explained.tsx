import { Popover, Slot } from 'radix-ui';
import { type MouseEvent, type PointerEvent, type ReactElement, type ReactNode, useId, useRef, useState } from 'react';
import styles from './explained.module.css';

/** Long enough to cross the gap to the note, and to pass over a word without opening it. */
const LINGER_MS = 150;

interface ExplainedProps {
  /** Names the note for a screen reader. */
  label: string;
  note: ReactNode;
  /**
   * What the child is. A click or Enter follows a link, and only a tap opens its note. Plain text may lie inside
   * another control, so its note shows on hover alone, and lets the pointer through. Prose is in no control and is
   * none: a press holds its note open, but Tab passes it by.
   */
  on?: 'button' | 'link' | 'text' | 'prose';
  children: ReactElement;
}

/** A note that shows on hover or focus, and that a press holds open with the focus in it. */
export function Explained({ label, note, on = 'button', children }: ExplainedProps): ReactNode {
  const id = useId();
  const [state, setState] = useState<'shown' | 'held'>();
  const word = useRef<HTMLElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const timer = useRef<number>(undefined);
  const touched = useRef(false);

  const show = (shown: boolean): void => {
    clearTimeout(timer.current);
    setState((now) => (now === 'held' ? now : shown ? 'shown' : undefined));
  };
  const hover = ({ pointerType, type, buttons }: PointerEvent): void => {
    if (pointerType === 'touch') return;
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => show(type === 'pointerenter' && buttons === 0), LINGER_MS);
  };
  const close = (): void => {
    if (content.current?.contains(document.activeElement)) word.current?.focus({ preventScroll: true });
    clearTimeout(timer.current);
    setState(undefined);
  };
  const press = (event: MouseEvent): void => {
    const goesOn = on === 'text' || (on === 'link' && !touched.current);
    touched.current = false;
    if (!goesOn) event.preventDefault();
    if (goesOn || state === 'held') close();
    else {
      setState('held');
      content.current?.focus({ preventScroll: true });
    }
  };

  return (
    <>
      <Slot.Root
        ref={word}
        aria-describedby={state && id}
        aria-expanded={on === 'button' ? state === 'held' : undefined}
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
      </Slot.Root>
      {/* A page has hundreds of these, so a closed one mounts nothing. */}
      {state && (
        <Popover.Root open onOpenChange={close}>
          <Popover.Anchor virtualRef={word} />
          <Popover.Portal>
            <Popover.Content
              ref={content}
              id={id}
              className={styles.note}
              data-on={on}
              style={on === 'text' ? { pointerEvents: 'none' } : undefined}
              role={state === 'held' ? 'dialog' : 'tooltip'}
              aria-label={state === 'held' ? label : undefined}
              side="top"
              sideOffset={6}
              collisionPadding={8}
              hideWhenDetached
              onPointerEnter={hover}
              onPointerLeave={hover}
              onClick={({ target }) => on === 'link' && (target as Element).closest('a') && close()}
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
      )}
    </>
  );
}
