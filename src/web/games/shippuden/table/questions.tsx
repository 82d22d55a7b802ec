// How a question is put, and the answers that are not cards in the hand, the Line-Up or the field.

import type { ReactNode } from 'react';
import type { Seat } from '../../../../core/rules.ts';
import { cardOf } from '../../../../games/shippuden/cards/box.ts';
import { ACCEPT, DECLINE, playerAt } from '../../../../games/shippuden/public/queries.ts';
import type { Choice } from '../../../../games/shippuden/public/types.ts';
import { type Phrase, plain, say } from '../../../../games/shippuden/wording/phrase.ts';
import {
  anyoneLine,
  declineLabel,
  MANUAL_LABELS,
  pickVerb,
  promptLine,
  wasteLine,
} from '../../../../games/shippuden/wording/prompts.ts';
import { stepsText } from '../../../../games/shippuden/wording/steps.ts';
import { t } from '../../../../words/messages.ts';
import { AnswerButton, CancelButton, ConfirmButton, OptionButton } from '../../../play/table/answers.tsx';
import { useLiveTable } from '../../../play/table/live-table.ts';
import { Sheet } from '../../../play/table/sheet.tsx';
import { TileGrid } from '../../../play/table/tile-grid.tsx';
import { REPEATABLE } from '../../../ui/kit/stray-presses.ts';
import { CardFace } from '../card/card-face.tsx';
import { pickBadge } from './badges.ts';
import { HAND_TILE, Hand } from './hand.tsx';
import { legalOffer, picksFrom } from './offers.ts';
import { Piece } from './piece.tsx';
import styles from './questions.module.css';
import { type Question, type Scene, useScene } from './scene.ts';

export function questionLine(
  question: Question,
  { view, names, teller }: Scene,
  { people }: { people: Seat[] },
): Phrase {
  const { prompt, options, anyone, staged, unconfirmed } = question;
  if (anyone && 'cause' in prompt) return anyoneLine(cardOf(view, prompt.cause));
  if (staged?.outside && !unconfirmed)
    return say('The next card you play stays out of your <ChakraPoint>Chakra Points</ChakraPoint>.');
  const line = (unconfirmed && wasteLine(options, teller)) || promptLine(question, teller);
  return people.length > 1 ? [`${names[view.decider]} – `, ...line] : line;
}

export function Answers({ question }: { question: Question }): ReactNode {
  const { prompt, options, unconfirmed, anyone } = question;
  const { teller } = useScene();
  const listed = (wanted: Choice['kind']): Choice | undefined => options.find(({ kind }) => kind === wanted);
  if (unconfirmed) {
    return (
      <>
        <CancelButton>{t('Keep playing')}</CancelButton>
        <ConfirmButton>{t('End anyway')}</ConfirmButton>
      </>
    );
  }
  if (prompt.kind === 'turn') {
    // Both buttons keep their places, so that one press too many does no harm.
    return (
      <>
        <AnswerButton
          choice={listed('playPlain')}
          main
          title={t('Plays every card that only gives Power, filling Chakra Points where it can')}
        >
          {t('Play Power')}
        </AnswerButton>
        <AnswerButton choice={listed('endTurn')} main={!wasteLine(options, teller)}>
          {t('End turn')}
        </AnswerButton>
      </>
    );
  }
  return (
    <>
      {listed('decline') && (
        <AnswerButton choice={DECLINE} onClick={() => (anyone ? anyone.answer() : question.choose(DECLINE))}>
          {anyone ? t('Nobody') : declineLabel(question)}
        </AnswerButton>
      )}
      {listed('accept') && (
        <AnswerButton choice={ACCEPT} variant="primary">
          {prompt.kind === 'manual' ? t('Done') : pickVerb(prompt)}
        </AnswerButton>
      )}
    </>
  );
}

/** Takes the place of the played cards: a card's alternatives, or its free text. */
export function QuestionPanel({ question: { prompt, options } }: { question: Question }): ReactNode {
  if (prompt.kind === 'manual') {
    return (
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      <blockquote className={styles.freeText} tabIndex={0}>
        {prompt.text}
      </blockquote>
    );
  }
  if (prompt.kind !== 'choose') return null;
  return (
    <div className={styles.alternatives}>
      {options.map(
        (option) =>
          option.kind === 'option' && (
            <AnswerButton key={option.option} choice={option} data-light="legal">
              {stepsText(prompt.options[option.option] ?? []) || t('Nothing.')}
            </AnswerButton>
          ),
      )}
    </div>
  );
}

/** The hand, or what takes its place. */
export function Dock(): ReactNode {
  const { view, names, question } = useScene();
  if (question?.anyone) {
    const { defenses, answer } = question.anyone;
    return (
      <TileGrid label={t('Defenses')} largest={HAND_TILE}>
        {defenses.map((defense) => (
          <li key={`${defense.seat} ${defense.card}`}>
            <Piece
              card={cardOf(view, defense.card)}
              foot={names[defense.seat]}
              offers={[legalOffer({ kind: 'card', card: defense.card, from: 'hand' })]}
              direct
              choose={() => answer(defense)}
            />
          </li>
        ))}
      </TileGrid>
    );
  }
  if (question?.prompt.kind !== 'manual') return <Hand />;
  return (
    <section className={styles.manual} aria-label={t('Manual controls')}>
      {question.options.map(
        (option) =>
          option.kind === 'manual' && (
            <AnswerButton key={option.control} choice={option} data-light="legal" {...REPEATABLE}>
              {t(MANUAL_LABELS[option.control])}
            </AnswerButton>
          ),
      )}
    </section>
  );
}

/** It lies over the prompt line, so it has the hint button too. */
export function CharacterChoice({ question }: { question: Question }): ReactNode {
  const scene = useScene();
  const live = useLiveTable();
  const { view } = scene;
  return (
    <Sheet title={plain(questionLine(question, scene, live)).replace(/\.$/, '')} actions={live.table.hintButton}>
      <ul className={styles.characters}>
        {view.offered.map((card) => (
          <li key={card}>
            <OptionButton choices={[{ kind: 'card', card }]} data-light="legal">
              <CardFace card={cardOf(view, card)} />
            </OptionButton>
          </li>
        ))}
      </ul>
    </Sheet>
  );
}

/** Lays out the cards that can be picked from a pile. Any in the hand stay lit beneath it. */
export function Tray({ question }: { question: Question }): ReactNode {
  const { view } = useScene();
  const picks = question.options.filter((option) => option.kind === 'card');
  const zone = picksFrom(question, 'discard') ? 'discard' : 'locations';
  if (!picksFrom(question, zone)) return null;
  const player = playerAt(view, view.decider);
  const piled = picks.flatMap((pick) =>
    pick.from === 'discard' || pick.from === 'locations' ? [{ pick, pile: player[pick.from] }] : [],
  );
  return (
    <Sheet title={t(zone === 'discard' ? 'Your discard pile' : 'Your Locations')}>
      <ul className={styles.tiles}>
        {piled.map(({ pick, pile }) => (
          <li key={`${pick.from} ${pick.card}`}>
            <Piece
              card={cardOf(view, pick.card)}
              count={pile.filter((id) => id === pick.card).length}
              foot={pick.from === zone ? undefined : t('In play')}
              offers={[legalOffer(pick)]}
              badge={pickBadge(question, [legalOffer(pick)])}
              direct
            />
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
