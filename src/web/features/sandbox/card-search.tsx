import { type KeyboardEvent, memo, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { t } from '../../../words/messages.ts';
import { Dialog } from '../../ui/kit/dialog.tsx';
import { Later } from '../../ui/kit/later.tsx';
import { REPEATABLE } from '../../ui/kit/stray-presses.ts';
import { Hint } from '../../ui/kit/text.tsx';
import { TextField } from '../../ui/kit/text-field.tsx';
import styles from './cards.module.css';

const MOST_SHOWN = 40;
/** A phone shows about this many, and draws no more in one frame. */
const AT_ONCE = 8;

/** How a game's cards are found and drawn. */
export interface CardKit {
  /** Best first. */
  find(words: string): string[];
  name(card: string): string;
  /** What tells it from others of that name. */
  note(card: string): string;
  tile(card: string): ReactNode;
  face(card: string): ReactNode;
}

interface SearchProps {
  kit: CardKit;
  /** Returns a sentence that says what came of it. `turned` is set by Shift+Enter. */
  onPick(card: string, turned: boolean): string;
  /** A second tap adds a second copy. */
  repeatable?: boolean;
  /** Above the results. */
  children?: ReactNode;
}

const Result = memo(
  ({ kit, card }: { kit: CardKit; card: string }): ReactNode => (
    <>
      <span className={styles.thumb}>{kit.tile(card)}</span>
      <span>
        <b>{kit.name(card)}</b> <Hint as="small">{kit.note(card)}</Hint>
      </span>
    </>
  ),
);

function Search({ kit, onPick, repeatable, children }: SearchProps): ReactNode {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [words, setWords] = useState('');
  const [place, setPlace] = useState(0);
  const [outcome, setOutcome] = useState('');
  const found = kit.find(words).slice(0, MOST_SHOWN);
  const [drawn, setDrawn] = useState(0);
  const shown = found.slice(0, drawn > 0 ? Math.max(drawn, place + 1) : 0);
  useEffect(() => {
    if (drawn >= found.length) return;
    const frame = requestAnimationFrame(() => setDrawn(drawn + AT_ONCE));
    return () => cancelAnimationFrame(frame);
  }, [drawn, found.length]);
  const active = found[place];
  const activeId = active && `${id}-${active}`;
  useEffect(() => {
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
  }, [activeId]);

  const pick = (card: string, turned: boolean): void => {
    setPlace(found.indexOf(card));
    setOutcome(onPick(card, turned));
    // Typing starts the next search, and Enter adds another copy.
    field.current?.focus();
    field.current?.select();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: found.length - 1 }[event.key];
    if (!active || event.nativeEvent.isComposing || (step === undefined && event.key !== 'Enter')) return;
    event.preventDefault();
    if (step === undefined) pick(active, event.shiftKey);
    else setPlace((place + step) % found.length);
  };
  return (
    <div className={styles.search}>
      <div className={styles.finder}>
        <TextField
          ref={field}
          autoFocus
          hideLabel
          label={t('Card name or number')}
          placeholder={t('Card name or number')}
          role="combobox"
          aria-expanded
          aria-controls={id}
          aria-activedescendant={activeId}
          autoCapitalize="off"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="enter"
          value={words}
          onText={(text) => {
            setWords(text);
            setPlace(0);
            setDrawn(AT_ONCE);
          }}
          onKeyDown={onKeyDown}
        />
        {children}
        <p role="status" className={styles.outcome}>
          {active ? outcome : t('No card that can go here fits those words.')}
        </p>
        <div
          id={id}
          {...(repeatable && REPEATABLE)}
          role="listbox"
          aria-label={t('Cards')}
          className={styles.results}
          tabIndex={-1}
        >
          {shown.map((card) => (
            <button
              key={card}
              id={`${id}-${card}`}
              type="button"
              role="option"
              tabIndex={-1}
              aria-selected={card === active}
              // The field keeps the focus, so that a phone's keyboard stays up.
              onMouseDown={(event) => event.preventDefault()}
              onClick={({ shiftKey }) => pick(card, shiftKey)}
            >
              <Result kit={kit} card={card} />
            </button>
          ))}
        </div>
      </div>
      <div className={styles.preview}>
        <Later>{active && kit.face(active)}</Later>
      </div>
    </div>
  );
}

interface CardSearchProps extends SearchProps {
  title: string;
  trigger: ReactNode;
  /** It closes after one card. Otherwise it stays open for the next. */
  single?: boolean;
  onOpen?(): void;
  actions: ReactNode;
}

export function CardSearch({ title, trigger, single, onOpen, actions, onPick, ...rest }: CardSearchProps): ReactNode {
  const [open, setOpen] = useState(false);
  const show = (wanted: boolean): void => {
    if (wanted) onOpen?.();
    setOpen(wanted);
  };
  const pick = (card: string, turned: boolean): string => {
    if (single) setOpen(false);
    return onPick(card, turned);
  };
  return (
    <Dialog wide title={title} trigger={trigger} open={open} onOpenChange={show} actions={actions}>
      <Search {...rest} repeatable={!single} onPick={pick} />
    </Dialog>
  );
}
