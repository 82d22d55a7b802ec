import { type ReactNode, useMemo, useState } from 'react';
import { type Card, type CardId, setOf } from '../../../../games/mythos/cards/card.ts';
import { cardById } from '../../../../games/mythos/cards/catalogue.ts';
import { listingOf } from '../../../../games/mythos/decks/notation.ts';
import { type Upgrade, upgradesBetween } from '../../../../games/mythos/decks/upgrades.ts';
import { RARITY_NAMES } from '../../../../games/mythos/limited/booster.ts';
import { rulingsOn } from '../../../../games/mythos/wording/rulings.ts';
import { t } from '../../../../words/messages.ts';
import styles from '../../../features/cards/cards.module.css';
import { Grid, Stack } from '../../../ui/kit/layout.tsx';
import { Disclosure, Section } from '../../../ui/kit/panel.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { CardFace } from '../card/card-face.tsx';
import { CardLabel } from '../card/card-label.tsx';
import { CardRulings } from '../card/card-rulings.tsx';
import { byCost } from '../card/search-subject.ts';

/** Wraps a related card's label in a link or a button. */
type Opener = (card: CardId, label: ReactNode) => ReactNode;

/** A few cards go over nearly any other, and a list of them all would bury the rest of the page. */
const SHOWN_AT_FIRST = 12;

interface RelativesProps extends MythosSheetProps {
  title: string;
  end: 'from' | 'into';
}

function Relatives({ title, card, among, end, opener }: RelativesProps): ReactNode {
  const upgrades = useMemo(
    () => (end === 'from' ? upgradesBetween(among, [card]) : upgradesBetween([card], among)),
    [card, among, end],
  );
  const [all, setAll] = useState(false);
  const distance = ({ from, into, duel }: Upgrade): number => (from.name === into.name ? 0 : duel ? 2 : 1);
  const rows = upgrades
    .toSorted((one, other) => distance(one) - distance(other) || byCost(one[end], other[end]))
    .map(({ duel, [end]: { id } }) => (
      <li key={id}>
        {opener(id, <CardLabel card={id} note={duel && t('Only in a DUEL with {rival}', { rival: duel })} />)}
      </li>
    ));
  return (
    <Section title={title}>
      {rows.length === 0 ? (
        <Hint>{t('No card.')}</Hint>
      ) : (
        <Grid as="ul" tiles min={230} gap={1}>
          {rows.slice(0, SHOWN_AT_FIRST)}
        </Grid>
      )}
      {rows.length > SHOWN_AT_FIRST && (
        <Disclosure
          label={t('{count, plural, one {# more card} other {# more cards}}', { count: rows.length - SHOWN_AT_FIRST })}
          onToggle={({ currentTarget }) => setAll(currentTarget.open)}
        >
          {all && (
            <Grid as="ul" tiles min={230} gap={1}>
              {rows.slice(SHOWN_AT_FIRST)}
            </Grid>
          )}
        </Disclosure>
      )}
    </Section>
  );
}

function Facts({ card }: { card: Card }): ReactNode {
  return (
    <dl className={styles.facts}>
      <dt>{t('Set // of cards')}</dt>
      <dd>{setOf(card.id)}</dd>
      {card.type !== 'mission' && (
        <>
          <dt>{t('Printings')}</dt>
          <dd>{card.printings.map((code) => t(RARITY_NAMES[code])).join(', ')}</dd>
        </>
      )}
      <dt>{t('In a decklist')}</dt>
      <dd translate="no">{listingOf(card)}</dd>
    </dl>
  );
}

interface MythosSheetProps {
  card: CardId;
  /** Upgrades are looked for among these only. */
  among?: readonly CardId[];
  opener: Opener;
}

function Upgrades(props: MythosSheetProps): ReactNode {
  return (
    <>
      <Relatives {...props} title={t('Upgrades from')} end="from" />
      <Relatives {...props} title={t('Upgrades into')} end="into" />
    </>
  );
}

/** A card with all that is known of it. `brief` leaves out its upgrades. */
export function MythosSheet({ card: id, among, opener, brief }: MythosSheetProps & { brief?: boolean }): ReactNode {
  const card = cardById(id);
  return (
    <div className={styles.sheet}>
      <div>
        <CardFace card={id} enlarged />
      </div>
      <Stack key={id}>
        <Facts card={card} />
        {rulingsOn(id).length > 0 ? <CardRulings card={id} /> : <Hint>{t('No ruling concerns this card.')}</Hint>}
        {card.type === 'character' && !brief && <Upgrades card={id} among={among} opener={opener} />}
      </Stack>
    </div>
  );
}
