import { RadioGroup } from 'radix-ui';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { Link } from 'react-router';
import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { type DecklistReading, readDecklist } from '../../../../games/mythos/decks/read.ts';
import { READY_MADE } from '../../../../games/mythos/decks/ready-made.ts';
import { writeDecklist } from '../../../../games/mythos/decks/write.ts';
import type { Deck } from '../../../../games/mythos/public/types.ts';
import { msg, t } from '../../../../words/messages.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { useObservable } from '../../../platform/storage/observable.ts';
import { type StoredValue, storedValue } from '../../../platform/storage/stored-value.ts';
import { Links, Row, Stack } from '../../../ui/kit/layout.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { shownDeckName } from '../shelf/exchange.ts';
import { useSavedDecks } from '../shelf/saved-decks.ts';
import type { SavedDeck } from '../shelf/shelf.ts';
import { useLegality } from '../shelf/use-legality.ts';
import { CopyList } from './copy-list.tsx';
import { DeckCards } from './deck-cards.tsx';
import { DeckEmblem } from './deck-emblem.tsx';
import { faceOf } from './deck-face.ts';
import { DECKS_A_PAGE, DeckPages } from './deck-pages.tsx';
import styles from './deck-picker.module.css';
import { type DeckChoice, deckChoiceSchema, readingOf, readyMadeChoice, readyMadeOf } from './deck-picker-choice.ts';
import { ListEditor } from './list-editor.tsx';
import { ProblemList } from './problem-list.tsx';

const SOURCES = [
  { value: 'readyMade', label: msg('Ready-made // decks') },
  { value: 'saved', label: msg('My decks') },
  { value: 'list', label: msg('Paste a list') },
] as const;

interface DeckOptionsProps {
  label: string;
  decks: { id: string; name: string; face: CardId }[];
  chosen: string;
  onChoose(id: string): void;
}

