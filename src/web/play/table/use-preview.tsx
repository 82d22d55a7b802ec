import { Popover } from 'radix-ui';
import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { InPreview } from '../glossary/terms.tsx';
import styles from './parts.module.css';

const HOVER_MS = 400;

/** The pointer and the keyboard may be on different cards, and only the later one is previewed. */
let closeLatest: (() => void) | undefined;

interface Preview {
  /** While it is open. */
  id: string | undefined;
  content: ReactNode;
  open(anchor: HTMLElement): void;
  /** Opens it once the pointer has rested, but only once until the pointer has left. */
  hover(anchor: HTMLElement): void;
  leave(): void;
  close(): void;
}

/** A card shown whole beside its control. A table has hundreds of these, so a closed one mounts nothing. */
export function usePreview(detail: ReactNode, side: 'top' | 'right' | 'left'): Preview {
  const id = useId();
  const [anchor, setAnchor] = useState<{ current: HTMLElement }>();
  const resting = useRef<number>(undefined);
  const close = (): void => {
    clearTimeout(resting.current);
    setAnchor(undefined);
  };
  const open = (current: HTMLElement): void => {
    closeLatest?.();
    closeLatest = close;
    setAnchor({ current });
  };
  useEffect(() => () => clearTimeout(resting.current), []);
  return {
    id: anchor && id,
    open,
    close,
    hover: (element) => {
      resting.current ??= window.setTimeout(() => open(element), HOVER_MS);
    },
    leave: () => {
      close();
      resting.current = undefined;
    },
    content: anchor && (
      <Popover.Root open onOpenChange={close}>
        <Popover.Anchor virtualRef={anchor} />
        <Popover.Portal>
          <Popover.Content
            id={id}
            role="tooltip"
            className={styles.preview}
            side={side}
            sideOffset={10}
            collisionPadding={8}
            hideWhenDetached
            onOpenAutoFocus={(event) => event.preventDefault()}
            onFocusOutside={(event) => event.preventDefault()}
          >
            <InPreview value>{detail}</InPreview>
          </Popover.Content>
        </Popover.Portal>
      </Popover.Root>
    ),
  };
}
