import { Fragment, type ReactNode } from 'react';
import { isTermPart } from '../../../../games/rulebooks-terms.ts';
import type { Card } from '../../../../games/shippuden/cards/box.ts';
import { cardLines } from '../../../../games/shippuden/wording/card-text.ts';
import { CHARACTER_TERMS, TERMS } from '../../../../games/shippuden/wording/glossary.ts';
import { termName, termNoun } from '../../../../games/shippuden/wording/lexicon.ts';
import { type Phrase, plain, say } from '../../../../games/shippuden/wording/phrase.ts';
import { t } from '../../../../words/messages.ts';
import { TermWord, termMarker } from '../../../play/glossary/terms.tsx';
import styles from './card-face.module.css';
import { Emblem } from './emblem.tsx';
import { lookOf } from './look.ts';
import { provenanceText } from './provenance-text.ts';
import { TypeMark } from './type-mark.tsx';

const EDGES = ['top', 'right', 'bottom', 'left'];

function typeLine({ design, type }: Card): Phrase {
  const { kind, level = 1, promo } = design;
  if (kind === 'archenemy')
    return say('Enemy · <Level>Level</Level> {level} <Archenemy>Archenemy</Archenemy>', { level });
  if (kind === 'character') return say(promo ? 'Promo Character' : 'Character');
  return type ? termNoun(type).words : say('<CardType>No type</CardType>');
}

/** S8.1. */
function Points({ card }: { card: Card }): ReactNode {
  const { points } = card.design;
  if (!points) return null;
  return (
    <ul aria-label={t('Chakra Points')}>
      {EDGES.map((edge, at) => {
        const type = points[at];
        return (
          type && (
            <li key={edge} className={styles.point} data-edge={edge} data-type={type}>
              <TypeMark type={type} />
              {termName(type)}
            </li>
          )
        );
      })}
    </ul>
  );
}

interface CardFaceProps {
  card: Card;
  /** Its terms become buttons, so it must lie inside no other control. Otherwise they answer only to a hover. */
  enlarged?: boolean;
}

function Lines({ card, enlarged }: Required<CardFaceProps>): ReactNode {
  const marked = termMarker(enlarged);
  const chip = (kind: keyof typeof TERMS, text: string): ReactNode => (
    <span className={styles.chip} data-label={kind}>
      {marked([{ term: TERMS[kind], text }])}
    </span>
  );
  const lines = cardLines(card.design);
  if (lines.length === 0) return <p className={styles.blank}>{t('No effect.')}</p>;
  return lines.map(({ kind, label, words, text, ability }) => (
    <p key={`${label} ${ability} ${text}`}>
      {kind && label && chip(kind, label)}{' '}
      {[...words.entries()].map(([place, part]) => (
        // An Attack is a step inside a line, but matters as much as any label.
        <Fragment key={place}>
          {isTermPart(part) && part.label ? <>{chip('Attack', part.label)} </> : marked([part])}
        </Fragment>
      ))}
    </p>
  ));
}

function Figures({ card }: { card: Card }): ReactNode {
  const { vp = 0 } = card.design;
  const fixed = typeof vp === 'number';
  return (
    <>
      <span className={styles.cost} role="img" aria-label={t('Cost {value}', { value: card.cost })}>
        {card.cost}
      </span>
      <span className={styles.vp} role="img" aria-label={fixed ? t('{vp} VP', { vp }) : t('Variable VP')}>
        {fixed ? String(vp).replace('-', '−') : '?'}
        <small>{t('VP')}</small>
      </span>
    </>
  );
}

/** A whole card, as wide as its box. Below about 240 px it grows taller rather than shrink its text. */
export function CardFace({ card, enlarged = false }: CardFaceProps): ReactNode {
  const look = lookOf(card);
  return (
    <div className={styles.box} data-type={look}>
      <div className={styles.card} data-edged={card.design.points !== undefined}>
        <p className={styles.name}>{card.design.name}</p>
        <div className={styles.art}>
          <div className={styles.emblem}>
            <Emblem card={card} />
          </div>
          {look !== 'Character' && <Figures card={card} />}
        </div>
        <p className={styles.type}>
          <TypeMark type={look} />
          <span>
            {look === 'Character' ? (
              <TermWord terms={CHARACTER_TERMS} enlarged={enlarged}>
                {plain(typeLine(card))}
              </TermWord>
            ) : (
              termMarker(enlarged)(typeLine(card))
            )}
          </span>
        </p>
        <div className={styles.text}>
          <Lines card={card} enlarged={enlarged} />
          <p className={styles.provenance}>{provenanceText(card)}</p>
        </div>
        <Points card={card} />
      </div>
    </div>
  );
}
