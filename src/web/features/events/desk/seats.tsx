// The desk's side of the capacity, the waiting list and the fee.

import type { ReactNode } from 'react';
import type { DeskView } from '../../../../protocol/events.ts';
import { t } from '../../../../words/messages.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { ItemText, List } from '../../../ui/kit/list.tsx';
import { PagedList } from '../../../ui/kit/paged-list.tsx';
import { Section } from '../../../ui/kit/panel.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { hasArrived } from '../parts/check-in.ts';
import { useEvent } from '../parts/event-context.tsx';
import { useEventSeasons } from '../parts/event-seasons.tsx';
import { isFound, ROWS_A_PAGE } from '../parts/finding.ts';

export function SeatSummary({ desk: { entrants } }: { desk: DeskView }): ReactNode {
  const { settings } = useEvent().view;
  const { capacity, fee } = settings;
  const waiting = entrants.filter(({ status }) => status === 'waiting').length;
  const paid = entrants.filter(({ hasPaid }) => hasPaid).length;
  const parts = [
    capacity && t('{capacity, plural, one {# seat} other {# seats}}', { capacity }),
    waiting && t('{waiting} on the waiting list', { waiting }),
    fee && t('{paid} paid', { paid }),
  ].filter(Boolean);
  return parts.length > 0 && <Hint>{parts.join(' · ')}</Hint>;
}

/** What adding a name will do, where that is not the usual. */
export function AddingNotes(): ReactNode {
  const { view } = useEvent();
  const { wasListed, seatsLeft, stage } = view;
  const isNight = useEventSeasons()?.nightOf[0] !== undefined;
  const notes = [
    stage === 'registration' && !hasArrived(view) && t('Those you add now are entered, and not checked in.'),
    seatsLeft !== undefined &&
      t(
        '{seatsLeft, plural, =0 {No seat is} one {One seat is} other {# seats are}} left. Others go on the waiting list.',
        { seatsLeft },
      ),
    wasListed && t('This event has been listed, so everyone can see the names that you add. Tell those players.'),
    isNight && t('Their names and results go into a season’s table, which is or may become public. Tell them so.'),
  ].filter(Boolean);
  return notes.length > 0 && <Hint>{notes.join(' ')}</Hint>;
}

export function WaitingList({ desk, onOpen }: { desk: DeskView; onOpen(id: number): void }): ReactNode {
  const { view, send, busy } = useEvent();
  const rows = desk.entrants
    .filter(({ status }) => status === 'waiting')
    .sort((one, other) => one.id - other.id)
    .map(({ id, name }, ahead) => ({ id, name, place: ahead + 1 }));
  if (rows.length === 0) return null;
  const hint =
    view.stage === 'registration'
      ? t('A seat that comes free goes to the first. You can let anyone in, past the limit.')
      : t('The event has started, so nobody gets a seat unless you let them in.');
  return (
    <Section level={3} title={t('Waiting list')} hint={hint}>
      <PagedList
        rows={rows}
        perPage={ROWS_A_PAGE}
        label={t('Find someone who waits')}
        fits={({ name }, typed) => isFound(typed, name)}
      >
        {(shown) => (
          <List>
            {shown.map(({ id, name, place }) => (
              <li key={id}>
                <ItemText detail={t('No. {place}', { place })}>{name}</ItemText>
                <Button
                  aria-label={t('Let in {name}', { name })}
                  disabled={busy}
                  onClick={() => send({ type: 'status', entrants: [id], status: 'registered' })}
                >
                  {t('Let in')}
                </Button>
                <Button aria-label={t('Open {name}', { name })} onClick={() => onOpen(id)}>
                  {t('Open // a button: show it')}
                </Button>
              </li>
            ))}
          </List>
        )}
      </PagedList>
    </Section>
  );
}
