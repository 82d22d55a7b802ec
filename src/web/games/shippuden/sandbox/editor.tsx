import { type ReactNode, useMemo } from 'react';
import { playerName } from '../../../../core/notation.ts';
import type { Seat } from '../../../../core/rules.ts';
import type { Position } from '../../../../games/shippuden/positions/position.ts';
import { playerAt } from '../../../../games/shippuden/public/queries.ts';
import { t } from '../../../../words/messages.ts';
import { Pile } from '../../../features/sandbox/pile.tsx';
import { Slot, TileRow } from '../../../features/sandbox/tiles.tsx';
import type { EditorProps } from '../../../play/client/game-client.ts';
import { Grid, Stack } from '../../../ui/kit/layout.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import type { Option } from '../../../ui/kit/segmented.tsx';
import { Select } from '../../../ui/kit/select.tsx';
import styles from './editor.module.css';
import { type Player, settled, withCharacter, withPlayer } from './edits.ts';
import { kitsOf } from './kits.tsx';
import { Market } from './market.tsx';
import { type PartProps, plainPile } from './parts.ts';
import { RulesFields } from './rules-fields.tsx';
import { TurnFields, TurnPanel } from './turn.tsx';

function faceOptions(): Option<Player['faceDown']>[] {
  return [
    { value: null, label: t('Face-up') },
    { value: 'turnStart', label: t('Face down until their turn starts') },
    { value: 'turnEnd', label: t('Face down until their turn ends') },
  ];
}

function PlayerPanel({ position, onChange, kits, seat }: PartProps & { seat: Seat }): ReactNode {
  const { character, partner, faceDown, hand, deck, discard, locations } = playerAt(position, seat);
  const name = playerName(seat);
  const change = (part: Partial<Player>): void => onChange(withPlayer(position, seat, part));
  const owned = plainPile(kits.owned);
  return (
    <Panel title={seat === position.turn.seat ? t('{player}, whose turn it is', { player: name }) : name} side={seat}>
      <div className={styles.character}>
        <TileRow label={t('Character')}>
          <Slot
            label={t('{player}’s Character', { player: name })}
            kit={kits.characters}
            card={character}
            onChange={(card) => onChange(withCharacter(position, seat, card))}
          />
          {partner !== null && (
            <Slot
              label={t('{player}’s partner', { player: name })}
              caption={t('Partner')}
              kit={kits.partners}
              card={partner}
              onChange={(card) => change({ partner: card })}
            />
          )}
        </TileRow>
        <Select<Player['faceDown']>
          label={t('{player}’s Character lies', { player: name })}
          options={faceOptions()}
          value={faceDown}
          onChange={(next) => change({ faceDown: next })}
        />
      </div>
      <Pile
        {...owned}
        label={t('{player}’s hand', { player: name })}
        cards={hand}
        onChange={(next) => change({ hand: next })}
      />
      <Pile
        {...owned}
        stacked
        label={t('{player}’s deck', { player: name })}
        cards={deck}
        onChange={(next) => change({ deck: next })}
      />
      <div className={styles.pair}>
        <Pile
          {...owned}
          stacked
          label={t('{player}’s discard pile', { player: name })}
          cards={discard}
          onChange={(next) => change({ discard: next })}
        />
        <Pile
          {...plainPile(kits.locations)}
          label={t('{player}’s Locations', { player: name })}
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
