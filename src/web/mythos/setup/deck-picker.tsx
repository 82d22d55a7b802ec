import { RadioGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import type { DecklistReading } from '../../../games/mythos/decks/read.ts';
import { READY_MADE, type ReadyMadeDeck } from '../../../games/mythos/decks/ready-made.ts';
import { Segmented } from '../../design/segmented.tsx';
import { Emblem } from '../card/emblem.tsx';
import { factionOf } from '../card/faction.ts';
import { CopyList } from './copy-list.tsx';
import { DeckCards } from './deck-cards.tsx';
import styles from './deck-picker.module.css';
import { ListEditor } from './list-editor.tsx';
import { type DeckChoice, readyMadeOf } from './setup-form.ts';

const SOURCES = [
  { value: 'readyMade', label: 'Ready-made' },
  { value: 'list', label: 'Paste a list' },
] as const;

function ReadyMadeDecks({ chosen, onChoose }: { chosen: ReadyMadeDeck; onChoose(id: string): void }): ReactNode {
  return (
    <>
      <RadioGroup.Root
        className={styles.decks}
        aria-label="Ready-made decks"
        value={chosen.id}
        onValueChange={onChoose}
      >
        {READY_MADE.map(({ id, name, face }) => (
          <RadioGroup.Item key={id} value={id} className={styles.deck} data-faction={factionOf(face)}>
            <span className={styles.face}>
              <Emblem card={face} />
            </span>
            <span className={styles.name}>{name}</span>
          </RadioGroup.Item>
        ))}
      </RadioGroup.Root>
      <p className={styles.plan} aria-live="polite">
        {chosen.plan}
      </p>
    </>
  );
}

interface DeckPickerProps {
  choice: DeckChoice;
  reading: DecklistReading;
  onChange(choice: DeckChoice): void;
}

export function DeckPicker({ choice, reading, onChange }: DeckPickerProps): ReactNode {
  return (
    <>
      <Segmented
        label="Where the deck comes from"
        hideLabel
        options={SOURCES}
        value={choice.source}
        onChange={(source) => onChange({ ...choice, source })}
      />
      {choice.source === 'list' ? (
        <ListEditor text={choice.list} reading={reading} onChange={(list) => onChange({ ...choice, list })} />
      ) : (
        <ReadyMadeDecks chosen={readyMadeOf(choice)} onChoose={(readyMade) => onChange({ ...choice, readyMade })} />
      )}
      {reading.legal && (
        <div className={styles.buttons}>
          <DeckCards deck={reading.deck} />
          <CopyList deck={reading.deck} />
        </div>
      )}
    </>
  );
}
