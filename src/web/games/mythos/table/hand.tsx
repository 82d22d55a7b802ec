import type { ReactNode } from 'react';
import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { deckCardOf } from '../../../../games/mythos/cards/pinned.ts';
import { t } from '../../../../words/messages.ts';
import { TileGrid } from '../../../play/table/tile-grid.tsx';
import { CardDetail } from './details.tsx';
import { liveTags, withLiveTags } from './foresight.ts';
import { drawsOnHand, goesOn, knownCards, optionsFor } from './offers.ts';
import { Piece } from './piece.tsx';
import { type Staged, useScene } from './scene.ts';
import { Tile } from './tile.tsx';

const LARGEST = { width: 124, height: 170 };

function HandCard({ card, index }: { card: CardId; index: number }): ReactNode {
  const { view, question: asked } = useScene();
  const question = asked && drawsOnHand(asked.prompt) ? asked : undefined;
  const self: Staged = { from: 'hand', card, index };
  const options = question ? optionsFor(question, self) : [];
  const isStaged = question?.staged?.from === 'hand' && question.staged.index === index;
  const onlyHidden = question?.prompt.kind === 'turn' && options.every(({ kind }) => kind === 'playHidden');
  const upgrades = options.flatMap((option) => ('onto' in option && option.onto ? [option.price ?? 0] : []));
  const { name, version, cost, power } = deckCardOf(view, card);
  const live = question ? liveTags(question, card, options) : [];
  const unstagedMark = question && options.length === 0 ? 'idle' : undefined;
  // A faint light means that it can only be played hidden.
  const light = onlyHidden ? 'faint' : 'legal';
  return (
    <Piece
      heading={name}
      aria-label={withLiveTags(
        t('{name}, {version}, cost {cost}, Power {power}', {
          name,
          version: goesOn(card) ? t('Attachment') : version,
          cost,
          power,
        }),
        live,
      )}
      anchor={`hand-card-${card}`}
      detail={<CardDetail card={card} />}
      side="top"
      light={options.length > 0 && !question?.staged ? light : undefined}
      mark={isStaged ? 'staged' : unstagedMark}
      price={upgrades.length > 0 && !goesOn(card) ? { of: 'upgrade', amount: Math.min(...upgrades) } : undefined}
      choices={isStaged ? [] : options}
      onPress={question && (() => question.stage(isStaged ? undefined : self))}
      onPickUp={question && (() => question.stage(self))}
    >
      <Tile card={card} live={live} />
    </Piece>
  );
}

export function Hand(): ReactNode {
  const { view, near } = useScene();
  const cards = knownCards(view.players[near].hand);
  return (
    <TileGrid label={t('Hand')} largest={LARGEST}>
      {cards.map((card, index) => {
        const copy = cards.slice(0, index).filter((earlier) => earlier === card).length;
        return <HandCard key={`${card} ${copy}`} card={card} index={index} />;
      })}
    </TileGrid>
  );
}
