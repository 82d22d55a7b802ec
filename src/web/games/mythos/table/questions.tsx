import type { ReactNode } from 'react';
import { present } from '../../../../core/assert.ts';
import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { deckCard } from '../../../../games/mythos/cards/catalogue.ts';
import type { Choice, ChoiceOf } from '../../../../games/mythos/public/types.ts';
import { optionLabel, passNote } from '../../../../games/mythos/wording/prompts.ts';
import { useMarks } from '../../../play/table/guide.ts';
import { Sheet } from '../../../play/table/sheet.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { CardStrip } from './card-strip.tsx';
import { CardRow } from './details.tsx';
import { cardOffer, faceOf, trayCards } from './offers.ts';
import styles from './questions.module.css';
import { type Controls, useScene } from './table-context.ts';

const TRAY_TITLES = {
  opponentHand: 'Your opponent’s hand',
  discard: 'Your discard pile',
  deckTop: 'The top of your deck',
  deck: 'Found in your deck',
  hand: 'Your hand',
  hidden: 'Your hidden cards',
};

function trayTitle({ prompt, view }: Controls): string {
  if (prompt.kind === 'topToBottom')
    return prompt.deck === view.decider ? TRAY_TITLES.deckTop : 'The top of your opponent’s deck';
  if ('zone' in prompt) return TRAY_TITLES[prompt.zone];
  return prompt.kind === 'mulligan' ? 'Your opening hand' : 'The discard pile, top card first';
}

/** Cards from a zone that is not on the board, laid out to choose from. */
export function Tray({ controls }: { controls: Controls }): ReactNode {
  const { prompt, options, staged, stage, choose } = controls;
  const marks = useMarks();
  const cards = trayCards(controls);
  const naming = (card: CardId): Choice[] => options.filter((option) => 'card' in option && option.card === card);
  if (cards.length === 0 || staged) return null;
  const frame = (card: CardId, face: ReactNode): ReactNode => (
    <button
      type="button"
      className={styles.option}
      aria-label={`${deckCard(card).name}, ${deckCard(card).version}`}
      {...marks({ choices: naming(card), lit: naming(card).length > 0 })}
      onClick={() => (prompt.kind === 'play' ? stage({ from: 'tray', card }) : choose({ kind: 'card', card }))}
    >
      {face}
    </button>
  );
  return (
    <Sheet title={trayTitle(controls)}>
      <CardRow cards={cards} frame={prompt.kind === 'mulligan' || prompt.kind === 'topToBottom' ? undefined : frame} />
    </Sheet>
  );
}

export function isAbstract({ kind }: Choice): boolean {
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
    return <CardStrip card={option.card} line={option.line} note={rank && `at Mission ${rank}`} />;
  const { card, controller } = present(attachment, 'Attachment');
  const face = character && !character.hidden && faceOf(character);
  const bearer = character ? `${face ? deckCard(face).name : 'a hidden Character'} at ` : '';
  return <CardStrip card={card} line="none" note={`(${names[controller]}) on ${bearer}Mission ${rank}`} />;
}

/** Options that are not tiles or places: amounts, lines of cards and Attachments. They take the hand's place. */
export function OptionDock({ controls: { view, prompt, options, choose } }: { controls: Controls }): ReactNode {
  const marks = useMarks();
  return (
    <ul className={styles.dock} aria-label="Options">
      {options.filter(isAbstract).map((option) => (
        <li key={JSON.stringify(option)}>
          <button
            type="button"
            className={styles.option}
            data-kind={option.kind}
            {...marks({ choices: [option], lit: true })}
            data-lead
            onClick={() => choose(option)}
          >
            {option.kind === 'line' || option.kind === 'attachment' ? (
              <OptionStrip option={option} />
            ) : (
              optionLabel(view, option, prompt)
            )}
          </button>
        </li>
      ))}
    </ul>
  );
}

/** The answers that are not on the board. */
export function Answers({ controls, onCancel }: { controls: Controls; onCancel?(): void }): ReactNode {
  const { prompt, options, view, warning, choose, confirm } = controls;
  const marks = useMarks();
  const givingUp = [cardOffer(controls)?.choice ?? []].flat();
  const plainAnswers = options.filter(({ kind }) => kind === 'pass' || kind === 'accept' || kind === 'decline');
  const answers = onCancel ? givingUp : [...givingUp, ...plainAnswers];
  const usual = prompt.kind === 'mulligan' ? 'decline' : 'accept';
  const isMain = (choice: Choice): boolean => choice.kind === usual || choice.kind === 'card' || options.length === 1;
  return (
    <>
      {answers.map((choice) => (
        <Button
          key={choice.kind}
          className={styles.answer}
          variant={isMain(choice) ? 'primary' : 'plain'}
          {...marks({ choices: [choice], lit: true })}
          data-lead={isMain(choice)}
          // Answers take turns in this spot, so the second half of a double click could pass the round.
          onClick={({ detail }) => detail < 2 && choose(choice)}
        >
          {optionLabel(view, choice, prompt)}
          {choice.kind === 'pass' && <small>{passNote(view)}</small>}
        </Button>
      ))}
      {warning && (
        <Button
          variant="primary"
          {...marks({ choices: [warning.play], lit: true })}
          data-lead
          onClick={({ detail }) => detail < 2 && confirm()}
        >
          Play anyway
        </Button>
      )}
      {onCancel && (
        <Button data-lit onClick={onCancel}>
          Cancel
        </Button>
      )}
    </>
  );
}
