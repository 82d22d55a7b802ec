import type { ReactNode } from 'react';
import { deckCardOf } from '../../../../games/mythos/cards/pinned.ts';
import { opponentOf } from '../../../../games/mythos/public/constants.ts';
import type { Attachment } from '../../../../games/mythos/public/types.ts';
import { signed } from '../../../../games/mythos/wording/nouns.ts';
import { t } from '../../../../words/messages.ts';
import { partyOf } from '../../../play/table/scene.ts';
import styles from './attachments.module.css';
import { CardDetail } from './details.tsx';
import { isAiming, optionsAmong } from './offers.ts';
import { Piece } from './piece.tsx';
import { useScene } from './scene.ts';
import { shortName } from './short-name.ts';
import { Tile } from './tile.tsx';

/** A ribbon for each player with Attachments on a Character. Its arrow points to that player's side. */
export function Ribbons({ attachments }: { attachments: Attachment[] }): ReactNode {
  const { view, near } = useScene();
  const ribbons = [opponentOf(near), near].map((side) => {
    const own = attachments.filter(({ controller }) => controller === side);
    const [first] = own;
    return (
      first && (
        <span key={side} className={styles.ribbon} data-party={partyOf(side, near)}>
          <span className={styles.name}>
            {own.length > 1
              ? t('{count, plural, one {# card} other {# cards}}', { count: own.length })
              : shortName(first.card)}
          </span>
          {signed(own.reduce((sum, { card, graft }) => sum + (graft ?? deckCardOf(view, card).power), 0))}
          {own.map(({ id }) => (
            <span key={id} className={styles.anchor} data-anchor={`attachment-${id}`} />
          ))}
        </span>
      )
    );
  });
  return attachments.length > 0 && <span className={styles.ribbons}>{ribbons}</span>;
}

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
