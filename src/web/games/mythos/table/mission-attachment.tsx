import type { ReactNode } from 'react';
import { deckCardOf } from '../../../../games/mythos/cards/pinned.ts';
import type { Attachment } from '../../../../games/mythos/public/types.ts';
import { t } from '../../../../words/messages.ts';
import { CardDetail } from './details.tsx';
import { isAiming, optionsAmong } from './offers.ts';
import { Piece } from './piece.tsx';
import { useScene } from './scene.ts';
import { Tile } from './tile.tsx';

/** It lies on its player's side of the Mission, since its Power counts there. */
export function MissionAttachment({ attachment }: { attachment: Attachment }): ReactNode {
  const { view, names, event, question } = useScene();
  const { id, card, host, controller } = attachment;
  const { name, power } = deckCardOf(view, card);
  const [option] = question ? optionsAmong(question, [attachment]) : [];
  const prompt = question?.prompt;
  const isActing = (event ? event.cause : view.resolving)?.attachment === id;
  const isMoving = prompt?.kind === 'host' && prompt.attachment === id;
  const restingMark = question && isAiming(question) && !option ? 'idle' : undefined;
  return (
    <Piece
      heading={name}
      aria-label={t('{name}, attached to Mission {mission}, Power {power}', { name, mission: host, power })}
      anchor={`attachment-${id}`}
      detail={
        <CardDetail card={card}>
          <p>
            {t('On Mission {mission} for {player}. It is not a Character, and gives no Chakra.', {
              mission: host,
              player: names[controller] ?? '',
            })}
          </p>
        </CardDetail>
      }
      light={option && 'legal'}
      mark={isActing || isMoving ? 'acting' : restingMark}
      choices={[option ?? []].flat()}
      onPress={question && option && (() => question.choose(option))}
    >
      <Tile card={card} inPlay={{ power, hidden: false, tokens: 0, stack: 1, blank: false }} />
    </Piece>
  );
}
