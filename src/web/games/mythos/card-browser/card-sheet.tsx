import { type ReactNode, useMemo, useState } from 'react';
import { counted } from '../../../../core/phrase.ts';
import { type Card, type CardId, setOf } from '../../../../games/mythos/cards/card.ts';
import { cardById } from '../../../../games/mythos/cards/catalogue.ts';
import { listingOf } from '../../../../games/mythos/decks/notation.ts';
import { type Upgrade, upgradesBetween } from '../../../../games/mythos/decks/upgrades.ts';
import { PRINTING_NAMES } from '../../../../games/mythos/limited/booster.ts';
import { rulingsOn } from '../../../../games/mythos/wording/rulings.ts';
import styles from '../../../features/cards/cards.module.css';
import shared from '../../../features/cards/workshop.module.css';
import { CardFace } from '../card/card-face.tsx';
import { CardLabel } from '../card/card-label.tsx';
import { CardRulings } from '../card/card-rulings.tsx';
import { byCost } from '../card/search-subject.ts';

/** Wraps a related card's label in a link or a button. */
type Opener = (card: CardId, label: ReactNode) => ReactNode;

/** A few cards go over nearly any other, and a list of them all would bury the rest of the page. */
const SHOWN_AT_FIRST = 12;

interface RelativesProps {
  title: string;
  upgrades: Upgrade[];
  end: 'from' | 'into';
  opener: Opener;
}

function Relatives({ title, upgrades, end, opener }: RelativesProps): ReactNode {
  const [all, setAll] = useState(false);
  const distance = ({ from, into, duel }: Upgrade): number => (from.name === into.name ? 0 : duel ? 2 : 1);
  const rows = upgrades
    .toSorted((one, other) => distance(one) - distance(other) || byCost(one[end], other[end]))
    .map(({ duel, [end]: { id } }) => (
      <li key={id}>{opener(id, <CardLabel card={id} note={duel && `Only in a DUEL with ${duel}`} />)}</li>
    ));
  return (
    <section className={shared.section} aria-label={title}>
      <h2>{title}</h2>
      {rows.length === 0 ? (
        <p className={shared.hint}>No card.</p>
      ) : (
        <ul className={styles.relatives}>{rows.slice(0, SHOWN_AT_FIRST)}</ul>
      )}
      {rows.length > SHOWN_AT_FIRST && (
        <details className={styles.more} onToggle={({ currentTarget }) => setAll(currentTarget.open)}>
          <summary>{counted(rows.length - SHOWN_AT_FIRST, 'more card')}</summary>
          {all && <ul className={styles.relatives}>{rows.slice(SHOWN_AT_FIRST)}</ul>}
        </details>
      )}
    </section>
  );
}

function Facts({ card }: { card: Card }): ReactNode {
  return (
    <dl className={styles.facts}>
      <dt>Set</dt>
      <dd>{setOf(card.id)}</dd>
      {card.type !== 'mission' && (
        <>
          <dt>Printings</dt>
          <dd>{card.printings.map((code) => PRINTING_NAMES[code]).join(', ')}</dd>
        </>
      )}
      <dt>In a decklist</dt>
      <dd>{listingOf(card)}</dd>
    </dl>
  );
}

interface MythosSheetProps {
  card: CardId;
  /** Upgrades are looked for among these only. */
  among?: readonly CardId[];
  opener: Opener;
}

/** A card with all that is known of it. */
export function MythosSheet({ card: id, among, opener }: MythosSheetProps): ReactNode {
  const card = cardById(id);
  const [from, into] = useMemo(() => [upgradesBetween(among, [id]), upgradesBetween([id], among)], [id, among]);
  return (
    <div className={styles.sheet}>
      <div>
        <CardFace card={id} enlarged />
      </div>
      <div className={shared.stack} key={id}>
        <Facts card={card} />
        {rulingsOn(id).length > 0 ? (
          <CardRulings card={id} />
        ) : (
          <p className={shared.hint}>No ruling concerns this card.</p>
        )}
        {card.type === 'character' && (
          <>
            <Relatives title="Upgrades from" upgrades={from} end="from" opener={opener} />
            <Relatives title="Upgrades into" upgrades={into} end="into" opener={opener} />
          </>
        )}
      </div>
    </div>
  );
}
