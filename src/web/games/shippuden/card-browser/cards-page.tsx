import { type ReactNode, useMemo } from 'react';
import { useParams } from 'react-router';
import { boxOf, type Card } from '../../../../games/shippuden/cards/box.ts';
import { KINDS } from '../../../../games/shippuden/cards/card.ts';
import { builtInOf } from '../../../../games/shippuden/packs/provenance.ts';
import { cardLines, cardText } from '../../../../games/shippuden/wording/card-text.ts';
import { TERMS } from '../../../../games/shippuden/wording/glossary.ts';
import { typeName } from '../../../../games/shippuden/wording/lexicon.ts';
import { alphabetically } from '../../../../words/lists.ts';
import { inEnglish, type Label, messages, t } from '../../../../words/messages.ts';
import { Browser, CardPage, cardsPath } from '../../../features/cards/browser.tsx';
import styles from '../../../features/cards/cards.module.css';
import { indexOf, namesFrom, type Subject } from '../../../play/card-search/search.ts';
import { Message } from '../../../ui/page/error-pages.tsx';
import { CardFace } from '../card/card-face.tsx';
import { lookOf } from '../card/look.ts';
import { provenanceText } from '../card/provenance-text.ts';
import { SOURCES } from '../packs/labels.ts';
import { useChosenPacks } from '../shelf/kept-packs.ts';

const KIND_NAMES: Record<Card['kind'], Label> = messages({
  character: 'Characters',
  starter: 'Starting deck',
  stack: 'Stacks',
  main: 'Main deck',
  archenemy: 'Archenemies',
});
const VALUES = messages({
  ownPack: 'Your pack',
  variable: 'Variable // VP that depend on other cards',
  whenPlayed: 'When played',
});

function sourceOf(card: Card): Label {
  const provenance = builtInOf(card)?.provenance;
  return provenance ? SOURCES[provenance] : VALUES.ownPack;
}

function nameOf({ design }: Card): string {
  return design.name;
}

function byName(one: Card, other: Card): number {
  return alphabetically(nameOf(one), nameOf(other));
}

function timingsOf({ design, terms }: Card): string[] {
  const labels = cardLines(design).map(({ kind }) =>
    kind ? TERMS[kind === 'ChakraAbility' ? 'Chakra' : kind].name : VALUES.whenPlayed,
  );
  return (terms.includes('Attack') ? [...labels, TERMS.Attack.name] : labels).map(inEnglish);
}

function subject(): Subject<Card> {
  return {
    titleOf: nameOf,
    textOf: (card) =>
      [...[lookOf(card), ...card.terms].map(typeName), cardText(card.design), t(sourceOf(card))].join(' '),
    facets: [
      {
        key: 'kind',
        label: t('Found in'),
        valuesOf: ({ kind }) => [inEnglish(KIND_NAMES[kind])],
        nameOf: namesFrom(Object.values(KIND_NAMES)),
      },
      { key: 'type', label: t('Type'), valuesOf: (card) => [lookOf(card), card.type], nameOf: typeName },
      { key: 'cost', label: t('Cost'), valuesOf: ({ kind, cost }) => (kind === 'character' ? [] : [cost]) },
      {
        key: 'vp',
        label: t('VP'),
        valuesOf: ({ kind, vp }) =>
          kind === 'character' ? [] : [typeof vp === 'number' ? vp : inEnglish(VALUES.variable)],
        nameOf: namesFrom([VALUES.variable]),
      },
      {
        key: 'timing',
        label: t('Timing'),
        valuesOf: timingsOf,
        nameOf: namesFrom([VALUES.whenPlayed, ...Object.values(TERMS).map(({ name }) => name)]),
      },
      {
        key: 'source',
        label: t('Source'),
        valuesOf: (card) => [inEnglish(sourceOf(card))],
        nameOf: namesFrom([VALUES.ownPack, ...Object.values(SOURCES)]),
      },
    ],
    sortings: [
      {
        key: 'kind',
        label: t('Box order'),
        compare: (one, other) => KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind) || one.index - other.index,
      },
      { key: 'cost', label: t('Cost'), compare: (one, other) => one.cost - other.cost || byName(one, other) },
      { key: 'name', label: t('Name'), compare: byName },
    ],
  };
}

/** The box as a game here would have it, with the packs that are switched on. */
function useCards(): Card[] {
  const packs = useChosenPacks();
  return useMemo(() => boxOf({ packs }).cards.filter(({ copies }) => copies > 0), [packs]);
}

function faceOf(card: Card): ReactNode {
  return <CardFace card={card} />;
}

function captionOf(card: Card): ReactNode {
  return (
    <p className={styles.source} data-provenance={builtInOf(card)?.provenance}>
      {t(sourceOf(card))}
    </p>
  );
}

export function ShippudenCardsPage(): ReactNode {
  const cards = useCards();
  const index = useMemo(() => indexOf(cards, subject()), [cards]);
  const hint = t('A stand-in is our own design, in place of a printed card that we have not seen.');
  return <Browser game="shippuden" index={index} nameOf={nameOf} faceOf={faceOf} captionOf={captionOf} hint={hint} />;
}

export function ShippudenCardPage(): ReactNode {
  const { id } = useParams();
  const card = useCards().find((each) => each.id === id?.toLowerCase());
  if (!card) {
    return (
      <Message
        title={t('No such card')}
        back={{ to: cardsPath('shippuden'), label: t('All cards') }}
        text={t('It is not in this box. A card from a pack is here only while that pack is loaded and switched on.')}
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
          <dt>{t('Source')}</dt>
          <dd>{provenanceText(card)}</dd>
          <dt>{t('Found in')}</dt>
          <dd>{t(KIND_NAMES[card.kind])}</dd>
          <dt>{t('Copies')}</dt>
          <dd>{card.copies}</dd>
          {card.terms.length > 0 && (
            <>
              <dt>{t('Counts as')}</dt>
              <dd>{card.terms.map(typeName).join(', ')}</dd>
            </>
          )}
          <dt>{t('Id in a pack')}</dt>
          <dd translate="no">{card.id}</dd>
        </dl>
      </div>
    </CardPage>
  );
}
