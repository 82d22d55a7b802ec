import type { ReactNode } from 'react';
import type { Card, CardId } from '../../../../games/mythos/cards/card.ts';
import { cardOf } from '../../../../games/mythos/cards/pinned.ts';
import { cardLines, cardText, hostLine, type LineText } from '../../../../games/mythos/wording/card-text.ts';
import { FACTION, KEYWORD, TAGS, TIMINGS } from '../../../../games/mythos/wording/glossary.ts';
import { traitName } from '../../../../games/mythos/wording/lexicon.ts';
import { signed } from '../../../../games/mythos/wording/nouns.ts';
import { say } from '../../../../games/mythos/wording/phrase.ts';
import { messages, t } from '../../../../words/messages.ts';
import { TermWord, termMarker } from '../../../play/glossary/terms.tsx';
import styles from './card-face.module.css';
import { Emblem } from './emblem.tsx';
import { factionOf } from './faction.ts';
import { useRevision } from './revision.ts';

/** In letters. A longer text is set smaller, so that the card keeps its shape. */
const LONG_TEXT = 210;

const FIGURES = messages({ Cost: 'Cost {value}', Power: 'Power {value}', Points: 'Points {value}' });

interface FigureProps {
  kind: keyof typeof FIGURES;
  value: number;
  printed?: number;
  /** An Attachment's Power is added to something else's. */
  added?: boolean;
}

function Figure({ kind, value, printed = value, added }: FigureProps): ReactNode {
  const shown = added && value !== 0 ? signed(value) : value;
  return (
    <span
      className={styles.figure}
      data-kind={kind}
      data-change={Math.sign(value - printed)}
      role="img"
      aria-label={t(FIGURES[kind], { value: shown })}
    >
      {shown}
    </span>
  );
}

function Chip({ line: { tag, duel, mode }, enlarged }: { line: LineText; enlarged: boolean }): ReactNode {
  return (
    <TermWord terms={tag ? [TAGS[tag], TIMINGS[mode]] : [TIMINGS[mode]]} enlarged={enlarged}>
      <span className={styles.chip} data-tag={tag}>
        {tag ?? t(TIMINGS[mode].name).toUpperCase()}
        {duel && ` ${duel}`}
        {mode === 'continuous' && <span className={styles.hourglass} role="img" aria-label={t('continuous')} />}
      </span>
    </TermWord>
  );
}

function TextBox({ card, enlarged }: { card: Card; enlarged: boolean }): ReactNode {
  const marked = termMarker(enlarged);
  return (
    <div className={styles.text}>
      {card.type !== 'mission' && card.keywords.length > 0 && (
        <p className={styles.keywords}>
          <TermWord terms={[KEYWORD]} enlarged={enlarged}>
            {card.keywords.map(traitName).join(' · ')}
          </TermWord>
        </p>
      )}
      {card.type === 'attachment' && <p className={styles.host}>{marked(hostLine(card))}</p>}
      {cardLines(card).map((line) => (
        <p key={`${line.tag} ${line.text}`}>
          <Chip line={line} enlarged={enlarged} /> {marked(line.words)}
        </p>
      ))}
    </div>
  );
}

interface CardFaceProps {
  card: CardId;
  power?: number;
  /** Its terms become buttons, so it must lie inside no other control. Otherwise they answer only to a hover. */
  enlarged?: boolean;
}

/** A whole card, as wide as its box. Below about 240 px it grows taller rather than shrink its text. */
export function CardFace({ card: id, power, enlarged = false }: CardFaceProps): ReactNode {
  const pinned = useRevision();
  const card = cardOf(pinned, id);
  const faction = factionOf(id, pinned);
  const letters = cardText(card).length;
  return (
    <div className={styles.box} data-faction={faction} data-type={card.type} data-long={letters > LONG_TEXT}>
      <div className={styles.card}>
        <div className={styles.art}>
          <div className={styles.emblem}>
            <Emblem card={id} />
          </div>
        </div>
        <div className={styles.title}>
          <p className={styles.name}>{card.name}</p>
          {card.type === 'character' && <p className={styles.version}>{card.version}</p>}
          {card.type === 'attachment' && (
            <p className={styles.kind}>
              {termMarker(enlarged)(
                say(
                  card.host === 'mission'
                    ? 'Mission <Attachment>Attachment</Attachment>'
                    : '<Attachment>Attachment</Attachment>',
                ),
              )}
            </p>
          )}
        </div>
        {card.type !== 'mission' ? (
          <>
            <Figure kind="Cost" value={card.cost} />
            <Figure kind="Power" value={power ?? card.power} printed={card.power} added={card.type === 'attachment'} />
          </>
        ) : (
          <Figure kind="Points" value={card.points} />
        )}
        <TextBox card={card} enlarged={enlarged} />
        <p className={styles.foot}>
          <span>
            {card.type === 'mission' ? (
              t('Mission')
            ) : (
              <TermWord terms={[FACTION]} enlarged={enlarged}>
                {traitName(card.faction)}
              </TermWord>
            )}
          </span>
          <span>{id}</span>
        </p>
      </div>
    </div>
  );
}
