import type { ComponentProps, ReactNode } from 'react';
import { deckCard } from '../../../../games/mythos/cards/catalogue.ts';
import type { CharacterView } from '../../../../games/mythos/public/types.ts';
import { Ribbons } from './attachments.tsx';
import { CharacterDetail } from './details.tsx';
import {
  attachmentsOn,
  characterOffer,
  faceOf,
  goesOn,
  isAiming,
  optionsAbout,
  optionsAmong,
  optionsFor,
  stageable,
} from './offers.ts';
import { liveTags, liveWords } from './outlook.ts';
import { Piece } from './piece.tsx';
import { type Scene, useScene } from './table-context.ts';
import { Tile } from './tile.tsx';

function markOf(
  { id, controller }: CharacterView,
  { view, event, controls }: Scene,
): ComponentProps<typeof Piece>['mark'] {
  const { prompt, staged, warning } = controls ?? {};
  if (warning?.play.onto === id) return 'staged';
  if (staged?.from === 'board' && staged.character === id) return 'staged';
  if (prompt && 'character' in prompt && prompt.character === id) return 'staged';
  if (prompt?.kind === 'target' && prompt.picked.includes(id)) return 'staged';
  if ((event ? event.cause : view.resolving)?.character === id) return 'acting';
  if (event && 'who' in event && event.who.id === id) return 'struck';
  if (event && 'attachment' in event && event.attachment.host?.id === id) return 'struck';
  const isRecent = view.phase === 'action' && view.previousTurn?.played.includes(id) && controller !== view.decider;
  return isRecent && !event ? 'recent' : undefined;
}

export function Character({ character }: { character: CharacterView }): ReactNode {
  const scene = useScene();
  const { view, names, controls } = scene;
  const { id, hidden, tokens, stack, blank } = character;
  const attachments = attachmentsOn(view, id);
  const card = faceOf(character);
  const power = view.figures.power[id]?.total ?? 0;
  const known = card ? deckCard(card).name : 'Character';
  const name = hidden ? `Hidden ${known}` : known;

  const offer = controls && characterOffer(controls, character);
  const pickable = controls && stageable(controls, character);
  const mark = markOf(character, scene);
  const take = offer && (() => controls.choose(offer.choice));
  const pickUp = pickable && (() => controls.stage(pickable));
  const isMoving = controls?.prompt.kind === 'destination' && mark === 'staged';
  const reveals = pickable && !controls.staged ? optionsFor(controls, pickable) : [];
  const held = controls?.staged?.card ?? card;
  const live = controls && held ? liveTags(controls, held, offer ? [offer.choice] : reveals) : [];
  const isAttaching = controls?.staged !== undefined && goesOn(controls.staged.card) === 'character';
  const amount = offer?.legal ? offer.choice.price : undefined;
  const isCandidate = offer?.legal || (controls && optionsAmong(controls, attachments).length > 0);
  const isPassedOver = controls && isAiming(controls) && !isCandidate && mark !== 'staged' && mark !== 'acting';
  const label = [
    `${name}, Power ${power}`,
    blank ? ', text blanked' : '',
    ...attachments.map((each) => `, with ${deckCard(each.card).name} (${names[each.controller]})`),
    amount === undefined ? '' : `: ${isAttaching ? 'Attach' : 'Upgrade'} for ${amount} Chakra`,
    liveWords(live),
  ];
  return (
    <Piece
      name={name}
      label={label.join('')}
      anchor={`character-${id}`}
      detail={<CharacterDetail character={character} />}
      previewSide="right"
      light={offer?.legal || reveals.length > 0 ? 'legal' : undefined}
      mark={isPassedOver ? 'idle' : mark}
      price={amount === undefined ? undefined : { of: isAttaching ? 'attach' : 'upgrade', amount }}
      choices={offer ? [offer.choice] : reveals}
      targetOf={controls && optionsAbout(controls, id)}
      onPress={take ?? (pickable && mark === 'staged' ? () => controls.stage(undefined) : pickUp)}
      onPickUp={isMoving ? () => controls.stage(undefined) : pickUp}
      onDrop={isAttaching || amount !== undefined ? take : undefined}
    >
      <Tile card={card} inPlay={{ power, hidden, tokens, stack: stack.length, blank }} live={live}>
        <Ribbons attachments={attachments} />
      </Tile>
    </Piece>
  );
}
