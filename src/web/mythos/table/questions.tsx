import type { ReactNode } from 'react';
import type { CardId } from '../../../games/mythos/cards/card.ts';
import { characterCard } from '../../../games/mythos/cards/catalogue.ts';
import type { Choice, Prompt } from '../../../games/mythos/rules/choices.ts';
import { optionLabel, passNote } from '../../../games/mythos/wording/prompts.ts';
import { Button } from '../../design/button.tsx';
import { Sheet } from '../../table/sheet.tsx';
import { CardStrip } from './card-strip.tsx';
import { CardRow } from './details.tsx';
import { cardOffer, trayCards } from './offers.ts';
import styles from './questions.module.css';
import type { Controls } from './table-context.ts';

const TRAY_TITLES = {
  opponentHand: 'Your opponent’s hand',
  discard: 'Your discard pile',
  deckTop: 'The top of your deck',
  hand: 'Your hand',
  hidden: 'Your hidden cards',
};

function trayTitle(prompt: Prompt): string {
  if ('zone' in prompt) return TRAY_TITLES[prompt.zone];
  return prompt.kind === 'mulligan' ? 'Your opening hand' : 'The discard pile, top card first';
}

/** Cards from a zone that is not on the board, laid out to choose from. */
export function Tray({ controls }: { controls: Controls }): ReactNode {
  const { prompt, options, staged, stage, choose } = controls;
  const cards = trayCards(controls);
  if (cards.length === 0 || staged) return null;
  const frame = (card: CardId, face: ReactNode): ReactNode => (
    <button
      type="button"
      className={styles.option}
      aria-label={`${characterCard(card).name}, ${characterCard(card).version}`}
      data-lit={options.some((option) => 'card' in option && option.card === card)}
      onClick={() => (prompt.kind === 'play' ? stage({ from: 'tray', card }) : choose({ kind: 'card', card }))}
    >
      {face}
    </button>
  );
  return (
    <Sheet title={trayTitle(prompt)}>
      <CardRow cards={cards} frame={prompt.kind === 'mulligan' ? undefined : frame} />
    </Sheet>
  );
}

export function isAbstract({ kind }: Choice): boolean {
  return kind === 'line' || kind === 'amount';
}

/** Options that are not cards or places: amounts, and lines of cards. They take the hand's place. */
export function OptionDock({ controls: { prompt, options, view, choose } }: { controls: Controls }): ReactNode {
  const place = (id: number | undefined): string | undefined =>
    view.characters.find((character) => character.id === id)?.mission;
  return (
    <ul className={styles.dock} aria-label="Options">
      {options.filter(isAbstract).map((option) => (
        <li key={JSON.stringify(option)}>
          <button
            type="button"
            className={styles.option}
            data-kind={option.kind}
            data-lit
            data-lead
            onClick={() => choose(option)}
          >
            {option.kind === 'line' ? (
              <CardStrip card={option.card} line={option.line} at={place(option.character)} />
            ) : (
              optionLabel(option, prompt)
            )}
          </button>
        </li>
      ))}
    </ul>
  );
}

/** The answers that are not on the board. */
export function Answers({ controls, onCancel }: { controls: Controls; onCancel?(): void }): ReactNode {
  const { prompt, options, view, choose } = controls;
  const givingUp = cardOffer(controls)?.choice;
  const plainAnswers = options.filter(({ kind }) => kind === 'pass' || kind === 'accept' || kind === 'decline');
  const answers = onCancel ? [givingUp ?? []].flat() : plainAnswers;
  const usual = prompt.kind === 'mulligan' ? 'decline' : 'accept';
  const isMain = (choice: Choice): boolean => choice.kind === usual || choice.kind === 'card' || options.length === 1;
  return (
    <>
      {answers.map((choice) => (
        <Button
          key={choice.kind}
          className={styles.answer}
          variant={isMain(choice) ? 'primary' : 'plain'}
          data-lit
          data-lead={isMain(choice)}
          // Answers take turns in this spot, so the second half of a double click could pass the round.
          onClick={({ detail }) => detail < 2 && choose(choice)}
        >
          {optionLabel(choice, prompt)}
          {choice.kind === 'pass' && <small>{passNote(view)}</small>}
        </Button>
      ))}
      {onCancel && (
        <Button data-lit onClick={onCancel}>
          Cancel
        </Button>
      )}
    </>
  );
}
