import { useMemo } from 'react';
import { z } from 'zod';
import { checkDeck } from '../../../../games/mythos/decks/check.ts';
import { readDecklist } from '../../../../games/mythos/decks/read.ts';
import { READY_MADE } from '../../../../games/mythos/decks/ready-made.ts';
import { writeDecklist } from '../../../../games/mythos/decks/write.ts';
import type { Deck } from '../../../../games/mythos/public/types.ts';
import { sameContents } from '../../../../games/mythos/study/field.ts';
import { UNTITLED_DECK } from '../../../../text/placeholder-names.ts';
import { t } from '../../../../words/messages.ts';
import { useObservable } from '../../../platform/storage/observable.ts';
import { randomId } from '../../../platform/storage/random-id.ts';
import { storedValue } from '../../../platform/storage/stored-value.ts';
import { shownDeckName } from '../shelf/exchange.ts';
import { useSavedDecks } from '../shelf/saved-decks.ts';

const fieldSchema = z.object({
  ticked: z.array(z.string()),
  pasted: z.array(z.object({ id: z.string(), list: z.string() })),
});

const kept = storedValue('matchup-field', fieldSchema, { ticked: READY_MADE.map(({ id }) => id), pasted: [] });

/** The field is listed again at each change of the player's deck, and may hold hundreds. */
const verdicts = new WeakMap<Deck, boolean>();

function isLegal(deck: Deck): boolean {
  const legal = verdicts.get(deck) ?? checkDeck(deck, { format: 'constructed' }).legal;
  verdicts.set(deck, legal);
  return legal;
}

interface Candidate {
  id: string;
  label: string;
  deck: Deck;
  note?: string;
  disabled: boolean;
}

interface Field {
  candidates: Candidate[];
  ticked: string[];
  decks: Deck[];
  tick(ids: string[]): void;
  add(deck: Deck): void;
  /** Absent unless a pasted list is unticked. */
  forgetUnticked?(): void;
}

/** The decks that `subject` could play, and the player's choice among them. */
export function useField(subject: Deck | undefined): Field {
  const { ticked, pasted } = useObservable(kept);
  const { decks: saved } = useSavedDecks();
  const candidates = useMemo(() => {
    const candidate = (id: string, listed: Deck, source?: string): Candidate => {
      const { name, cards, missions } = listed;
      const deck = { name: name || UNTITLED_DECK, cards, missions };
      const illegal = !isLegal(listed) && t('not legal in Constructed');
      const bar = subject && sameContents(deck, subject) ? t('your deck') : illegal;
      return { id, label: shownDeckName(deck), deck, note: bar || source, disabled: Boolean(bar) };
    };
    return [
      ...READY_MADE.map((deck) => candidate(deck.id, deck)),
      ...pasted.map(({ id, list }) => candidate(id, readDecklist(list).deck, t('pasted // of a deck'))),
      ...(saved ?? []).map(({ id, content }) => candidate(id, content, t('saved // of a deck'))),
    ];
  }, [subject, pasted, saved]);
  const forgetUnticked = (): void => {
    kept.update((field) => ({ ...field, pasted: field.pasted.filter(({ id }) => field.ticked.includes(id)) }));
  };
  return {
    candidates,
    ticked,
    decks: candidates.filter(({ id, disabled }) => !disabled && ticked.includes(id)).map(({ deck }) => deck),
    tick: (ids) => kept.change({ ticked: ids }),
    add(deck) {
      const id = randomId();
      const list = writeDecklist(deck);
      kept.update((field) => ({ pasted: [...field.pasted, { id, list }], ticked: [...field.ticked, id] }));
    },
    forgetUnticked: pasted.some(({ id }) => !ticked.includes(id)) ? forgetUnticked : undefined,
  };
}
