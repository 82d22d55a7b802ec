import type { ReactNode } from 'react';
import { playerName } from '../../../../core/notation.ts';
import type { Position } from '../../../../games/mythos/positions/position.ts';
import { RANKS, SIDES } from '../../../../games/mythos/public/constants.ts';
import type { Side } from '../../../../games/mythos/public/types.ts';
import { t } from '../../../../words/messages.ts';
import { Fields, SeatChoice } from '../../../features/sandbox/fields.tsx';
import { Pile } from '../../../features/sandbox/pile.tsx';
import { cardIn } from '../../../features/sandbox/piles.ts';
import type { EditorProps } from '../../../play/client/game-client.ts';
import { Grid } from '../../../ui/kit/layout.tsx';
import { Disclosure, Panel } from '../../../ui/kit/panel.tsx';
import type { Option } from '../../../ui/kit/segmented.tsx';
import { numberOptions, Segmented } from '../../../ui/kit/segmented.tsx';
import { Stepper } from '../../../ui/kit/stepper.tsx';
import { Switch } from '../../../ui/kit/switch.tsx';
import { RevisionContext } from '../card/revision.ts';
import { Board } from './board.tsx';
import { type Placed, withPassed, withPlayer } from './edits.ts';
import { DECK_CARDS } from './kits.tsx';

type Props = EditorProps<Position>;

function timeOptions(): Option<number | undefined>[] {
  return [
    { value: undefined, label: t('Not called') },
    { value: 2, label: t('2 turns left') },
    { value: 1, label: t('Last turn') },
  ];
}

function RoundFields({ position, onChange }: Props): ReactNode {
  const { round, turn, edge, edgeLocked } = position;
  const change = (part: Partial<Position>): void => onChange({ ...position, ...part });
  return (
    <Fields>
      <Segmented
        label={t('Round // of a game')}
        options={numberOptions(1, RANKS.length)}
        value={round}
        onChange={(next) => change({ round: next, phase: 'action', result: undefined })}
      />
      <SeatChoice
        label={t('Turn // whose turn it is')}
        seats={SIDES}
        value={turn}
        onChange={(next) => change({ turn: next, previousTurn: undefined })}
      />
      <SeatChoice label={t('Edge')} seats={SIDES} value={edge} onChange={(next) => change({ edge: next })} />
      <Switch label={t('Edge locked')} checked={edgeLocked} onChange={(on) => change({ edgeLocked: on })} />
    </Fields>
  );
}

function TimeFields({ position, onChange }: Props): ReactNode {
  const { lastTurns, edgeLocked, players } = position;
  const change = (part: Partial<Position>): void => onChange({ ...position, ...part });
  return (
    <Disclosure label={t('Time and clocks')}>
      <Fields>
        <Segmented
          label={t('Time // called at the end of a round')}
          options={timeOptions()}
          value={lastTurns}
          // E6: calling time locks the Edge.
          onChange={(next) => change({ lastTurns: next, edgeLocked: edgeLocked || next !== undefined })}
        />
        {SIDES.map((side) => (
          <Switch
            key={side}
            label={t('{player} is out of time', { player: playerName(side) })}
            checked={players[side].outOfTime ?? false}
            onChange={(outOfTime) => onChange(withPlayer(position, side, { outOfTime, passForced: false }))}
          />
        ))}
      </Fields>
    </Disclosure>
  );
}

function Player({ position, onChange, side }: Props & { side: Side }): ReactNode {
  const { chakra, points, passed, hasPlayed = false, hand, deck, discard } = position.players[side];
  const name = playerName(side);
  const change = (part: Partial<Position['players'][Side]>): void => onChange(withPlayer(position, side, part));
  const pile = { kit: DECK_CARDS, itemFor: (card: string): Placed => card };
  return (
    <Panel title={name} side={side}>
      <Fields>
        <Stepper
          label={t('Chakra')}
          name={t('{player}’s Chakra', { player: name })}
          value={chakra}
          onChange={(next) => change({ chakra: next })}
        />
        <Stepper
          label={t('Points')}
          name={t('{player}’s Points', { player: name })}
          value={points}
          onChange={(next) => change({ points: next })}
        />
      </Fields>
      <Pile
        {...pile}
        label={t('{player}’s hand', { player: name })}
        cards={hand}
        onChange={(next) => change({ hand: next })}
      />
      <Pile
        {...pile}
        stacked
        label={t('{player}’s deck', { player: name })}
        cards={deck}
        onChange={(next) => change({ deck: next })}
      />
      <Pile
        {...pile}
        stacked
        label={t('{player}’s discard pile', { player: name })}
        cards={discard}
        onChange={(next) => change({ discard: next.map(cardIn) })}
      />
      <Fields>
        <Switch label={t('Has passed')} checked={passed} onChange={(on) => onChange(withPassed(position, side, on))} />
        <Switch label={t('Has played this round')} checked={hasPlayed} onChange={(on) => change({ hasPlayed: on })} />
      </Fields>
    </Panel>
  );
}

export function Editor({ position, onChange }: Props): ReactNode {
  // What a player remembers having seen cannot be kept true once cards are moved by hand.
  const change = (next: Position): void =>
    onChange(SIDES.reduce((now, side) => withPlayer(now, side, { strayed: [] }), next));
  const props = { position, onChange: change };
  return (
    <RevisionContext value={position.revision}>
      <RoundFields {...props} />
      <Board {...props} />
      <Grid min={380} gap={3}>
        {SIDES.map((side) => (
          <Player key={side} side={side} {...props} />
        ))}
      </Grid>
      <TimeFields {...props} />
    </RevisionContext>
  );
}
