import type { ComponentProps, ReactNode } from 'react';
import { characterCard } from '../../../games/mythos/cards/catalogue.ts';
import type { CharacterView } from '../../../games/mythos/rules/view-types.ts';
import { CharacterDetail } from './details.tsx';
import { characterOffer, faceOf, optionsFor, stageable } from './offers.ts';
import { Piece } from './piece.tsx';
import { type Scene, useScene } from './table-context.ts';
import { Tile } from './tile.tsx';

function markOf(
  { id, controller }: CharacterView,
  { view, event, controls }: Scene,
): ComponentProps<typeof Piece>['mark'] {
  const { prompt, staged } = controls ?? {};
  if (staged?.from === 'board' && staged.character === id) return 'staged';
  if (prompt && 'character' in prompt && prompt.character === id) return 'staged';
  if (prompt?.kind === 'target' && prompt.picked.includes(id)) return 'staged';
  if ((event ? event.cause : view.resolving)?.character === id) return 'acting';
  if (event && 'who' in event && event.who.id === id) return 'struck';
  const isRecent = view.phase === 'action' && view.previousTurn?.played.includes(id) && controller !== view.decider;
  return isRecent && !event ? 'recent' : undefined;
}

export function Character({ character }: { character: CharacterView }): ReactNode {
  const scene = useScene();
  const { view, controls } = scene;
  const { id, hidden, tokens, stack } = character;
  const card = faceOf(character);
  const power = view.figures.power[id]?.total ?? 0;
  const known = card ? characterCard(card).name : 'Character';
  const name = hidden ? `Hidden ${known}` : known;

  const offer = controls && characterOffer(controls, character);
  const pickable = controls && stageable(controls, character);
  const mark = markOf(character, scene);
  const take = offer && (() => controls.choose(offer.choice));
  const pickUp = pickable && (() => controls.stage(pickable));
  const isMoving = controls?.prompt.kind === 'destination' && mark === 'staged';
  const canReveal = pickable && !controls.staged && optionsFor(controls, pickable).length > 0;
  const upgrade = offer?.legal ? offer.choice.price : undefined;
  const isAiming = controls?.options.some(({ kind }) => kind === 'character' || kind === 'line');
  const isPassedOver = isAiming && !offer?.legal && mark !== 'staged' && mark !== 'acting';
  return (
    <Piece
      name={name}
      label={`${name}, Power ${power}${upgrade === undefined ? '' : `: Upgrade for ${upgrade} Chakra`}`}
      anchor={`character-${id}`}
      detail={<CharacterDetail character={character} />}
      previewSide="right"
      light={offer?.legal || canReveal ? 'legal' : undefined}
      mark={isPassedOver ? 'idle' : mark}
      upgrade={upgrade}
      onPress={take ?? (pickable && mark === 'staged' ? () => controls.stage(undefined) : pickUp)}
      onPickUp={isMoving ? () => controls.stage(undefined) : pickUp}
      onDrop={upgrade === undefined ? undefined : take}
    >
      <Tile card={card} inPlay={{ power, hidden, tokens, stack: stack.length }} />
    </Piece>
  );
}
