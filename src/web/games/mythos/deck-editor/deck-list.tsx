import { type KeyboardEvent, memo, type ReactNode } from 'react';
import type { Card, CardId } from '../../../../games/mythos/cards/card.ts';
import { cardById } from '../../../../games/mythos/cards/catalogue.ts';
import type { DeckProblem } from '../../../../games/mythos/decks/check.ts';
import { titleOf } from '../../../../games/mythos/decks/notation.ts';
import { type Label, msg, t } from '../../../../words/messages.ts';
import { Skippable } from '../../../ui/keyboard/skip.tsx';
import { Button, IconButton } from '../../../ui/kit/button.tsx';
import { Glyph } from '../../../ui/kit/glyph.tsx';
import { REPEATABLE } from '../../../ui/kit/stray-presses.ts';
import { Empty, Hint } from '../../../ui/kit/text.tsx';
import { CardLabel, LABEL_ROW } from '../card/card-label.tsx';
import { byCost } from '../card/search-subject.ts';
import { dragsFrom } from './dragging.ts';
import styles from './editor.module.css';
import { type Cards, canAdd, copiesIn } from './edits.ts';
import type { Handling } from './handling.ts';

const GROUPS: { type: Card['type']; title: Label }[] = [
  { type: 'character', title: msg('Characters') },
  { type: 'attachment', title: msg('Attachments') },
  { type: 'mission', title: msg('Missions') },
];

/** Up and Down go to the same button of the next row, since Tab takes three presses a row. */
function followArrows(event: KeyboardEvent<HTMLElement>): void {
  const { key, target, currentTarget: row } = event;
  if (key !== 'ArrowDown' && key !== 'ArrowUp') return;
  const next = key === 'ArrowDown' ? row.nextElementSibling : row.previousElementSibling;
  const button = next?.children[[...row.children].indexOf(target as Element)];
  if (!(button instanceof HTMLElement)) return;
  event.preventDefault();
  button.focus();
}

interface EntryProps {
  card: Card;
  count: number;
  hasMore: boolean;
  isBroken: boolean;
  handling: Handling;
}

const Entry = memo(
  ({ card, count, hasMore, isBroken, handling }: EntryProps): ReactNode => (
    <li className={styles.entry} data-broken={isBroken} onKeyDown={followArrows} {...dragsFrom('deck', card.id)}>
      <button type="button" className={LABEL_ROW} onClick={() => handling.look(card.id)}>
        <CardLabel card={card.id} count={count} />
      </button>
      <IconButton
        {...REPEATABLE}
        label={t('One fewer {card}', { card: titleOf(card) })}
        onClick={() => handling.remove(card.id)}
      >
        <Glyph name="minus" />
      </IconButton>
      <IconButton
        {...REPEATABLE}
        label={t('One more {card}', { card: titleOf(card) })}
        aria-disabled={!hasMore}
        onClick={() => handling.add(card.id)}
      >
        <Glyph name="plus" />
      </IconButton>
    </li>
  ),
);

interface DeckListProps {
  deck: Cards;
  pool: readonly CardId[] | undefined;
  problems: DeckProblem[];
  handling: Handling;
  onFindMissions(): void;
}

export function DeckList({ deck, pool, problems, handling, onFindMissions }: DeckListProps): ReactNode {
  const copies = [...deck.cards, ...deck.missions].map(cardById).sort(byCost);
  return (
    <Skippable toEnd={t('Skip to the end of the deck list')} toStart={t('Back to the start of the deck list')}>
      {deck.cards.length === 0 && <Empty>{t('No cards yet. Pick some, or drag them here.')}</Empty>}
      {GROUPS.map(({ type, title }) => {
        const group = copies.filter((card) => card.type === type);
        if (group.length === 0 && type !== 'mission') return null;
        return (
          <section key={type} aria-label={t(title)}>
            <h3 className={styles.group}>
              {t(title)} <Hint as="span">{group.length}</Hint>
              {type === 'mission' && (
                <Button variant="quiet" onClick={onFindMissions}>
                  {t('Choose Missions')}
                </Button>
              )}
            </h3>
            <ul>
              {[...new Set(group)].map((card) => (
                <Entry
                  key={card.id}
                  card={card}
                  count={copiesIn(deck, card.id)}
                  hasMore={canAdd(deck, card.id, pool)}
                  isBroken={problems.some((problem) => problem.card === card.id)}
                  handling={handling}
                />
              ))}
            </ul>
          </section>
        );
      })}
    </Skippable>
  );
}
