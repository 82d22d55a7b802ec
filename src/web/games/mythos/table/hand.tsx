import type { ReactNode } from 'react';
import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { deckCardOf } from '../../../../games/mythos/cards/pinned.ts';
import { TileGrid } from '../../../play/table/tile-grid.tsx';
import { CardDetail } from './details.tsx';
import { drawsOnHand, goesOn, knownCards, optionsFor, type Staged } from './offers.ts';
import { liveTags, liveWords } from './outlook.ts';
import { Piece } from './piece.tsx';
import { useScene } from './table-context.ts';
import { Tile } from './tile.tsx';

const LARGEST = { width: 124, height: 170 };

function HandCard({ card, index }: { card: CardId; index: number }): ReactNode {
  const { view, controls } = useScene();
  const asking = controls && drawsOnHand(controls.prompt) ? controls : undefined;
  const self: Staged = { from: 'hand', card, index };
  const options = asking ? optionsFor(asking, self) : [];
  const isStaged = asking?.staged?.from === 'hand' && asking.staged.index === index;
  const onlyHidden = asking?.prompt.kind === 'turn' && options.every(({ kind }) => kind === 'playHidden');
  const upgrades = options.flatMap((option) => ('onto' in option && option.onto ? [option.price ?? 0] : []));
  const { name, version, cost, power } = deckCardOf(view, card);
  const live = asking ? liveTags(asking, card, options) : [];
  const unstagedMark = asking && options.length === 0 ? 'idle' : undefined;
  const light = onlyHidden ? 'faint' : 'legal';
  return (
    <Piece
      name={name}
      label={`${name}, ${goesOn(card) ? 'Attachment' : version}, cost ${cost}, Power ${power}${liveWords(live)}`}
      anchor={`hand-card-${card}`}
      detail={<CardDetail card={card} />}
      previewSide="top"
      light={options.length > 0 && !asking?.staged ? light : undefined}
      mark={isStaged ? 'staged' : unstagedMark}
      price={upgrades.length > 0 && !goesOn(card) ? { of: 'upgrade', amount: Math.min(...upgrades) } : undefined}
      choices={isStaged ? [] : options}
      onPress={asking && (() => asking.stage(isStaged ? undefined : self))}
      onPickUp={asking && (() => asking.stage(self))}
    >
      <Tile card={card} live={live} />
    </Piece>
  );
}

export function Hand(): ReactNode {
  const { view, near } = useScene();
  const cards = knownCards(view.players[near].hand);
  return (
    <TileGrid label="Hand" largest={LARGEST}>
      {cards.map((card, index) => {
        const copy = cards.slice(0, index).filter((earlier) => earlier === card).length;
        return <HandCard key={`${card} ${copy}`} card={card} index={index} />;
      })}
    </TileGrid>
  );
}
