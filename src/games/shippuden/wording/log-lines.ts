// Events that a player would tell as one thing make one line of the log.
import { type BoxHolder, type Card, cardOf } from '../cards/box.ts';
import type { ShippudenEvent } from '../rules/events.ts';

/** The events of one line. The first gives it its kind. */
export type Line = [ShippudenEvent, ...ShippudenEvent[]];

function isSimple({ plain, play, design }: Card): boolean {
  return plain || (play.length === 0 && design.kind === 'starter');
}

function joins([first]: Line, event: ShippudenEvent, box: Required<BoxHolder>): boolean {
  if (!('seat' in first && 'seat' in event) || first.seat !== event.seat) return false;
  switch (event.type) {
    case 'power':
    case 'chakra': {
      if (first.type !== 'played' && first.type !== 'ability') return false;
      return event.cause === undefined || event.cause === first.card || isSimple(cardOf(box, first.card));
    }
    case 'played':
      return first.type === 'played' && [first, event].every((one) => !one.borrowed && isSimple(cardOf(box, one.card)));
    case 'shuffled':
    case 'drew':
      return first.type === 'turnEnded' && event.cause === undefined;
    case 'discarded':
    case 'destroyed':
      return first.type === event.type && first.cause === event.cause && first.from === event.from;
    case 'gained':
      return (
        first.type === 'gained' && first.cause === event.cause && first.from === event.from && first.to === event.to
      );
    default:
      return false;
  }
}

export function linesOf(events: readonly ShippudenEvent[], box: Required<BoxHolder>): Line[] {
  const lines: Line[] = [];
  for (const event of events) {
    const last = lines.at(-1);
    if (last && joins(last, event, box)) last.push(event);
    else lines.push([event]);
  }
  return lines;
}
