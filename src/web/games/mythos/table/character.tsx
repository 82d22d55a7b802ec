import type { ReactNode } from 'react';
import { deckCard } from '../../../../games/mythos/cards/catalogue.ts';
import type { CharacterView } from '../../../../games/mythos/public/types.ts';
import { t } from '../../../../words/messages.ts';
import type { CardButtonProps } from '../../../play/table/card-button.tsx';
import { CharacterDetail } from './details.tsx';
import { liveTags, withLiveTags } from './foresight.ts';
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
import { Piece } from './piece.tsx';
import { type Scene, useScene } from './scene.ts';
import { Tile } from './tile.tsx';

function markOf({ id, controller }: CharacterView, { view, event, question }: Scene): CardButtonProps['mark'] {
  const { prompt, staged, unconfirmed } = question ?? {};
  if (unconfirmed && 'onto' in unconfirmed && unconfirmed.onto === id) return 'staged';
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
  const { view, names, question } = scene;
  const { id, hidden, tokens, stack, blank } = character;
  const attachments = attachmentsOn(view, id);
  const card = faceOf(character);
  const power = view.figures.power[id]?.total ?? 0;
  const known = card ? deckCard(card).name : t('Character');
  const name = hidden ? t('Hidden {name}', { name: known }) : known;

  const offer = question && characterOffer(question, character);
  const pickable = question && stageable(question, character);
  const mark = markOf(character, scene);
  const take = offer && (() => question.choose(offer.choice));
  const pickUp = pickable && (() => question.stage(pickable));
  const isMoving = question?.prompt.kind === 'destination' && mark === 'staged';
  const reveals = pickable && !question.staged ? optionsFor(question, pickable) : [];
  const held = question?.staged?.card ?? card;
  const live = question && held ? liveTags(question, held, offer ? [offer.choice] : reveals) : [];
  const isAttaching = question?.staged !== undefined && goesOn(question.staged.card) === 'character';
  const amount = offer?.legal ? offer.choice.price : undefined;
  const isCandidate = offer?.legal || (question && optionsAmong(question, attachments).length > 0);
  const isPassedOver = question && isAiming(question) && !isCandidate && mark !== 'staged' && mark !== 'acting';
  const facts = [
    name,
    t('Power {value}', { value: power }),
    ...(blank ? [t('text blanked')] : []),
    ...attachments.map((each) =>
      t('with {card} ({player})', { card: deckCard(each.card).name, player: names[each.controller] ?? '' }),
    ),
  ].join(', ');
  const offered =
    amount === undefined
      ? facts
      : t(isAttaching ? '{facts}: Attach for {amount} Chakra' : '{facts}: Upgrade for {amount} Chakra', {
          facts,
          amount,
        });
  return (
    <Piece
      heading={name}
      aria-label={withLiveTags(offered, live)}
      anchor={`character-${id}`}
      detail={<CharacterDetail character={character} />}
      light={offer?.legal || reveals.length > 0 ? 'legal' : undefined}
      mark={isPassedOver ? 'idle' : mark}
      price={amount === undefined ? undefined : { of: isAttaching ? 'attach' : 'upgrade', amount }}
      choices={offer ? [offer.choice] : reveals}
      targetOf={question && optionsAbout(question, id)}
      onPress={take ?? (pickable && mark === 'staged' ? () => question.stage(undefined) : pickUp)}
      onPickUp={isMoving ? () => question.stage(undefined) : pickUp}
      onCardDropped={isAttaching || amount !== undefined ? take : undefined}
    >
      <Tile
        card={card}
        inPlay={{ power, hidden, tokens, stack: stack.length, blank }}
        live={live}
        attachments={attachments}
      />
    </Piece>
  );
}
