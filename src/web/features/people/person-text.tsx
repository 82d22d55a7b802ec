import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { placeWord } from '../../../games/outcome-words.ts';
import type { LastGame, Person } from '../../../protocol/people.ts';
import { messages, t } from '../../../words/messages.ts';
import { DATE_AND_TIME } from '../../platform/device/date-and-time.ts';
import { onlineTableOf } from '../../play/client/registry.ts';
import { ItemText } from '../../ui/kit/list.tsx';
import { Status } from '../../ui/kit/text.tsx';
import styles from './people.module.css';
import { otherNames } from './wording.ts';

const PRESENCE = messages({ about: 'Online // has the app open', playing: 'In a game' });

export function LastGameLink({ id, game, outcome, seat, finishedAt }: LastGame): ReactNode {
  const values = {
    result: placeWord(outcome, seat),
    game: onlineTableOf(game).title,
    date: DATE_AND_TIME.format(finishedAt),
  };
  return <Link to={`/games/${id}`}>{t('{result} · {game} · {date} // one’s last game against a person', values)}</Link>;
}

/** A name never stands alone: with it go its mark, and whatever tells its bearer from another. */
export function PersonText({ person, children }: { person: Person; children?: ReactNode }): ReactNode {
  const { name, mark, presence, hasNamesake } = person;
  const others = otherNames(person);
  return (
    <ItemText>
      <b>
        <bdi>{name}</bdi>
      </b>{' '}
      <span className={styles.mark} translate="no">
        #{mark}
      </span>
      {presence && (
        <small>
          <Status tone={presence === 'about' ? 'good' : 'warning'}>{t(PRESENCE[presence])}</Status>
        </small>
      )}
      {others && <small>{others}</small>}
      {hasNamesake && <small>{t('You know someone else of this name.')}</small>}
      {children}
    </ItemText>
  );
}
