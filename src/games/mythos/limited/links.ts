// The ways in which two cards in one deck help or hinder each other, read from their definitions.
import type { DeckCard } from '../cards/card.ts';
import type { Traits } from '../effects/vocabulary.ts';
import { hasTraits } from '../rules/traits.ts';

export const LINKS = ['upgrade', 'upgradeLine', 'name', 'keyword', 'faction', 'twin', 'curve', 'attachments'] as const;
export type Link = (typeof LINKS)[number];

type Mention = 'name' | 'keyword' | 'faction';

/** About the mean of both sets. */
const MIDDLE_COST = 3.5;

function mentionsIn(part: unknown): [Mention, Traits][] {
  if (typeof part !== 'object' || part === null) return [];
  if ('side' in part && part.side === 'enemy') return [];
  const found = Object.entries(part).flatMap(([key, value]) => (key === 'except' ? [] : mentionsIn(value)));
  if ('duel' in part && typeof part.duel === 'string') found.push(['name', { names: [part.duel] }]);
  // Only Traits, and a rule that lends them, have these fields.
  if ('kind' in part) return found;
  if ('names' in part || 'clan' in part) found.push(['name', part as Traits]);
  else if ('keyword' in part) found.push(['keyword', part as Traits]);
  else if ('faction' in part) found.push(['faction', part as Traits]);
  return found;
}

const mentions = new WeakMap<DeckCard, [Mention, Traits][]>();

/** Whether its lines, or an Attachment's condition line, ask for such a card on its own side. */
function asksFor(card: DeckCard, other: DeckCard, by: Mention): boolean {
  const asked = mentions.get(card) ?? mentionsIn([card.lines, card.type === 'attachment' && card.host]);
  mentions.set(card, asked);
  return asked.some(([kind, traits]) => kind === by && hasTraits(other, traits));
}

/** M9.1, M9.12. */
export function upgradesOver(card: DeckCard, host: DeckCard): boolean {
  if (card.type !== 'character' || host.type !== 'character' || host.cost >= card.cost) return false;
  return (
    card.name === host.name ||
    card.lines.some(
      (line) => line.mode === 'static' && line.rule.kind === 'upgradeOver' && hasTraits(host, line.rule.host),
    )
  );
}

/** How much of each link the pair has, whichever comes first. */
export function linksBetween(one: DeckCard, other: DeckCard): Record<Link, number> {
  const eitherWay = (holds: (card: DeckCard, partner: DeckCard) => boolean): number =>
    Number(holds(one, other)) + Number(holds(other, one));
  return {
    upgrade: eitherWay(upgradesOver),
    upgradeLine: eitherWay((card, host) => upgradesOver(card, host) && card.lines.some(({ tag }) => tag === 'UPGRADE')),
    name: eitherWay((card, partner) => asksFor(card, partner, 'name')),
    keyword: eitherWay((card, partner) => asksFor(card, partner, 'keyword')),
    faction: eitherWay((card, partner) => asksFor(card, partner, 'faction')),
    // Neither can join the other in a Mission, even as an Upgrade (M8.1).
    twin: Number(one.type === 'character' && one.name === other.name && one.cost === other.cost),
    // Positive when both are cheap or both are dear.
    curve: (one.cost - MIDDLE_COST) * (other.cost - MIDDLE_COST),
    attachments: Number(one.type === 'attachment' && other.type === 'attachment'),
  };
}
