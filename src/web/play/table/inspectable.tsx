import { type ComponentProps, type ReactNode, useEffect, useRef, useState } from 'react';
import { Dialog } from '../../ui/kit/dialog.tsx';
import styles from './parts.module.css';
import { isPlacingFocus } from './use-keyboard.ts';
import { usePreview } from './use-preview.tsx';

const LONG_PRESS_MS = 450;
/** As far as a finger may wander before a press becomes a drag. */
export const DRAG_DISTANCE = 8;

interface InspectableProps extends Omit<ComponentProps<'button'>, 'onClick'> {
  heading: string;
  detail: ReactNode;
  side?: 'top' | 'right' | 'left';
  /** Without it, a press opens the detail. */
  onPress?(): void;
  /** Buttons under the opened detail. */
  actions?(close: () => void): ReactNode;
}

/** A button that enlarges on hover or focus, and stays open after a long press, a right click or the I key. */
export function Inspectable({
  heading,
  detail,
  side = 'right',
  onPress,
  actions,
  onPointerDown,
  ...rest
}: InspectableProps): ReactNode {
  const [open, setOpen] = useState(false);
  const preview = usePreview(detail, side);
  const press = useRef<{ timer?: number; x: number; y: number; long?: boolean }>({ x: 0, y: 0 });
  const opener = useRef<HTMLElement>(null);
  const release = (): void => clearTimeout(press.current.timer);
  const show = (element: HTMLElement): void => {
    opener.current = element;
    preview.close();
    setOpen(true);
  };
  useEffect(() => {
    if (!open) opener.current?.focus();
  }, [open]);

  return (
    <>
      <button
        type="button"
        aria-describedby={preview.id}
        {...rest}
        onFocus={({ currentTarget }) => {
          // A preview covers the board, so it opens only where the player's own key led.
          if (!isPlacingFocus() && currentTarget.matches(':focus-visible')) preview.open(currentTarget);
        }}
        onBlur={preview.close}
        onPointerLeave={preview.leave}
        onPointerDown={(event) => {
          onPointerDown?.(event);
          preview.close();
          const { currentTarget, clientX: x, clientY: y } = event;
          const hold = (): void => {
            press.current.long = true;
            show(currentTarget);
          };
          press.current = {
            x,
            y,
            timer: event.pointerType === 'mouse' ? undefined : window.setTimeout(hold, LONG_PRESS_MS),
          };
        }}
        onPointerMove={({ currentTarget, clientX, clientY, pointerType, buttons }) => {
          if (pointerType !== 'touch' && buttons === 0) preview.hover(currentTarget);
          if (Math.hypot(clientX - press.current.x, clientY - press.current.y) > DRAG_DISTANCE) release();
        }}
        onPointerUp={release}
        onPointerCancel={release}
        onTouchEnd={(event) => {
          // Lifting the finger after a long press is not a tap.
          if (press.current.long) event.preventDefault();
        }}
        onContextMenu={(event) => {
          event.preventDefault();
          show(event.currentTarget);
        }}
        onKeyDown={(event) => {
          if (event.key.toLowerCase() === 'i' && !event.ctrlKey && !event.metaKey) show(event.currentTarget);
        }}
        onClick={({ currentTarget }) => {
          preview.close();
          if (onPress) onPress();
          else show(currentTarget);
        }}
      />
      {preview.content}
      {open && (
        <Dialog title={heading} open onOpenChange={setOpen} actions={actions?.(() => setOpen(false))}>
          <div className={styles.pinned}>{detail}</div>
        </Dialog>
      )}
    </>
  );
}
