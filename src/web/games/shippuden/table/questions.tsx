// The questions that are not answered on a card in the hand, the Line-Up or the field.

import type { ReactNode } from 'react';
import { cardOf } from '../../../../games/shippuden/cards/box.ts';
import { playerAt } from '../../../../games/shippuden/public/queries.ts';
import { MANUAL_LABELS } from '../../../../games/shippuden/wording/prompts.ts';
import { stepsText } from '../../../../games/shippuden/wording/steps.ts';
import { useMarks } from '../../../play/table/guide.ts';
import { Sheet } from '../../../play/table/sheet.tsx';
import { useSeated } from '../../../play/table/sitting-context.ts';
import { TileGrid } from '../../../play/table/tile-grid.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { CardFace } from '../card/card-face.tsx';
import { picksFrom } from './acts.ts';
import { pickBadge } from './badges.ts';
import { HAND_TILE, Hand } from './hand.tsx';
import { Piece } from './piece.tsx';
import styles from './questions.module.css';
import { type Controls, useScene } from './scene.ts';

/** Takes the place of the played cards: a card's alternatives, or its free text. */
export function QuestionPanel({ controls: { prompt, options, choose } }: { controls: Controls }): ReactNode {
  const marks = useMarks();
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
            <Button
              key={option.option}
              {...marks({ choices: [option], lit: true })}
              data-light="legal"
              onClick={() => choose(option)}
            >
              {stepsText(prompt.options[option.option] ?? []) || 'Nothing.'}
            </Button>
          ),
      )}
    </div>
  );
}

/** The hand, or what takes its place. */
export function Dock(): ReactNode {
  const { view, names, controls } = useScene();
  const marks = useMarks();
  if (controls?.anyone) {
    const { defenses, answer } = controls.anyone;
    return (
      <TileGrid label="Defenses" largest={HAND_TILE}>
        {defenses.map((defense) => (
          <li key={`${defense.seat} ${defense.card}`}>
            <Piece
              card={cardOf(view, defense.card)}
              foot={names[defense.seat]}
              acts={[{ choice: { kind: 'card', card: defense.card, from: 'hand' } }]}
              direct
              choose={() => answer(defense)}
            />
          </li>
        ))}
      </TileGrid>
    );
  }
  if (controls?.prompt.kind !== 'manual') return <Hand />;
  return (
    <section className={styles.manual} aria-label="Manual controls">
      {controls.options.map(
        (option) =>
          option.kind === 'manual' && (
            <Button
              key={option.control}
              {...marks({ choices: [option], lit: true })}
              data-light="legal"
              onClick={() => controls.choose(option)}
            >
              {MANUAL_LABELS[option.control]}
            </Button>
          ),
      )}
    </section>
  );
}

/** It lies over the prompt line, so it has the hint button too. */
export function CharacterChoice({ controls, title }: { controls: Controls; title: string }): ReactNode {
  const { view } = useScene();
  const marks = useMarks();
  const { hintButton } = useSeated().table;
  return (
    <Sheet title={title} actions={hintButton}>
      <ul className={styles.characters}>
        {view.offered.map((card) => (
          <li key={card}>
            <button
              type="button"
              {...marks({ choices: [{ kind: 'card', card }], lit: true })}
              data-light="legal"
              onClick={() => controls.choose({ kind: 'card', card })}
            >
              <CardFace card={cardOf(view, card)} />
            </button>
          </li>
        ))}
      </ul>
    </Sheet>
  );
}

/** Lays out the cards that can be picked from a pile. Any in the hand stay lit beneath it. */
export function Tray({ controls }: { controls: Controls }): ReactNode {
  const { view } = useScene();
  const picks = controls.options.filter((option) => option.kind === 'card');
  const zone = picksFrom(controls, 'discard') ? 'discard' : 'locations';
  if (!picksFrom(controls, zone)) return null;
  const player = playerAt(view, view.decider);
  const piled = picks.flatMap((pick) =>
    pick.from === 'discard' || pick.from === 'locations' ? [{ pick, pile: player[pick.from] }] : [],
  );
  return (
    <Sheet title={zone === 'discard' ? 'Your discard pile' : 'Your Locations'}>
      <ul className={styles.tiles}>
        {piled.map(({ pick, pile }) => (
          <li key={`${pick.from} ${pick.card}`}>
            <Piece
              card={cardOf(view, pick.card)}
              count={pile.filter((id) => id === pick.card).length}
              foot={pick.from === zone ? undefined : 'In play'}
              acts={[{ choice: pick }]}
              badge={pickBadge(controls)}
              direct
            />
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
