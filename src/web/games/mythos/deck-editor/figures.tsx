import { type ReactNode, useMemo, useState } from 'react';
import type { CardId, CharacterCard } from '../../../../games/mythos/cards/card.ts';
import { deckCard } from '../../../../games/mythos/cards/catalogue.ts';
import { countCopies, titleOf } from '../../../../games/mythos/decks/notation.ts';
import { cardsDrawnBy, chanceByRound } from '../../../../games/mythos/decks/odds.ts';
import { upgradesBetween } from '../../../../games/mythos/decks/upgrades.ts';
import { ROUNDS } from '../../../../games/mythos/public/constants.ts';
import { t } from '../../../../words/messages.ts';
import { decimal } from '../../../../words/numbers.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { ChoiceMenu } from '../../../ui/kit/choice-menu.tsx';
import { DataTable } from '../../../ui/kit/data-table.tsx';
import { Later } from '../../../ui/kit/later.tsx';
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
    <Section
      title={t('Cost curve')}
      level={3}
      tool={costs.length > 0 && <Hint>{t('average {cost}', { cost: decimal(average) })}</Hint>}
    >
      <ol className={styles.curve}>
        {bars.map(({ cost, count }) => (
          <li key={cost}>
            <div
              role="img"
              aria-label={t('Cost {cost}: {count, plural, one {# card} other {# cards}}', { cost, count })}
            >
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
    <Section title={t('Upgrade lines')} level={3}>
      {upgrades.length === 0 && <Hint>{t('No card here upgrades another.')}</Hint>}
      <Stack as="ul" gap={1} className={styles.lines}>
        {names.map((name) => (
          <li key={name}>
            {richText('<b>{name}</b> cost {costs} // a noun, as in: cost 2 → 4', {
              name,
              costs: costsOf(plain.flatMap(({ from, into }) => (from.name === name ? [from, into] : []))),
            })}
          </li>
        ))}
        {[...new Set(across.map(({ into }) => into))].sort(byCost).map((card) => {
          const own = across.filter(({ into }) => into === card);
          const duel = own[0]?.duel;
          return (
            <li key={card.id}>
              {richText(
                duel
                  ? '<b>{name}</b> at cost {cost} goes over {others}, in a DUEL with {rival}'
                  : '<b>{name}</b> at cost {cost} goes over {others}',
                {
                  name: card.name,
                  cost: card.cost,
                  others: [...new Set(own.map(({ from }) => from.name))].join(', '),
                  rival: duel,
                },
              )}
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
  if (chance === 1) return '100';
  return chance > 0.9995 ? `>${decimal(99.9)}` : decimal(100 * chance);
}

function DrawChances({ cards }: FiguresProps): ReactNode {
  const [mulligan, setMulligan] = useState(false);
  const [wanted, setWanted] = useState<CardId[]>([]);
  const copies = countCopies(cards).sort((one, other) => byCost(deckCard(one.id), deckCard(other.id)));
  const chosen = cards.filter((id) => wanted.includes(id));
  const rows = [...new Set(copies.map(({ count }) => count))]
    .sort((one, other) => one - other)
    .map((count) => ({ title: t('{count, plural, one {# copy} other {# copies}}', { count }), count }));
  if (chosen.length > 0)
    rows.push({
      title: t('Your {count} // the cards that the player has chosen', { count: chosen.length }),
      count: chosen.length,
    });
  const heading = (round: number): ReactNode => (
    <>
      {round || t('Hand')}
      <small>{t('{count} seen // cards', { count: Math.min(cards.length, cardsDrawnBy(round)) })}</small>
    </>
  );
  return (
    <Section title={t('Chance of having drawn a card')} level={3}>
      <DataTable className={styles.odds} columns={[t('Round'), ...STAGES.map(heading)]}>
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
      <Hint>
        {t(
          'Per cent, for at least one copy in these {count, plural, one {# card} other {# cards}}, with no draws by effects.',
          { count: cards.length },
        )}
      </Hint>
      <div>
        <ChoiceMenu
          caption={t('Any of several cards')}
          options={copies.map(({ id, count }) => ({ value: id, label: `${count}× ${titleOf(deckCard(id))}` }))}
          chosen={[...new Set(chosen)]}
          onChange={setWanted}
        />
      </div>
      <Switch label={t('Mulligan a hand without it')} checked={mulligan} onChange={setMulligan} />
    </Section>
  );
}

export function Figures({ cards }: FiguresProps): ReactNode {
  return (
    <>
      <CostCurve cards={cards} />
      <Later>
        <UpgradeLines cards={cards} />
        {cards.length > 0 && <DrawChances cards={cards} />}
      </Later>
    </>
  );
}
