import { type ReactNode, useMemo } from 'react';
import { Link } from 'react-router';
import { z } from 'zod';
import type { Regular, Roster } from '../../../../protocol/clubs.ts';
import { alphabetically } from '../../../../words/lists.ts';
import { t } from '../../../../words/messages.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Checkbox } from '../../../ui/kit/checkbox.tsx';
import { Row } from '../../../ui/kit/layout.tsx';
import { ItemText } from '../../../ui/kit/list.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { PagedList } from '../../../ui/kit/paged-list.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { useLastingState } from '../../../ui/kit/use-lasting-state.ts';
import { useEvent } from '../parts/event-context.tsx';
import { regularFits, regularWords } from '../parts/regular-words.ts';
import { someNames } from './names.ts';

/** Few enough that the button under them is never far. */
const REGULARS_A_PAGE = 8;
const TICKS = z.array(z.string());

function likeliestFirst(one: Regular, other: Regular): number {
  return (
    Number(one.retired) - Number(other.retired) ||
    Number(other.cameLastTime) - Number(one.cameLastTime) ||
    Number(other.nights > 0) - Number(one.nights > 0) ||
    alphabetically(one.name, other.name)
  );
}

/** Enters a club's regulars with no typing. */
export function RegularPicker({ club, roster: { regulars, entered } }: { club: string; roster: Roster }): ReactNode {
  const { view, send, busy } = useEvent();
  const [ticks, setTicks] = useLastingState(`ticked regulars ${view.code}`, TICKS, []);
  const rows = useMemo(() => {
    const here = new Set(entered);
    return regulars.filter(({ id }) => !here.has(id)).sort(likeliestFirst);
  }, [regulars, entered]);
  if (regulars.length === 0) return null;
  const ticked = new Set(ticks);
  const chosen = rows.filter(({ id }) => ticked.has(id));
  const isFirstNight = !regulars.some(({ cameLastTime }) => cameLastTime);
  const likely = rows.filter(
    ({ id, cameLastTime, retired }) => (cameLastTime || isFirstNight) && !retired && !ticked.has(id),
  );
  const unseated = view.seatsLeft === undefined ? [] : chosen.slice(view.seatsLeft);
  const doubts = regulars.filter(({ sameAs }) => sameAs).length;
  const enter = async (): Promise<void> => {
    const players = chosen.map(({ id, name }) => ({ name, regular: id }));
    if (await send({ type: 'addPlayers', players })) setTicks([]);
  };
  return (
    <Panel title={t('Tick the regulars')}>
      {doubts > 0 && (
        <Note tone="warning">
          {richText(
            '{count, plural, one {# new record looks} other {# new records look}} like a regular’s. <link>Say who is who</link>.',
            { count: doubts, link: (words) => <Link to={`/c/${club}?tab=roster`}>{words}</Link> },
          )}
        </Note>
      )}
      {rows.length === 0 && <Hint>{t('Everyone on the roster is entered.')}</Hint>}
      {likely.length > 1 && (
        <Button onClick={() => setTicks([...ticks, ...likely.map(({ id }) => id)])}>
          {t(isFirstNight ? 'Tick all {count}' : 'Tick all {count} from last time', { count: likely.length })}
        </Button>
      )}
      <PagedList rows={rows} perPage={REGULARS_A_PAGE} label={t('Find a regular')} fits={regularFits}>
        {(shown) => (
          <div>
            {shown.map((regular) => (
              <Checkbox
                key={regular.id}
                checked={ticked.has(regular.id)}
                onChange={(isOn) => setTicks(isOn ? [...ticks, regular.id] : ticks.filter((id) => id !== regular.id))}
              >
                <ItemText detail={regularWords(regular)}>{regular.name}</ItemText>
              </Checkbox>
            ))}
          </div>
        )}
      </PagedList>
      {unseated.length > 0 && (
        <Note tone="warning">
          {t('There are not enough seats. These would go on the waiting list: {names}.', {
            names: someNames(unseated, ({ name }) => name),
          })}
        </Note>
      )}
      {rows.length > 0 && (
        <Row>
          <Button variant="primary" disabled={busy || chosen.length === 0} onClick={enter}>
            {t('{count, plural, =0 {Enter them} one {Enter # regular} other {Enter # regulars}}', {
              count: chosen.length,
            })}
          </Button>
          {chosen.length > 1 && <Button onClick={() => setTicks([])}>{t('Untick all')}</Button>}
        </Row>
      )}
    </Panel>
  );
}
