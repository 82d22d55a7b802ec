import { type ReactNode, useMemo, useState } from 'react';
import type { Regular } from '../../../../protocol/clubs.ts';
import { spelling } from '../../../../tournaments/tournament.ts';
import { alphabetically } from '../../../../words/lists.ts';
import { t } from '../../../../words/messages.ts';
import { useApiQuery } from '../../../platform/api/reads.ts';
import { Awaited } from '../../../ui/kit/awaited.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Grid, Row } from '../../../ui/kit/layout.tsx';
import { ItemText, List } from '../../../ui/kit/list.tsx';
import { PagedList } from '../../../ui/kit/paged-list.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { PlayerListForm } from '../desk/player-list/form.tsx';
import styles from '../parts/events.module.css';
import { ROWS_A_PAGE } from '../parts/finding.ts';
import { namesOf, regularFits, regularWords } from '../parts/regular-words.ts';
import { useClub } from './club-context.tsx';
import { MergeDialog } from './merge-dialog.tsx';
import { RegularDialog } from './regular-dialog.tsx';

const QUESTIONS_AT_ONCE = 3;

type Pair = [kept: Regular, other: Regular];

function LookAlikes({ pairs, onMerge }: { pairs: Pair[]; onMerge(pair: Pair): void }): ReactNode {
  const { send } = useClub();
  if (pairs.length === 0) return null;
  return (
    <Panel
      title={t('The same person?')}
      hint={t('A typed name proves nothing, so these have records of their own until you say.')}
    >
      <List>
        {pairs.slice(0, QUESTIONS_AT_ONCE).map(([older, newer]) => (
          <li key={newer.id}>
            <ItemText detail={regularWords(older)}>{older.name}</ItemText>
            <ItemText detail={regularWords(newer)}>{newer.name}</ItemText>
            <Row>
              <Button onClick={() => onMerge([older, newer])}>{t('One person')}</Button>
              <Button onClick={() => send({ type: 'keepApart', regular: newer.id })}>{t('Two people')}</Button>
            </Row>
          </li>
        ))}
      </List>
      {pairs.length > QUESTIONS_AT_ONCE && (
        <Hint>{t('{count} more to look at after these.', { count: pairs.length - QUESTIONS_AT_ONCE })}</Hint>
      )}
    </Panel>
  );
}

function Regulars({ regulars }: { regulars: Regular[] }): ReactNode {
  const { club, send } = useClub();
  const [openedId, setOpened] = useState<string>();
  const [merging, setMerging] = useState<Pair>();
  const { rows, taken, pairs } = useMemo(() => {
    const byId = new Map(regulars.map((regular) => [regular.id, regular]));
    return {
      rows: regulars.toSorted((a, b) => Number(a.retired) - Number(b.retired) || alphabetically(a.name, b.name)),
      taken: new Set(regulars.flatMap(namesOf).map(spelling)),
      pairs: regulars.flatMap((newer): Pair[] => {
        const older = newer.sameAs && byId.get(newer.sameAs);
        return older ? [[older, newer]] : [];
      }),
    };
  }, [regulars]);
  const opened = regulars.find(({ id }) => id === openedId);
  const count = regulars.filter(({ retired }) => !retired).length;
  return (
    <>
      <LookAlikes pairs={pairs} onMerge={setMerging} />
      <Grid className={styles.desk}>
        <Panel title={t('Add regulars')} hint={t('Whoever plays in one of the club’s events is added for you.')}>
          <PlayerListForm
            to="roster"
            code={club.code}
            taken={taken}
            onAdd={(names) => send({ type: 'addRegulars', names })}
          />
        </Panel>
        <Panel title={t('{count, plural, one {# regular} other {# regulars}}', { count })}>
          {rows.length === 0 && <Hint>{t('Nobody is on the roster yet.')}</Hint>}
          <PagedList rows={rows} perPage={ROWS_A_PAGE} label={t('Find a regular')} fits={regularFits}>
            {(shown) => (
              <List>
                {shown.map((regular) => (
                  <li key={regular.id}>
                    <ItemText detail={regularWords(regular)}>{regular.name}</ItemText>
                    <Button aria-label={t('Open {name}', { name: regular.name })} onClick={() => setOpened(regular.id)}>
                      {t('Open // a button: show it')}
                    </Button>
                  </li>
                ))}
              </List>
            )}
          </PagedList>
        </Panel>
      </Grid>
      {opened && !merging && (
        <RegularDialog
          regular={opened}
          others={rows.filter((each) => each !== opened)}
          onMerge={(other) => setMerging([opened, other])}
          onClose={() => setOpened(undefined)}
        />
      )}
      {merging && (
        <MergeDialog pair={merging} onClose={() => setMerging(undefined)} onMerged={() => setOpened(undefined)} />
      )}
    </>
  );
}

export function Roster(): ReactNode {
  const query = useApiQuery('clubRoster', { params: useClub().params });
  return query.data ? <Regulars regulars={query.data.regulars} /> : <Awaited query={query} />;
}
