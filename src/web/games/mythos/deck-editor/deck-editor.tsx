import { type ReactNode, useMemo, useRef, useState } from 'react';
import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { type Conditions, checkDeck, type DeckCheck } from '../../../../games/mythos/decks/check.ts';
import type { Deck } from '../../../../games/mythos/public/types.ts';
import { FORMAT_NAMES } from '../../../../games/mythos/wording/deck-problems.ts';
import { t } from '../../../../words/messages.ts';
import { IconButton } from '../../../ui/kit/button.tsx';
import { Glyph } from '../../../ui/kit/glyph.tsx';
import { Row, Stack } from '../../../ui/kit/layout.tsx';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { REPEATABLE } from '../../../ui/kit/stray-presses.ts';
import { Unseen } from '../../../ui/kit/text.tsx';
import { useSteady } from '../../../ui/kit/use-steady.ts';
import { ProblemList } from '../deck-picker/problem-list.tsx';
import { useLegality } from '../shelf/use-legality.ts';
import { CardDialog } from './card-dialog.tsx';
import { Catalogue } from './catalogue.tsx';
import { DeckList } from './deck-list.tsx';
import { takesFrom } from './dragging.ts';
import styles from './editor.module.css';
import { canAdd, keyOf, withCopy, withoutCopy } from './edits.ts';
import { Figures } from './figures.tsx';
import type { Handling } from './handling.ts';
import { SampleHand } from './sample-hand.tsx';
import { type Undo, useUndo } from './use-undo.ts';

type View = 'list' | 'figures' | 'hand';
type Pane = 'catalogue' | 'deck';

function UndoButtons({ undo, redo }: Undo): ReactNode {
  return (
    <span {...REPEATABLE} className={styles.undo}>
      <IconButton label={t('Undo')} aria-disabled={!undo} onClick={undo}>
        <Glyph name="undo" />
      </IconButton>
      <IconButton label={t('Redo')} aria-disabled={!redo} onClick={redo}>
        <Glyph name="redo" />
      </IconButton>
    </span>
  );
}

function toneOf({ legal, warnings }: DeckCheck): string {
  if (!legal) return 'bad';
  return warnings.length > 0 ? 'warning' : 'good';
}

interface DeckEditorProps extends Omit<Conditions, 'legality'> {
  deck: Deck;
  /** Undo and Redo also name the format that the deck had at that step. */
  onChange(deck: Deck, format?: Conditions['format']): void;
  /** Buttons for the top of the deck's panel. */
  actions?: ReactNode;
}

/** Builds a deck from every card or, given a pool, from that. A narrow screen shows one of its two panes at a time. */
export function DeckEditor({ deck, onChange, actions, format, pool, region, date }: DeckEditorProps): ReactNode {
  const legality = useLegality();
  const verdict = checkDeck(deck, { format, pool, region, date, legality });
  const undo = useUndo(deck, format, onChange);
  const askCatalogue = useRef<(query: URLSearchParams) => void>(null);
  const [view, setView] = useState<View>('list');
  const [pane, setPane] = useState<Pane>(deck.cards.length === 0 ? 'catalogue' : 'deck');
  const [looked, setLooked] = useState<CardId>();
  const editor = useRef<HTMLDivElement>(null);
  const add = useSteady((card: CardId) => {
    if (canAdd(deck, card, pool)) onChange(withCopy(deck, card));
  });
  const remove = useSteady((card: CardId) => onChange(withoutCopy(deck, card)));
  const handling = useMemo((): Handling => ({ add, remove, look: setLooked }), [add, remove]);
  const show = (next: Pane): void => {
    setPane(next);
    if (editor.current && editor.current.getBoundingClientRect().top < 0) editor.current.scrollIntoView();
  };
  const findMissions = (): void => {
    askCatalogue.current?.(new URLSearchParams({ type: 'Mission' }));
    show('catalogue');
  };
  const views: { value: View; label: string }[] = [
    { value: 'list', label: t('List // a deck’s cards') },
    { value: 'figures', label: t('Figures // statistics') },
    { value: 'hand', label: t('Sample hand') },
  ];
  const panes: { value: Pane; label: string }[] = [
    { value: 'catalogue', label: t('Add cards') },
    { value: 'deck', label: t('Deck') },
  ];
  const needed = legality.formats[format];
  const summary = (
    <>
      <b>
        {verdict.legal
          ? t('Legal in {format}', { format: t(FORMAT_NAMES[format]) })
          : t('{count, plural, one {# problem} other {# problems}}', { count: verdict.problems.length })}
      </b>{' '}
      <span>
        {t('{count}/{needed} cards', { count: deck.cards.length, needed: needed.cards })} ·{' '}
        {t('{count}/{needed} Missions', { count: deck.missions.length, needed: needed.missions })}
      </span>
    </>
  );
  return (
    <div ref={editor} className={styles.editor} data-pane={pane}>
      <div className={styles.switcher}>
        <Row grow="first" gap={1}>
          <Segmented label={t('Show')} hideLabel options={panes} value={pane} onChange={show} />
          <UndoButtons {...undo} />
        </Row>
        <p className={styles.summary} data-tone={toneOf(verdict)} aria-live="polite">
          {summary}
        </p>
      </div>
      <section className={styles.panel} aria-label={t('Deck')} {...takesFrom('catalogue', handling.add)}>
        <Unseen as="h2">{t('Deck')}</Unseen>
        {actions && <Row grow="all">{actions}</Row>}
        <Row grow="first" gap={1}>
          <Segmented label={t('View // a noun')} hideLabel options={views} value={view} onChange={setView} />
          <UndoButtons {...undo} />
        </Row>
        <Stack className={styles.body} key={view}>
          {view === 'list' && (
            <DeckList
              deck={deck}
              pool={pool}
              problems={verdict.problems}
              handling={handling}
              onFindMissions={findMissions}
            />
          )}
          {view === 'figures' && <Figures cards={deck.cards} />}
          {view === 'hand' && <SampleHand key={keyOf(deck)} cards={deck.cards} handling={handling} />}
        </Stack>
        <div
          className={styles.verdict}
          data-tone={toneOf(verdict)}
          role="status"
          aria-label={t('Legality')}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it can scroll, so the keyboard must reach it
          tabIndex={0}
        >
          <p className={styles.summary}>{summary}</p>
          <ProblemList problems={[...verdict.problems, ...verdict.warnings]} onCard={setLooked} />
        </div>
      </section>
      <Stack
        as="section"
        gap={2}
        className={styles.catalogue}
        aria-label={t('Cards to add')}
        {...takesFrom('deck', handling.remove)}
      >
        <Catalogue deck={deck} pool={pool} problems={verdict.problems} ref={askCatalogue} handling={handling} />
      </Stack>
      {looked && (
        <CardDialog card={looked} deck={deck} pool={pool} handling={handling} onClose={() => setLooked(undefined)} />
      )}
    </div>
  );
}