function DeckOptions({ label, decks, chosen, onChoose }: DeckOptionsProps): ReactNode {
  return (
    <RadioGroup.Root className={styles.decks} aria-label={label} value={chosen} onValueChange={onChoose}>
      {decks.map(({ id, name, face }) => (
        <RadioGroup.Item key={id} value={id} className={styles.deck}>
          <DeckEmblem card={face} size={44} />
          <span className={styles.name}>{name}</span>
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
}

type SourceProps = Omit<DeckPickerProps, 'reading'>;

function ReadyMadeDecks({ choice, onChange }: SourceProps): ReactNode {
  const { id, plan } = readyMadeOf(choice);
  const choose = (readyMade: string): void => onChange({ ...choice, readyMade });
  return (
    <>
      <DeckOptions label={t('Ready-made decks')} decks={READY_MADE} chosen={id} onChoose={choose} />
      <p className={styles.plan} aria-live="polite">
        {t(plan)}
      </p>
    </>
  );
}

function copyOf(deck: SavedDeck | undefined): DeckChoice['saved'] {
  return deck && { id: deck.id, list: writeDecklist(deck.content, deck.content.format) };
}

function Shelf({
  decks,
  chosen,
  onChoose,
}: Pick<DeckOptionsProps, 'chosen' | 'onChoose'> & { decks: SavedDeck[] }): ReactNode {
  // Where there are pages, the deck that was chosen before leads the first.
  const [leader] = useState(decks.length > DECKS_A_PAGE ? chosen : undefined);
  const rows = decks.toSorted((one, other) => Number(other.id === leader) - Number(one.id === leader));
  return (
    <DeckPages decks={rows} nameOf={({ content }) => shownDeckName(content)}>
      {(shown) => (
        // Keyed, so that a new page is scrolled to its start.
        <div key={shown[0]?.id} className={styles.shelf}>
          <DeckOptions
            label={t('My decks')}
            decks={shown.map(({ id, content }) => ({ id, name: shownDeckName(content), face: faceOf(content) }))}
            chosen={chosen}
            onChoose={onChoose}
          />
        </div>
      )}
    </DeckPages>
  );
}

function SavedDecks({ choice, onChange }: SourceProps): ReactNode {
  const { decks, complete } = useSavedDecks();
  const chosen = decks?.find(({ id }) => id === choice.saved?.id) ?? decks?.[0];
  const catchUp = useEffectEvent((saved: DeckChoice['saved']) => {
    if (saved?.id !== choice.saved?.id || saved?.list !== choice.saved?.list) onChange({ ...choice, saved });
  });
  useEffect(() => {
    if (chosen || complete) catchUp(copyOf(chosen));
  }, [chosen, complete]);
  if (!decks || !chosen) {
    return (
      <p className={styles.plan}>
        {complete &&
          richText('You have no saved decks yet. <link>Build one</link>, and it will be here.', {
            link: (words) => <Link to="/decks">{words}</Link>,
          })}
      </p>
    );
  }
  const choose = (id: string): void => onChange({ ...choice, saved: copyOf(decks.find((deck) => deck.id === id)) });
  return (
    <>
      <Shelf decks={decks} chosen={chosen.id} onChoose={choose} />
      <Links>
        <Link to={`/decks/${chosen.id}`}>{t('Edit this deck')}</Link>
      </Links>
    </>
  );
}

interface DeckPickerProps {
  choice: DeckChoice;
  reading: DecklistReading;
  onChange(choice: DeckChoice): void;
}

export function DeckPicker({ choice, reading, onChange }: DeckPickerProps): ReactNode {
  const findings = reading.legal ? reading.warnings : reading.problems;
  return (
    <>
      <Segmented
        label={t('Where the deck comes from')}
        hideLabel
        options={SOURCES.map(({ value, label }) => ({ value, label: t(label) }))}
        value={choice.source}
        onChange={(source) => onChange({ ...choice, source })}
      />
      {choice.source === 'readyMade' && <ReadyMadeDecks choice={choice} onChange={onChange} />}
      {choice.source === 'saved' && <SavedDecks choice={choice} onChange={onChange} />}
      {choice.source === 'list' ? (
        <ListEditor text={choice.list} reading={reading} onChange={(list) => onChange({ ...choice, list })} />
      ) : (
        findings.length > 0 &&
        (choice.source === 'readyMade' || choice.saved) && (
          <Note tone={reading.legal ? 'warning' : 'bad'}>
            <ProblemList problems={findings} />
          </Note>
        )
      )}
      {reading.legal && (
        <Row grow="all">
          <DeckCards deck={reading.deck} />
          <CopyList deck={reading.deck} />
        </Row>
      )}
    </>
  );
}

interface LegalDeckPickerProps {
  /** The choice is remembered under this name. */
  name: string;
  /** Told of the deck at first and at each change. Undefined while it is not legal in Constructed. */
  onDeck(deck: Deck | undefined): void;
  /** The deck must be legal there today. */
  region?: string;
  /** A list to start from, in place of the remembered choice. */
  initialList?: string;
}

const remembered = new Map<string, StoredValue<DeckChoice>>();

function rememberedChoice(name: string): StoredValue<DeckChoice> {
  const choice = remembered.get(name) ?? storedValue(`deck-choice-${name}`, deckChoiceSchema, readyMadeChoice(0));
  remembered.set(name, choice);
  return choice;
}

/** A deck code means nothing to a reader. One with a fault is left as it is, to be mended. */
function spelledOut(list: string): string {
  const { legal, deck } = readDecklist(list);
  return legal ? writeDecklist(deck) : list;
}

/** A picker that keeps its own state. */
export function LegalDeckPicker({ name, onDeck, region, initialList }: LegalDeckPickerProps): ReactNode {
  const kept = rememberedChoice(name);
  const stored = useObservable(kept);
  const [given, setGiven] = useState(() => initialList && spelledOut(initialList));
  const choice = useMemo(
    (): DeckChoice => (given ? { ...stored, source: 'list', list: given } : stored),
    [stored, given],
  );
  const legality = useLegality();
  const reading = useMemo(
    () => readingOf(choice, { format: 'constructed', region, legality }),
    [choice, region, legality],
  );
  const tell = useEffectEvent(onDeck);
  useEffect(() => {
    tell(reading.legal ? reading.deck : undefined);
  }, [reading]);
  const change = (next: DeckChoice): void => {
    kept.set(next);
    setGiven(undefined);
  };
  return (
    <Stack>
      <DeckPicker choice={choice} reading={reading} onChange={change} />
    </Stack>
  );
}
