import type { ComponentProps, ReactNode } from 'react';
import { t } from '../../../words/messages.ts';
import { Button } from '../../ui/kit/button.tsx';
import { ClosingButton, Dialog } from '../../ui/kit/dialog.tsx';
import { Glyph } from '../../ui/kit/glyph.tsx';
import { Stack } from '../../ui/kit/layout.tsx';
import { type CardKit, CardSearch } from './card-search.tsx';
import styles from './cards.module.css';

interface TileButtonProps extends ComponentProps<'button'> {
  label: string;
  /** Under the tile. */
  caption?: string;
}

/** Without children, it is an empty place that takes a card. */
export function TileButton({ label, caption, children, ...rest }: TileButtonProps): ReactNode {
  return (
    <button type="button" className={styles.tile} aria-label={label} title={label} {...rest}>
      <span data-empty={!children}>{children ?? <Glyph name="plus" />}</span>
      {caption && <small>{caption}</small>}
    </button>
  );
}

interface RowProps {
  label: string;
  /** After the label. */
  aside?: string;
  /** It scrolls sideways rather than wrap, for a pile whose end rarely matters. */
  long?: boolean;
  children: ReactNode;
}

export function TileRow({ label, aside, long, children }: RowProps): ReactNode {
  return (
    <fieldset className={styles.row}>
      <legend>
        <b>{label}</b> {aside && <small>{aside}</small>}
      </legend>
      <div data-long={long}>{children}</div>
    </fieldset>
  );
}

interface CardDialogProps {
  title: string;
  face: ReactNode;
  onClose(): void;
  onRemove(): void;
  children: ReactNode;
}

/** One card that has been laid out, beside what can be changed about it. */
export function CardDialog({ title, face, onClose, onRemove, children }: CardDialogProps): ReactNode {
  const actions = (
    <>
      <Button variant="danger" onClick={onRemove}>
        {t('Remove')}
      </Button>
      <Button variant="primary" onClick={onClose}>
        {t('Done')}
      </Button>
    </>
  );
  return (
    <Dialog wide open title={title} onOpenChange={onClose} actions={actions}>
      <div className={styles.detail}>
        <Stack>{children}</Stack>
        <div className={styles.face}>{face}</div>
      </div>
    </Dialog>
  );
}

interface SlotProps {
  label: string;
  caption?: string;
  kit: CardKit;
  card: string | null;
  onChange(card: string): void;
  /** Absent if it must hold a card. */
  onEmpty?(): void;
}

/** A place for one card. */
export function Slot({ label, caption, kit, card, onChange, onEmpty }: SlotProps): ReactNode {
  const trigger = (
    <TileButton
      label={card ? t('{place}: {card}', { place: label, card: kit.name(card) }) : t('{place}: none', { place: label })}
      caption={caption}
    >
      {card ? kit.tile(card) : undefined}
    </TileButton>
  );
  const pick = (picked: string): string => {
    onChange(picked);
    return '';
  };
  const actions = (
    <>
      {onEmpty && card && <ClosingButton onClick={() => onEmpty()}>{t('Leave it empty')}</ClosingButton>}
      <ClosingButton>{card ? t('Keep {card}', { card: kit.name(card) }) : t('Cancel')}</ClosingButton>
    </>
  );
  return <CardSearch single title={label} trigger={trigger} kit={kit} onPick={pick} actions={actions} />;
}
