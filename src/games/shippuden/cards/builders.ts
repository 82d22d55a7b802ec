// Short ways to write the vocabulary. Each returns plain data.
import type { Ability, Amount, CardType, Defense, Filter, Step, Term } from '../effects/vocabulary.ts';
import type { CardDesign } from './card.ts';

type MainDesign = Omit<CardDesign, 'kind' | 'type'> & { cost: number; vp: Amount; copies: number };

/** A card is a stand-in unless it says what is known of it. */
export function mainCards(type: CardType, designs: MainDesign[]): CardDesign[] {
  return designs.map(({ id, name, ...rest }) => ({
    id,
    name,
    kind: 'main',
    provenance: rest.known ? 'partial' : 'stand-in',
    type,
    ...rest,
  }));
}

export const is = (...terms: Term[]): Filter => ({ is: terms });

export const power = (amount: Amount): Step => ({ do: 'power', amount });
export const chakra = (amount: Amount): Step => ({ do: 'chakra', amount });
export const draw = (amount: Amount): Step => ({ do: 'draw', amount });
export const discard = (amount: Amount): Step => ({ do: 'discard', amount });
export const attack = (...steps: Step[]): Step => ({ do: 'attack', steps });
export const choose = (...options: Step[][]): Step => ({ do: 'choose', options });
export const ifPlayed = (of: Filter, ...steps: Step[]): Step => ({ do: 'if', count: 'played', of, atLeast: 1, steps });
export const mayDestroy = (amount: number, ...from: ('hand' | 'discard')[]): Step => ({
  do: 'destroy',
  from,
  amount,
  optional: true,
});
export const gainWeakness: Step = { do: 'gain', from: 'weakness' };

export const forChakra = (cost: number, ...steps: Step[]): Ability[] => [{ cost, steps }];
export const defense = (...steps: Step[]): Defense => ({ steps });
