// What the lobby says of a table's cards.
import { type Coded, sayCoded } from '../words/coded.ts';
import { messages } from '../words/messages.ts';

const CAPTIONS = messages({
  constructed: 'Constructed',
  constructedIn: 'Constructed, as legal in {region}',
  sealed: 'Sealed, {boosters, plural, one {# booster} other {# boosters}} of Set {set}',
  draftDecks: 'Draft decks',
  draft: 'Booster Draft, Set {set}',
  box: '{packs, plural, =0 {The built-in box} one {With # card pack} other {With # card packs}}',
});

export type Caption = Coded<typeof CAPTIONS>;

/** The first release stored English, which a table keeps until it next changes. */
export function sayCaption(caption: Caption | string): string | undefined {
  return typeof caption === 'string' ? caption : sayCoded(CAPTIONS, caption);
}
