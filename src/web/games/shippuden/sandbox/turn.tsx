import type { ReactNode } from 'react';
import { playerName } from '../../../../core/notation.ts';
import { boxOf, cardOf, stepsOf } from '../../../../games/shippuden/cards/box.ts';
import { fromPosition, type Position } from '../../../../games/shippuden/positions/position.ts';
import { abilitySources } from '../../../../games/shippuden/public/queries.ts';
import { cardLines } from '../../../../games/shippuden/wording/card-text.ts';
import { typeName } from '../../../../games/shippuden/wording/lexicon.ts';
import { stepsText } from '../../../../games/shippuden/wording/steps.ts';
import { t } from '../../../../words/messages.ts';
import { Fields, SeatChoice } from '../../../features/sandbox/fields.tsx';
import { Pile } from '../../../features/sandbox/pile.tsx';
import { Disclosure, Panel } from '../../../ui/kit/panel.tsx';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { Select } from '../../../ui/kit/select.tsx';
import { Stepper } from '../../../ui/kit/stepper.tsx';
import { Switch } from '../../../ui/kit/switch.tsx';
import { PLAYER_COUNTS } from '../setup/rules-panel.tsx';
import {
  chakraPoints,
  type Played,
  pointsFor,
  type Turn,
  withPlayed,
  withSeats,
  withTurn,
  withTurnOf,
} from './edits.ts';
import type { PartProps } from './parts.ts';

export function TurnFields({ position, onChange }: PartProps): ReactNode {
  const { players, turn } = position;
  const change = (part: Partial<Turn>): void => onChange(withTurn(position, part));
  return (
    <Fields>
      <Segmented
        label={t('Players')}
        options={PLAYER_COUNTS}
        value={players.length}
        onChange={(count) => onChange(withSeats(position, count))}
      />
      <SeatChoice
        label={t('Turn // whose turn it is')}
        seats={[...players.keys()]}
        value={turn.seat}
        onChange={(seat) => onChange(withTurnOf(position, seat))}
      />
      <Stepper label={t('Power')} value={turn.power} onChange={(power) => change({ power })} />
      <Stepper label={t('Chakra')} value={turn.chakra} onChange={(chakra) => change({ chakra })} />
    </Fields>
  );
}

/** The discounts that a card of this box can give, and any others that are in force. */
function discountsOf(position: Position): Turn['discounts'] {
  const printed = boxOf(position)
    .cards.flatMap(({ design }) => stepsOf(design))
    .flatMap((step) => (step.do === 'discount' ? [{ amount: step.amount, ...(step.of && { of: step.of }) }] : []));
  return [...new Map([...printed, ...position.turn.discounts].map((one) => [discountKey(one), one])).values()];
}

function discountKey({ amount, of }: Turn['discounts'][number]): string {
  return JSON.stringify([amount, of?.is, of?.minCost, of?.maxCost]);
}

function discountText(discount: Turn['discounts'][number]): string {
  return stepsText([{ do: 'discount', ...discount }]);
}

/** How many of a list's entries are this one, as a number to set. */
function Tally<Item>(props: {
  label: string;
  entry: Item;
  list: Item[];
  is(entry: Item): boolean;
  onChange(list: Item[]): void;
}): ReactNode {
  const { label, entry, list, is, onChange } = props;
  return (
    <Stepper
      label={label}
      value={list.filter(is).length}
      max={20}
      onChange={(count) => onChange([...list.filter((other) => !is(other)), ...Array<Item>(count).fill(entry)])}
    />
  );
}

function Effects({ position, onChange }: PartProps): ReactNode {
  const { used, discounts, chakraFactor } = position.turn;
  const change = (part: Partial<Turn>): void => onChange(withTurn(position, part));
  const abilities = abilitySources(fromPosition(position)).flatMap(({ id, design }) =>
    cardLines(design).flatMap(({ label, ability }) =>
      ability === undefined
        ? []
        : {
            name: t('Uses of {card}: {ability}', { card: design.name, ability: label ?? '' }),
            use: { card: id, ability },
          },
    ),
  );
  return (
    <Disclosure label={t('Abilities used, discounts and doubled Chakra')}>
      <Fields>
        {abilities.map(({ name, use }) => (
          <Tally
            key={`${use.card} ${use.ability}`}
            label={name}
            entry={use}
            list={used}
            is={({ card, ability }) => card === use.card && ability === use.ability}
            onChange={(next) => change({ used: next })}
          />
        ))}
        {discountsOf(position).map((discount) => (
          <Tally
            key={discountKey(discount)}
            label={discountText(discount)}
            entry={discount}
            list={discounts}
            is={(other) => discountKey(other) === discountKey(discount)}
            onChange={(next) => change({ discounts: next })}
          />
        ))}
        <Stepper
          label={t('Times that Chakra was doubled')}
          value={Math.round(Math.log2(chakraFactor))}
          max={8}
          onChange={(times) => change({ chakraFactor: 2 ** times })}
        />
      </Fields>
    </Disclosure>
  );
}

export function TurnPanel(props: PartProps): ReactNode {
  const { position, onChange, kits } = props;
  const { turn, lineUp } = position;
  const points = chakraPoints(position);
  const freeFor = (entry: Played): number[] =>
    pointsFor(
      position,
      entry,
      turn.played.filter((other) => other !== entry),
    );
  const itemFor = (card: string): Played => {
    const entry = { card, point: null, slot: null, stopped: false };
    return { ...entry, point: freeFor(entry)[0] ?? null };
  };
  const controls = (entry: Played, change: (entry: Played) => void): ReactNode => (
    <>
      <Select
        label={t('Chakra Point')}
        options={[
          { value: null, label: t('None') },
          ...freeFor(entry).map((value) => ({
            value,
            label: t('{type} point {number} // a Chakra Point', {
              type: typeName(points[value] ?? ''),
              number: value + 1,
            }),
          })),
        ]}
        value={entry.point}
        onChange={(point) => change({ ...entry, point })}
      />
      {cardOf(position, entry.card).kind === 'main' && (
        <Select
          label={t('Borrowed from')}
          options={[
            { value: null, label: t('Not borrowed') },
            ...lineUp.map((_, value) => ({ value, label: t('Line-Up slot {number}', { number: value + 1 }) })),
          ]}
          value={entry.slot}
          onChange={(slot) => change({ ...entry, slot })}
        />
      )}
      {cardOf(position, entry.card).positiveAttack && (
        <Switch
          label={t('Stopped by a Defense')}
          checked={entry.stopped}
          onChange={(stopped) => change({ ...entry, stopped })}
        />
      )}
    </>
  );
  return (
    <Panel title={t('{player}’s turn so far', { player: playerName(turn.seat) })}>
      <Pile<Played>
        label={t('Cards played')}
        kit={kits.owned}
        cards={turn.played}
        {...{ itemFor, controls }}
        caption={({ point }) =>
          point === null ? undefined : t('{type} point // a Chakra Point', { type: typeName(points[point] ?? '') })
        }
        onChange={(played) => onChange(withPlayed(position, played))}
      />
      <p>{t('Their text has resolved already. At the top of the page, set the Power and Chakra that are left.')}</p>
      <Effects {...props} />
    </Panel>
  );
}
