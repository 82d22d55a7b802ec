// Listed events, by date and place. The search is in the address, so that it can be shared and come back to.

import { type FormEvent, type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router';
import { type EventSearch, eventSearchSchema, type ListedEvent, LONGEST_SEARCH } from '../../../../protocol/finding.ts';
import { formatName, PLAY_NAMES, TIER_NAMES } from '../../../../tournaments/setting-words.ts';
import { t } from '../../../../words/messages.ts';
import { useApiPages } from '../../../platform/api/reads.ts';
import { Awaited } from '../../../ui/kit/awaited.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Grid, Narrow, Stack } from '../../../ui/kit/layout.tsx';
import { PageHeading, Panel } from '../../../ui/kit/panel.tsx';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { Empty } from '../../../ui/kit/text.tsx';
import { TextField } from '../../../ui/kit/text-field.tsx';
import { Page } from '../../../ui/page/page.tsx';
import { seatWords, whereWords } from '../parts/about.tsx';
import { LAST_DAY } from '../parts/when.ts';
import { STAGE_NAMES } from '../parts/wording.ts';
import { EventPages } from './event-pages.tsx';
import { EventRow } from './event-row.tsx';

const searchSchema = eventSearchSchema.omit({ after: true });

function ListedRow({ event }: { event: ListedEvent }): ReactNode {
  const { tier, format, play, venue, fee, hasStarted, seatsLeft } = event;
  const where = whereWords({ play, venue: { ...venue, address: undefined } });
  const state = hasStarted ? t(STAGE_NAMES.running) : seatsLeft !== undefined && seatWords(seatsLeft);
  return <EventRow event={event} lines={[[where], [t(TIER_NAMES[tier]), formatName(format), fee, state]]} />;
}

function SearchForm({ initial, onSearch }: { initial: EventSearch; onSearch(search: EventSearch): void }): ReactNode {
  const [search, setSearch] = useState(initial);
  const { place, play, from, to } = search;
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    onSearch(search);
  };
  const choose = (chosen: EventSearch['play']): void => {
    const next = { ...search, play: chosen, place: chosen === 'online' ? undefined : place };
    setSearch(next);
    onSearch(next);
  };
  const day = (end: 'from' | 'to', label: string, value = ''): ReactNode => (
    <TextField
      type="date"
      label={label}
      max={LAST_DAY}
      value={value}
      onText={(text) => setSearch({ ...search, [end]: text })}
    />
  );
  const plays = (['paper', 'online'] as const).map((value) => ({ value, label: t(PLAY_NAMES[value]) }));
  return (
    <Stack as="form" role="search" onSubmit={submit}>
      <Segmented<EventSearch['play']>
        label={t('Played with')}
        hideLabel
        options={[{ value: undefined, label: t('All // events of every kind') }, ...plays]}
        value={play}
        onChange={choose}
      />
      {play !== 'online' && (
        <TextField
          type="search"
          label={t('Town or country')}
          maxLength={LONGEST_SEARCH}
          value={place ?? ''}
          onText={(text) => setSearch({ ...search, place: text })}
        />
      )}
      <Grid min={130} gap={2}>
        {day('from', t('From // the first day'), from)}
        {day('to', t('Until // the last day'), to)}
      </Grid>
      <Button type="submit" variant="primary">
        {t('Search // a button')}
      </Button>
    </Stack>
  );
}

function Found({ search }: { search: EventSearch }): ReactNode {
  const pages = useApiPages('listedEvents', search, ({ next }) => (next ? { ...search, after: next } : undefined));
  if (!pages.data) return <Awaited query={pages} />;
  if (pages.data.pages[0]?.events.length === 0) {
    return (
      <div role="status">
        <Empty>
          {Object.keys(search).length > 0
            ? t('No listed event fits. Try the country, or other dates.')
            : t('No coming event is listed. An organiser lists theirs in its settings.')}
        </Empty>
      </div>
    );
  }
  return (
    <Panel title={t('Coming events')}>
      <EventPages pages={pages}>{(event) => <ListedRow key={event.code} event={event} />}</EventPages>
    </Panel>
  );
}

export function FindPage(): ReactNode {
  const [address, setAddress] = useSearchParams();
  const search = searchSchema.safeParse(Object.fromEntries(address)).data ?? {};
  const go = (next: EventSearch): void =>
    setAddress(
      Object.entries(next).flatMap(([key, value]): [string, string][] => (value ? [[key, value]] : [])),
      { replace: true, preventScrollReset: true },
    );
  return (
    <Page title={t('Find an event')}>
      <Narrow>
        <PageHeading title={t('Find an event')} lead={t('Those that their organisers have listed on this site.')} />
        <SearchForm initial={search} onSearch={go} />
        <Found search={search} />
      </Narrow>
    </Page>
  );
}
