import { type ReactNode, useMemo } from 'react';
import { useParams } from 'react-router';
import { boxOf, type Card } from '../../../../games/shippuden/cards/box.ts';
import { KINDS } from '../../../../games/shippuden/cards/card.ts';
import { builtInOf } from '../../../../games/shippuden/packs/provenance.ts';
import { cardLines, cardText } from '../../../../games/shippuden/wording/card-text.ts';
import { Browser, CardPage, cardsPath } from '../../../features/cards/browser.tsx';
import styles from '../../../features/cards/cards.module.css';
import { indexOf, type Subject } from '../../../play/card-search/search.ts';
import { Message } from '../../../ui/page/error-pages.tsx';
import { CardFace } from '../card/card-face.tsx';
import { lookOf } from '../card/look.ts';
import { provenanceText } from '../card/provenance-text.ts';
import { usePlayablePacks } from '../shelf/kept-packs.ts';

const KIND_NAMES: Record<Card['kind'], string> = {
  character: 'Characters',
  starter: 'Starting deck',
  stack: 'Stacks',
  main: 'Main deck',
  archenemy: 'Archenemies',
};
const SOURCES = { published: 'Published', partial: 'Partly published', 'stand-in': 'Stand-in' };

function sourceOf(card: Card): string {
  const provenance = builtInOf(card)?.provenance;
  return provenance ? SOURCES[provenance] : 'Your pack';
}

function nameOf({ design }: Card): string {
  return design.name;
}

function byName(one: Card, other: Card): number {
  return nameOf(one).localeCompare(nameOf(other));
}

function timingsOf({ design, terms }: Card): string[] {
  const labels = cardLines(design).map(({ label }) => label?.replace(/ \(.*/, '') ?? 'When played');
  return terms.includes('Attack') ? [...labels, 'Attack'] : labels;
}

const SHIPPUDEN: Subject<Card> = {
  titleOf: nameOf,
  textOf: (card) => [lookOf(card), ...card.terms, cardText(card.design), sourceOf(card)].join(' '),
  facets: [
    { key: 'kind', label: 'Found in', valuesOf: ({ kind }) => [KIND_NAMES[kind]] },
    { key: 'type', label: 'Type', valuesOf: (card) => [lookOf(card), card.type] },
    { key: 'cost', label: 'Cost', valuesOf: ({ kind, cost }) => (kind === 'character' ? [] : [cost]) },
    {
      key: 'vp',
      label: 'VP',
      valuesOf: ({ kind, vp }) => (kind === 'character' ? [] : [typeof vp === 'number' ? vp : 'Variable']),
    },
    { key: 'timing', label: 'Timing', valuesOf: timingsOf },
    { key: 'source', label: 'Source', valuesOf: (card) => [sourceOf(card)] },
  ],
  sortings: [
    {
      key: 'kind',
      label: 'Box order',
      compare: (one, other) => KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind) || one.index - other.index,
    },
    { key: 'cost', label: 'Cost', compare: (one, other) => one.cost - other.cost || byName(one, other) },
    { key: 'name', label: 'Name', compare: byName },
  ],
};

/** The box as a game here would have it, with the packs that are switched on. */
function useCards(): Card[] {
  const kept = usePlayablePacks();
  return useMemo(
    () =>
      boxOf({ packs: kept.filter(({ on }) => on).map(({ pack }) => pack) }).cards.filter(({ copies }) => copies > 0),
    [kept],
  );
}

function faceOf(card: Card): ReactNode {
  return <CardFace card={card} />;
}

function captionOf(card: Card): ReactNode {
  return (
    <p className={styles.source} data-provenance={builtInOf(card)?.provenance}>
      {sourceOf(card)}
    </p>
  );
}

export function ShippudenCardsPage(): ReactNode {
  const cards = useCards();
  const index = useMemo(() => indexOf(cards, SHIPPUDEN), [cards]);
  const hint = 'A stand-in is our own design, in place of a printed card that we have not seen.';
  return <Browser game="shippuden" index={index} nameOf={nameOf} faceOf={faceOf} captionOf={captionOf} hint={hint} />;
}

export function ShippudenCardPage(): ReactNode {
  const { id } = useParams();
  const card = useCards().find((each) => each.id === id?.toLowerCase());
  if (!card) {
    return (
      <Message
        title="No such card"
        back={{ to: cardsPath('shippuden'), label: 'All cards' }}
        text="It is not in this box. A card from a pack is here only while that pack is loaded and switched on."
      />
    );
  }
  return (
    <CardPage game="shippuden" title={nameOf(card)}>
      <div className={styles.sheet}>
        <div>
          <CardFace card={card} enlarged />
          {captionOf(card)}
        </div>
        <dl className={styles.facts}>
          <dt>Source</dt>
          <dd>{provenanceText(card)}</dd>
          <dt>Found in</dt>
          <dd>{KIND_NAMES[card.kind]}</dd>
          <dt>Copies</dt>
          <dd>{card.copies}</dd>
          {card.terms.length > 0 && (
            <>
              <dt>Counts as</dt>
              <dd>{card.terms.join(', ')}</dd>
            </>
          )}
          <dt>Id in a pack</dt>
          <dd>{card.id}</dd>
        </dl>
      </div>
    </CardPage>
  );
}
