// Tells people what hit them: as it happens, and again when their turn comes.

import type { ReactNode } from 'react';
import type { Seat } from '../../../../core/rules.ts';
import { playerNoun } from '../../../../core/voice.ts';
import { cardOf } from '../../../../games/shippuden/cards/box.ts';
import { clockwise, isActive } from '../../../../games/shippuden/public/queries.ts';
import type { AttackFrame, View } from '../../../../games/shippuden/public/types.ts';
import { ATTACK_NAMES, logLine, purchasesLine } from '../../../../games/shippuden/wording/log.ts';
import type { Line } from '../../../../games/shippuden/wording/log-lines.ts';
import type { Phrase } from '../../../../games/shippuden/wording/phrase.ts';
import { attackText } from '../../../../games/shippuden/wording/prompts.ts';
import { t } from '../../../../words/messages.ts';
import { sayText } from '../../../../words/phrase.ts';
import { Emblem } from '../card/emblem.tsx';
import styles from './news.module.css';
import { type Scene, useScene } from './scene.ts';
import { Words } from './words.tsx';

/** The attack that is being defended against, or is landing: only then does a card affect a player out of turn. */
function attackUnderWay(view: View): Pick<AttackFrame, 'card' | 'attack' | 'steps'> | undefined {
  const launched = view.frames.find((frame) => frame.kind === 'attack');
  if (launched) return launched;
  const hit = view.frames.find((frame) => frame.kind === 'effect' && !isActive(view, frame.seat));
  return hit?.kind === 'effect' ? { ...hit, attack: view.phase === 'turn' ? 'attack' : 'group' } : undefined;
}

export function AttackBanner(): ReactNode {
  const { view, teller, question } = useScene();
  const attack = attackUnderWay(view);
  if (!attack || question?.prompt.kind === 'choose' || question?.prompt.kind === 'manual') return null;
  const card = cardOf(view, attack.card);
  return (
    <section className={styles.banner} aria-label={t(ATTACK_NAMES[attack.attack])} data-attack={attack.attack}>
      <div className={styles.emblem}>
        <Emblem card={card} />
      </div>
      <div>
        <p className={styles.kind}>
          {attack.attack === 'group'
            ? t(ATTACK_NAMES.group)
            : sayText('{player_person, select, you {your} other {{player}’s}} {attack}', {
                player: playerNoun(teller, view.turn.seat),
                attack: t(ATTACK_NAMES[attack.attack]),
              })}
        </p>
        <h2>{card.design.name}</h2>
        <p>{attackText(attack)}</p>
      </div>
    </section>
  );
}

function isHit([event]: Line): boolean {
  return event.cause !== undefined && event.type !== 'undefended' && event.type !== 'drew';
}

interface Item {
  words: Phrase;
  hit: boolean;
}

/** Until the near player's first move: what happened to them since their last turn, then what the others bought. */
export function recapOf({ view, near, lines, teller }: Scene): Item[] {
  if (!isActive(view, near) || view.turn.used.length + view.turn.played.length > 0) return [];
  const since = lines.slice(lines.findLastIndex(([event]) => event.type === 'turnEnded' && event.seat === near) + 1);
  const about = (seat: Seat): Line[] => since.filter(([event]) => 'seat' in event && event.seat === seat);
  const purchases = clockwise(view, near)
    .slice(1)
    .flatMap((seat) => {
      const [first, ...rest] = about(seat).flatMap(([event]) => (event.type === 'bought' ? [event] : []));
      return first ? [{ words: purchasesLine(seat, [first, ...rest], teller), hit: false }] : [];
    });
  const hits = about(near).filter(isHit);
  return [...hits.map((line) => ({ words: logLine(line, teller), hit: true })), ...purchases];
}

export function Recap({ items }: { items: Item[] }): ReactNode {
  return (
    <ul className={styles.recap} aria-label={t('Since your last turn')}>
      {[...items.entries()].map(([place, { words, hit }]) => (
        <li key={place} data-hit={hit}>
          <p>
            <Words phrase={words} />
          </p>
        </li>
      ))}
    </ul>
  );
}
