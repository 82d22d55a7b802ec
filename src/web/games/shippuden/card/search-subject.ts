import type { Card } from '../../../../games/shippuden/cards/box.ts';
import { KINDS } from '../../../../games/shippuden/cards/card.ts';
import { builtInOf } from '../../../../games/shippuden/packs/provenance.ts';
import { cardLines, cardText } from '../../../../games/shippuden/wording/card-text.ts';
import { TERMS } from '../../../../games/shippuden/wording/glossary.ts';
import { typeName } from '../../../../games/shippuden/wording/lexicon.ts';
import { alphabetically } from '../../../../words/lists.ts';
import { inEnglish, type Label, messages, t } from '../../../../words/messages.ts';
import { namesFrom, type Subject } from '../../../play/card-search/search.ts';
import { lookOf } from './look.ts';
import { SOURCES } from './provenance-text.ts';

export const KIND_NAMES: Record<Card['kind'], Label> = messages({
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

export function sourceOf(card: Card): Label {
  const provenance = builtInOf(card)?.provenance;
  return provenance ? SOURCES[provenance] : VALUES.ownPack;
}

export function nameOf({ design }: Card): string {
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

export function shippudenSubject(): Subject<Card> {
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
