import { Dialog as Radix } from 'radix-ui';
import { type ComponentProps, createContext, type ReactNode, use, useLayoutEffect, useRef, useState } from 'react';
import { t } from '../../../words/messages.ts';
import { ask } from './ask.ts';
import { Button, IconButton } from './button.tsx';
import styles from './dialog.module.css';
import { Glyph } from './glyph.tsx';
import { LeavingGuard } from './leaving-guard.tsx';

const FIELDS = ':is(input, textarea, select):not([readonly], [type=search], [type=file])';

const HeldWork = createContext<(loss: string | undefined) => void>(() => undefined);

/** While `loss` says what closing would lose, the dialog around the caller asks before it closes or its page is left. */
export function useHeldWork(loss: string | undefined): void {
  const hold = use(HeldWork);
  // Before the next key is heard, which may be Escape.
  useLayoutEffect(() => {
    hold(loss);
    return () => hold(undefined);
  }, [hold, loss]);
}

/** A button in a dialog that also closes it. */
export function ClosingButton(props: ComponentProps<typeof Button>): ReactNode {
  return (
    <Radix.Close asChild>
      <Button {...props} />
    </Radix.Close>
  );
}

interface DialogProps {
  title: string;
  /** The button that opens it. Without one, pass `open` and `onOpenChange`. */
  trigger?: ReactNode;
  open?: boolean;
  onOpenChange?(open: boolean): void;
  /** Buttons, kept in view under the content. */
  actions?: ReactNode;
  wide?: boolean;

  children: ReactNode;
}

/** A click outside closes it only if it has no field to fill in and holds no work. */
export function Dialog({ title, trigger, open, onOpenChange, actions, wide, children }: DialogProps): ReactNode {
  const [ownOpen, setOwnOpen] = useState(false);
  const content = useRef<HTMLDivElement>(null);
  const [atStake, hold] = useState<string>();
  const change = async (wanted: boolean): Promise<void> => {
    const text = wanted ? undefined : atStake;
    if (
      text &&
      !(await ask({
        title: t('Close and lose this?'),
        text,
        confirm: t('Discard // unsaved work'),
        decline: t('Keep it'),
      }))
    )
      return;
    setOwnOpen(wanted);
    onOpenChange?.(wanted);
  };
  const clickOutside = (): void => {
    if (!atStake && !content.current?.querySelector(FIELDS)) void change(false);
  };
  return (
    <Radix.Root open={open ?? ownOpen} onOpenChange={change}>
      {trigger && <Radix.Trigger asChild>{trigger}</Radix.Trigger>}
      <Radix.Portal>
        <Radix.Overlay className={styles.scrim} onClick={clickOutside} />
        <Radix.Content
          ref={content}
          className={styles.dialog}
          data-wide={wide}
          aria-describedby={undefined}
          // Radix would close at the press, before the second half of a double click can be told from a click.
          onInteractOutside={(event) => event.preventDefault()}
        >
          <div className={styles.heading}>
            <Radix.Title>{title}</Radix.Title>
            <Radix.Close asChild>
              <IconButton label={t('Close')}>
                <Glyph name="close" />
              </IconButton>
            </Radix.Close>
          </div>
          <div className={styles.body}>
            <HeldWork value={hold}>{children}</HeldWork>
            {atStake && <LeavingGuard loss={atStake} />}
          </div>
          {actions && <div className={styles.actions}>{actions}</div>}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
