import { type ReactNode, use } from 'react';
import { present } from '../../../../core/assert.ts';
import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { deckCard } from '../../../../games/mythos/cards/catalogue.ts';
import type { Choice, ChoiceOf } from '../../../../games/mythos/public/types.ts';
import { optionLabel, passNote } from '../../../../games/mythos/wording/labels.ts';
import { messages, t } from '../../../../words/messages.ts';
import { AnswerButton, CancelButton, ConfirmButton, OptionButton } from '../../../play/table/answers.tsx';
import { LiveTableContext } from '../../../play/table/live-table.ts';
import { Sheet } from '../../../play/table/sheet.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { CardStrip } from './card-strip.tsx';
import { CardRow } from './details.tsx';
import { cardOffer, faceOf, trayCards } from './offers.ts';
import { cardsLookedAt } from './pace.ts';
import styles from './questions.module.css';
import { type Question, useScene } from './scene.ts';

const TRAY_TITLES = messages({
  opponentHand: 'Your opponent’s hand',
  discard: 'Your discard pile',
  deckTop: 'The top of your deck',
  deck: 'Found in your deck',
  hand: 'Your hand',
  hidden: 'Your hidden cards',
});

function trayTitle({ prompt, view }: Question): string {
  if (prompt.kind === 'topToBottom')
    return prompt.deck === view.decider ? t(TRAY_TITLES.deckTop) : t('The top of your opponent’s deck');
  if ('zone' in prompt) return t(TRAY_TITLES[prompt.zone]);
  return t(prompt.kind === 'mulligan' ? 'Your opening hand' : 'The discard pile, top card first');
}

/** Cards from a zone that is not on the board, laid out to choose from. */
export function Tray({ question }: { question: Question }): ReactNode {
  const { prompt, options, staged, stage, choose } = question;
  const cards = trayCards(question);
  const naming = (card: CardId): Choice[] => options.filter((option) => 'card' in option && option.card === card);
  if (cards.length === 0 || staged) return null;
  const frame = (card: CardId, face: ReactNode): ReactNode => (
    <OptionButton
      aria-label={`${deckCard(card).name}, ${deckCard(card).version}`}
      choices={naming(card)}
      onClick={() => (prompt.kind === 'play' ? stage({ from: 'tray', card }) : choose({ kind: 'card', card }))}
    >
      {face}
    </OptionButton>
  );
  return (
    <Sheet title={trayTitle(question)}>
      <CardRow cards={cards} frame={prompt.kind === 'mulligan' || prompt.kind === 'topToBottom' ? undefined : frame} />
    </Sheet>
  );
}

export function isDockOption({ kind }: Choice): boolean {
  return kind === 'line' || kind === 'amount' || kind === 'attachment';
}

/** An option's card or line, and where on the board it is. */
function OptionStrip({ option }: { option: ChoiceOf<'line' | 'attachment'> }): ReactNode {
  const { view, names } = useScene();
  const attachment = view.attachments.find(({ id }) => id === option.attachment);
  const host = attachment?.host ?? (option.kind === 'line' ? option.character : undefined);
  const character = view.characters.find(({ id }) => id === host);
  const rank = typeof host === 'string' ? host : character?.mission;
  if (option.kind === 'line')
    return (
      <CardStrip card={option.card} line={option.line} note={rank && t('at Mission {mission}', { mission: rank })} />
    );
  const { card, controller } = present(attachment, 'Attachment');
  const face = character && !character.hidden && faceOf(character);
  const values = {
    player: names[controller] ?? '',
    host: face ? deckCard(face).name : t('a hidden Character'),
    mission: rank ?? '',
  };
  const note = t(character ? '({player}) on {host} at Mission {mission}' : '({player}) on Mission {mission}', values);
  return <CardStrip card={card} line="none" note={note} />;
}

/** Options that are not tiles or places: amounts, lines of cards and Attachments. They take the hand's place. */
export function OptionDock({ question: { view, prompt, options } }: { question: Question }): ReactNode {
  return (
    <ul className={styles.dock} aria-label={t('Options')}>
      {options.filter(isDockOption).map((option) => (
        <li key={JSON.stringify(option)}>
          <OptionButton choices={[option]} data-kind={option.kind} data-lead>
            {option.kind === 'line' || option.kind === 'attachment' ? (
              <OptionStrip option={option} />
            ) : (
              optionLabel(view, option, prompt)
            )}
          </OptionButton>
        </li>
      ))}
    </ul>
  );
}

/** Cards that an effect lets the viewer see. The game waits until they are done. */
export function LookedAt(): ReactNode {
  const shown = use(LiveTableContext)?.shown;
  const { event } = useScene();
  if (!event || !shown?.held) return null;
  const done = (
    <Button variant="primary" data-lit onClick={shown.next}>
      {t('Done looking')}
    </Button>
  );
  return (
    <Sheet title={t(event.type === 'showedCards' ? 'Shown from the deck' : 'You take a look')} actions={done}>
      <CardRow cards={cardsLookedAt(event)} />
    </Sheet>
  );
}

/** The answers that are not on the board. */
export function Answers({ question }: { question: Question }): ReactNode {
  const { prompt, options, view, cancel } = question;
  const givingUp = [cardOffer(question)?.choice ?? []].flat();
  const plainAnswers = options.filter(({ kind }) => kind === 'pass' || kind === 'accept' || kind === 'decline');
  const usual = prompt.kind === 'mulligan' ? 'decline' : 'accept';
  return (
    <>
      {(cancel ? givingUp : [...givingUp, ...plainAnswers]).map((choice) => (
        <AnswerButton
          key={choice.kind}
          choice={choice}
          main={choice.kind === usual || choice.kind === 'card' || options.length === 1}
          note={choice.kind === 'pass' ? passNote(view) : undefined}
        >
          {optionLabel(view, choice, prompt)}
        </AnswerButton>
      ))}
      <ConfirmButton>{t('Play anyway')}</ConfirmButton>
      <CancelButton>{t('Cancel')}</CancelButton>
    </>
  );
}
