import { type ReactNode, useMemo, useState } from 'react';
import { counted } from '../../../../core/phrase.ts';
import type { CardId, CharacterCard } from '../../../../games/mythos/cards/card.ts';
import { deckCard } from '../../../../games/mythos/cards/catalogue.ts';
import { countCopies, titleOf } from '../../../../games/mythos/decks/notation.ts';
import { cardsDrawnBy, chanceByRound } from '../../../../games/mythos/decks/odds.ts';
import { upgradesBetween } from '../../../../games/mythos/decks/upgrades.ts';
import { ROUNDS } from '../../../../games/mythos/public/terms.ts';
import { ChoiceMenu } from '../../../ui/kit/choice-menu.tsx';
import { DataTable } from '../../../ui/kit/data-table.tsx';
import { Stack } from '../../../ui/kit/layout.tsx';
import { Section } from '../../../ui/kit/panel.tsx';
import { Switch } from '../../../ui/kit/switch.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { byCost } from '../card/search-subject.ts';
import styles from './figures.module.css';

interface FiguresProps {
  cards: CardId[];
}

/** The curve always reaches this cost, so that it keeps its shape as cards come and go. */
const USUAL_DEAREST = 8;

function CostCurve({ cards }: FiguresProps): ReactNode {
  const costs = cards.map((id) => deckCard(id).cost);
  const cheapest = Math.min(1, ...costs);
  const bars = Array.from({ length: Math.max(USUAL_DEAREST, ...costs) - cheapest + 1 }, (_, step) => ({
    cost: cheapest + step,
    count: costs.filter((cost) => cost === cheapest + step).length,
  }));
  const tallest = Math.max(4, ...bars.map(({ count }) => count));
  const average = costs.reduce((sum, cost) => sum + cost, 0) / costs.length;
  return (
    <Section title="Cost curve" level={3} tool={costs.length > 0 && <Hint>average {average.toFixed(1)}</Hint>}>
      <ol className={styles.curve}>
        {bars.map(({ cost, count }) => (
          <li key={cost}>
            <div role="img" aria-label={`Cost ${cost}: ${counted(count, 'card')}`}>
              <b>{count || ''}</b>
              <i style={{ height: (56 * count) / tallest }} />
              <span>{cost}</span>
            </div>
          </li>
        ))}
      </ol>
    </Section>
  );
}

function costsOf(cards: CharacterCard[]): string {
  return [...new Set(cards.toSorted(byCost).map(({ cost }) => cost))].join(' → ');
}

function UpgradeLines({ cards }: FiguresProps): ReactNode {
  const upgrades = useMemo(() => upgradesBetween(cards, cards), [cards]);
  const plain = upgrades.filter(({ from, into }) => from.name === into.name);
  const across = upgrades.filter(({ from, into }) => from.name !== into.name);
  const names = [...new Set(plain.map(({ from }) => from.name))].sort();
  return (
    <Section title="Upgrade lines" level={3}>
      {upgrades.length === 0 && <Hint>No card here upgrades another.</Hint>}
      <Stack as="ul" gap={1} className={styles.lines}>
        {names.map((name) => (
          <li key={name}>
            <b>{name}</b> cost {costsOf(plain.flatMap(({ from, into }) => (from.name === name ? [from, into] : [])))}
          </li>
        ))}
        {[...new Set(across.map(({ into }) => into))].sort(byCost).map((card) => {
          const own = across.filter(({ into }) => into === card);
          const duel = own[0]?.duel;
          return (
            <li key={card.id}>
              <b>{card.name}</b> at cost {card.cost} goes over{' '}
              {[...new Set(own.map(({ from }) => from.name))].join(', ')}
              {duel && `, in a DUEL with ${duel}`}
            </li>
          );
        })}
      </Stack>
    </Section>
  );
}

const STAGES = Array.from({ length: ROUNDS + 1 }, (_, round) => round);

/** Rounding never claims a certainty. */
function percent(chance: number): string {
  return chance > 0.9995 && chance < 1 ? '>99.9' : (100 * chance).toFixed(chance === 1 ? 0 : 1);
}

function DrawChances({ cards }: FiguresProps): ReactNode {
  const [mulligan, setMulligan] = useState(false);
  const [wanted, setWanted] = useState<CardId[]>([]);
  const copies = countCopies(cards).sort((one, other) => byCost(deckCard(one.id), deckCard(other.id)));
  const chosen = cards.filter((id) => wanted.includes(id));
  const rows = [...new Set(copies.map(({ count }) => count))]
    .sort((one, other) => one - other)
    .map((count) => ({ title: count === 1 ? '1 copy' : `${count} copies`, count }));
  if (chosen.length > 0) rows.push({ title: `Your ${chosen.length}`, count: chosen.length });
  const heading = (round: number): ReactNode => (
    <>
      {round || 'Hand'}
      <small>{Math.min(cards.length, cardsDrawnBy(round))} seen</small>
    </>
  );
  return (
    <Section title="Chance of having drawn a card" level={3}>
      <DataTable className={styles.odds} columns={['Round', ...STAGES.map(heading)]}>
        <tbody>
          {rows.map(({ title, count }) => (
            <tr key={title}>
              <th scope="row">{title}</th>
              {STAGES.map((round) => (
                <td key={round}>{percent(chanceByRound(count, cards.length, round, mulligan))}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </DataTable>
      <Hint>Per cent, for at least one copy in these {counted(cards.length, 'card')}, with no draws by effects.</Hint>
      <div>
        <ChoiceMenu
          caption="Any of several cards"
          options={copies.map(({ id, count }) => ({ value: id, label: `${count}× ${titleOf(deckCard(id))}` }))}
          chosen={[...new Set(chosen)]}
          onChange={setWanted}
        />
      </div>
      <Switch label="Mulligan a hand without it" checked={mulligan} onChange={setMulligan} />
    </Section>
  );
}

export function Figures({ cards }: FiguresProps): ReactNode {
  return (
    <>
      <CostCurve cards={cards} />
      <UpgradeLines cards={cards} />
      {cards.length > 0 && <DrawChances cards={cards} />}
    </>
  );
}
