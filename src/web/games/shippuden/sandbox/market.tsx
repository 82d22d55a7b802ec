import { type ReactNode, useState } from 'react';
import { cardOf } from '../../../../games/shippuden/cards/box.ts';
import { type CardId, STACK_CARDS, STACK_NAMES } from '../../../../games/shippuden/cards/card.ts';
import { restocked, topOf } from '../../../../games/shippuden/notation/stock.ts';
import type { Position } from '../../../../games/shippuden/positions/position.ts';
import { t } from '../../../../words/messages.ts';
import { Fields } from '../../../features/sandbox/fields.tsx';
import { Pile } from '../../../features/sandbox/pile.tsx';
import { Slot, TileRow } from '../../../features/sandbox/tiles.tsx';
import { Disclosure, Panel } from '../../../ui/kit/panel.tsx';
import { Stepper } from '../../../ui/kit/stepper.tsx';
import styles from './editor.module.css';
import { settled } from './edits.ts';
import { type PartProps, plainPile } from './parts.ts';

interface MarketProps extends PartProps {
  /** For a change to the stock itself, which must not be refilled. */
  onExact(position: Position): void;
}

function Stock({ position, onChange, onExact, kits }: MarketProps): ReactNode {
  const { mainDeck, stacks, destroyed, archenemy, level } = position;
  const full = restocked(position);
  // A position cannot tell a chosen card from one that would have come next anyway.
  const [chosen, setChosen] = useState(0);
  const choose = (top: CardId[]): void => {
    setChosen(top.length);
    onExact(settled(position, position, top));
  };
  return (
    <Disclosure label={t('Main deck, stacks and destroyed cards')}>
      <Pile
        {...plainPile(kits.main)}
        stacked
        label={t('Top of the main deck')}
        cards={mainDeck.slice(0, Math.max(chosen, topOf(position).length))}
        onChange={choose}
      />
      <Fields>
        <Stepper
          label={t('Main deck')}
          value={mainDeck.length}
          max={full.mainDeck.length}
          onChange={(size) => onExact({ ...position, mainDeck: full.mainDeck.slice(0, size) })}
        />
        {STACK_NAMES.map((name) => (
          <Stepper
            key={name}
            label={t('{card} stack', { card: kits.owned.name(STACK_CARDS[name]) })}
            value={stacks[name]}
            max={full.stacks[name]}
            onChange={(size) => onExact({ ...position, stacks: { ...stacks, [name]: size } })}
          />
        ))}
        {archenemy === null && (
          <Stepper
            label={t('Level')}
            value={level}
            min={1}
            max={4}
            onChange={(next) => onExact({ ...position, level: next })}
          />
        )}
      </Fields>
      <Pile
        {...plainPile(kits.owned)}
        label={t('Destroyed // a pile of cards')}
        cards={destroyed}
        onChange={(next) => onChange({ ...position, destroyed: next })}
      />
    </Disclosure>
  );
}

export function Market(props: MarketProps): ReactNode {
  const { position, onChange, onExact, kits } = props;
  const { lineUp, archenemy, faceDownArchenemies, level } = position;
  const fill = (slot: number, card: CardId | null): void => onChange({ ...position, lineUp: lineUp.with(slot, card) });
  return (
    <Panel title={t('For sale')}>
      <TileRow label={t('Line-Up')}>
        {[...lineUp.entries()].map(([slot, card]) => (
          <Slot
            key={slot}
            label={t('Line-Up slot {number}', { number: slot + 1 })}
            kit={kits.main}
            card={card}
            onChange={(picked) => fill(slot, picked)}
            onEmpty={() => fill(slot, null)}
          />
        ))}
      </TileRow>
      <div className={styles.archenemies}>
        <TileRow label={t('Archenemy')}>
          <Slot
            label={t('Archenemy')}
            caption={t('Level {level}', { level })}
            kit={kits.archenemies}
            card={archenemy}
            onChange={(card) =>
              onChange({ ...position, archenemy: card, level: cardOf(position, card).design.level ?? level })
            }
            onEmpty={() => onExact({ ...position, archenemy: null })}
          />
        </TileRow>
        <Pile
          {...plainPile(kits.archenemies)}
          stacked
          label={t('Archenemies left')}
          cards={faceDownArchenemies}
          onChange={(next) => onExact({ ...position, faceDownArchenemies: next })}
        />
      </div>
      <Stock {...props} />
    </Panel>
  );
}
