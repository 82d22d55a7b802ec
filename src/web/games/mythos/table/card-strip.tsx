import type { ReactNode } from 'react';
import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { cardOf } from '../../../../games/mythos/cards/pinned.ts';
import { cardLines, hostText } from '../../../../games/mythos/wording/card-text.ts';
import { traitName } from '../../../../games/mythos/wording/lexicon.ts';
import { signed } from '../../../../games/mythos/wording/nouns.ts';
import { tagPart } from '../../../../games/mythos/wording/phrase.ts';
import { t } from '../../../../words/messages.ts';
import { proseMarker } from '../../../play/glossary/terms.tsx';
import { Emblem } from '../card/emblem.tsx';
import { factionOf } from '../card/faction.ts';
import { useRevision } from '../card/revision.ts';
import styles from './card-strip.module.css';

interface CardStripProps {
  card: CardId;
  /** Shows this line alone, or no more than the name and the note. */
  line?: number | 'none';
  /** Where it is, or whose. */
  note?: string;
  /** Its Power as an Attachment, for a Character card that has become one and so has no text. */
  graft?: number | null;
  /** Its terms answer to a tap, so it must lie in no control. */
  explained?: boolean;
}

/** A card laid on its side, for where height is scarce. */
export function CardStrip({ card: id, line, note, graft = null, explained }: CardStripProps): ReactNode {
  const mark = proseMarker(explained);
  const pinned = useRevision();
  const card = cardOf(pinned, id);
  const lines = cardLines(card).filter((_, index) => graft === null && (line === undefined || index === line));
  const printed =
    card.type === 'mission' || line !== undefined
      ? []
      : [
          t('Cost {value}', { value: card.cost }),
          t('Power {value}', { value: card.type === 'attachment' ? signed(card.power) : card.power }),
          ...card.keywords.map(traitName),
        ];
  const facts = graft === null ? printed : [t('Power {value}', { value: signed(graft) }), t('No text')];
  return (
    <span className={styles.strip} data-faction={factionOf(id, pinned)}>
      <span className={styles.art}>
        <Emblem card={id} />
      </span>
      <span className={styles.words}>
        <span>
          <b className={styles.name}>{card.name}</b> {[note ?? [], facts].flat().join(' · ')}
        </span>
        {card.type === 'attachment' && note === undefined && line === undefined && <i>{hostText(card)}</i>}
        {lines.map(({ tag, duel, words, text }) => (
          <span key={`${tag} ${text}`}>
            <b>{tag && mark([tagPart(tag), duel ? ` ${duel}:` : ''])}</b> {mark(words)}
          </span>
        ))}
      </span>
    </span>
  );
}
