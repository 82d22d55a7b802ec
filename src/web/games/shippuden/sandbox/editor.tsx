import { type ReactNode, useMemo } from 'react';
import { playerName } from '../../../../core/notation.ts';
import type { Seat } from '../../../../core/rules.ts';
import type { Position } from '../../../../games/shippuden/positions/position.ts';
import { playerAt } from '../../../../games/shippuden/public/queries.ts';
import { Pile } from '../../../features/sandbox/pile.tsx';
import { Slot, TileRow } from '../../../features/sandbox/tiles.tsx';
import type { EditorProps } from '../../../play/client/game-client.ts';
import { Grid, Stack } from '../../../ui/kit/layout.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Select } from '../../../ui/kit/select.tsx';
import styles from './editor.module.css';
import { type Player, settled, withCharacter, withPlayer } from './edits.ts';
import { kitsOf } from './kits.tsx';
import { Market } from './market.tsx';
import { type PartProps, plainPile } from './parts.ts';
import { RulesFields } from './rules-fields.tsx';
import { TurnFields, TurnPanel } from './turn.tsx';

const FACES = [
  { value: null, label: 'Face-up' },
  { value: 'turnStart', label: 'Face down until their turn starts' },
  { value: 'turnEnd', label: 'Face down until their turn ends' },
] as const;

function PlayerPanel({ position, onChange, kits, seat }: PartProps & { seat: Seat }): ReactNode {
  const { character, partner, faceDown, hand, deck, discard, locations } = playerAt(position, seat);
  const name = playerName(seat);
  const change = (part: Partial<Player>): void => onChange(withPlayer(position, seat, part));
  const owned = plainPile(kits.owned);
  return (
    <Panel title={seat === position.turn.seat ? `${name}, whose turn it is` : name} side={seat}>
      <div className={styles.character}>
        <TileRow label="Character">
          <Slot
            label={`${name}’s Character`}
            kit={kits.characters}
            card={character}
            onChange={(card) => onChange(withCharacter(position, seat, card))}
          />
          {partner !== null && (
            <Slot
              label={`${name}’s partner`}
              caption="Partner"
              kit={kits.partners}
              card={partner}
              onChange={(card) => change({ partner: card })}
            />
          )}
        </TileRow>
        <Select<Player['faceDown']>
          label={`${name}’s Character lies`}
          options={FACES}
          value={faceDown}
          onChange={(next) => change({ faceDown: next })}
        />
      </div>
      <Pile {...owned} label={`${name}’s hand`} cards={hand} onChange={(next) => change({ hand: next })} />
      <Pile {...owned} stacked label={`${name}’s deck`} cards={deck} onChange={(next) => change({ deck: next })} />
      <div className={styles.pair}>
        <Pile
          {...owned}
          stacked
          label={`${name}’s discard pile`}
          cards={discard}
          onChange={(next) => change({ discard: next })}
        />
        <Pile
          {...plainPile(kits.locations)}
          label={`${name}’s Locations`}
          cards={locations}
          onChange={(next) => change({ locations: next })}
        />
      </div>
    </Panel>
  );
}

export function Editor({ position, onChange }: EditorProps<Position>): ReactNode {
  const { revision, packs } = position;
  const kits = useMemo(() => kitsOf({ revision, packs }), [revision, packs]);
  const props = { position, onChange: (changed: Position) => onChange(settled(position, changed)), kits };
  return (
    <Stack className={styles.editor}>
      <TurnFields {...props} />
      <Grid min={380} gap={3}>
        {[...position.players.keys()].map((seat) => (
          <PlayerPanel key={seat} seat={seat} {...props} />
        ))}
      </Grid>
      <Grid min={380} gap={3}>
        <TurnPanel {...props} />
        <Market {...props} onExact={onChange} />
      </Grid>
      <RulesFields {...props} />
    </Stack>
  );
}
