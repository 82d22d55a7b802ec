// The desk's part in inviting and seeding from a season's table.
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { InvitationsView, Invitee, SeasonSummary } from '../../../../protocol/seasons.ts';
import type { Inviting } from '../../../../seasons/commands.ts';
import { MOST_INVITED } from '../../../../seasons/rules.ts';
import { SEEDING_USES } from '../../../../tournaments/seeding.ts';
import { SEEDING_MEANINGS } from '../../../../tournaments/seeding-words.ts';
import { messages, t } from '../../../../words/messages.ts';
import { useApiQuery } from '../../../platform/api/reads.ts';
import { useApiMutation } from '../../../platform/api/writes.ts';
import { Awaited } from '../../../ui/kit/awaited.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Checkbox } from '../../../ui/kit/checkbox.tsx';
import { Confirm } from '../../../ui/kit/confirm.tsx';
import { Row, Stack } from '../../../ui/kit/layout.tsx';
import { ItemText, List } from '../../../ui/kit/list.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { RequiredNumberField } from '../../../ui/kit/number-field.tsx';
import { Disclosure, Panel } from '../../../ui/kit/panel.tsx';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { Select } from '../../../ui/kit/select.tsx';
import { Switch } from '../../../ui/kit/switch.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { useEvent } from '../parts/event-context.tsx';
import { useEventSeasons } from '../parts/event-seasons.tsx';
import styles from '../parts/events.module.css';
import { rowName } from './wording.ts';

type Terms = Pick<Inviting, 'season' | 'places' | 'use' | 'isClosed'>;
type Tie = NonNullable<InvitationsView['tie']>;

const ASK_EVERY_MS = 5000;
const USE_NAMES = messages({ swiss: 'Swiss rounds', bracket: 'A bracket', none: 'Nothing // is seeded' });

interface TermFieldsProps {
  terms: Terms;
  seasons: SeasonSummary[];
  onChange(part: Partial<Terms>): void;
}

function TermFields({ terms, seasons, onChange }: TermFieldsProps): ReactNode {
  const uses = SEEDING_USES.map((value) => ({ value, label: t(USE_NAMES[value]), hint: t(SEEDING_MEANINGS[value]) }));
  return (
    <>
      {seasons.length > 1 && (
        <Select
          label={t('Season')}
          options={seasons.map(({ code, name }) => ({ value: code, label: name }))}
          value={terms.season}
          onChange={(season) => onChange({ season })}
        />
      )}
      <RequiredNumberField
        label={t('Places to fill')}
        min={1}
        max={MOST_INVITED}
        value={terms.places}
        onChange={(places) => onChange({ places })}
      />
      <Segmented label={t('The table seeds')} options={uses} value={terms.use} onChange={(use) => onChange({ use })} />
      <Switch
        label={t('By invitation only')}
        hint={t('The desk can still add anyone.')}
        checked={terms.isClosed}
        onChange={(isClosed) => onChange({ isClosed })}
      />
    </>
  );
}

function Person({ person, state }: { person: Invitee; state: string }): ReactNode {
  return (
    <li>
      <span className={styles.number}>{person.rank}</span>
      <ItemText detail={state}>{rowName(person)}</ItemText>
    </li>
  );
}

function TieChoice({ tie: { places, rows }, invite }: { tie: Tie; invite(tie: Inviting['tie']): unknown }): ReactNode {
  const [ticked, setTicked] = useState<string[]>([]);
  const chosen = rows.map(({ regular }) => regular).filter((regular) => ticked.includes(regular));
  return (
    <Stack gap={2}>
      <Note tone="warning">
        {t(
          '{count} players share rank {rank}, with {places, plural, one {# place} other {# places}} left. Draw lots, or tick whom to invite: the winner of a play-off, say, or all of them.',
          { count: rows.length, rank: rows[0]?.rank ?? 0, places },
        )}
      </Note>
      {rows.map((row) => (
        <Checkbox
          key={row.regular}
          checked={chosen.includes(row.regular)}
          onChange={(isOn) => setTicked(isOn ? [...chosen, row.regular] : chosen.filter((id) => id !== row.regular))}
        >
          {rowName(row)}
        </Checkbox>
      ))}
      <Row>
        <Button variant="primary" onClick={() => invite('lot')}>
          {t('Draw lots and invite')}
        </Button>
        <Button disabled={chosen.length === 0} onClick={() => invite(chosen)}>
          {t('Invite with those ticked')}
        </Button>
      </Row>
    </Stack>
  );
}

/** `start` is how the event is seeded now, or what is proposed. */
function Invitees({ start, seasons }: { start: Terms; seasons: SeasonSummary[] }): ReactNode {
  const { code, seeding } = useEvent().view;
  const [changes, setChanges] = useState<Partial<Terms>>({});
  const terms = { ...start, ...changes };
  const query = useApiQuery('eventInvitations', {
    params: { code, season: terms.season, places: terms.places },
    placeholderData: keepPreviousData,
    refetchInterval: ASK_EVERY_MS,
  });
  const inviting = useApiMutation('inviteToEvent', { params: { code } });
  if (!query.data) return <Awaited query={query} />;
  const { invited, next, tie, isOutdated } = query.data;
  const invite = (choice?: Inviting['tie']) =>
    inviting.run({ ...terms, next: next.map(({ regular }) => regular), tie: choice });
  const isChanged = JSON.stringify(terms) !== JSON.stringify(start);
  const fields = (
    <TermFields terms={terms} seasons={seasons} onChange={(part) => setChanges({ ...changes, ...part })} />
  );
  return (
    <>
      {seeding ? <Disclosure label={t('Places and seeding')}>{fields}</Disclosure> : fields}
      <List>
        {invited.map((each) => (
          <Person key={each.regular} person={each} state={each.entrant === undefined ? t('Declined') : t('Invited')} />
        ))}
        {next.map((each) => (
          <Person key={each.regular} person={each} state={seeding ? t('Next in line') : ''} />
        ))}
      </List>
      {tie && <TieChoice tie={tie} invite={invite} />}
      {isOutdated && <Note tone="warning">{t('The table has changed since these seeds were set.')}</Note>}
      {inviting.failure && <Note tone="bad">{inviting.failure}</Note>}
      {!tie && next.length > 0 && (
        <Button variant="primary" disabled={query.isPlaceholderData} onClick={() => invite()}>
          {t('Invite {count, plural, one {this player} other {these # players}}', { count: next.length })}
        </Button>
      )}
      {seeding && (tie || next.length === 0) && (isChanged || isOutdated) && (
        <Button onClick={() => invite()}>{t('Update the seeding')}</Button>
      )}
      <Hint>
        {t(
          'The invited are entered, and not checked in. Whoever leaves, or is removed under Players, frees a place for the next in line.',
        )}
      </Hint>
    </>
  );
}

function StopSeeding(): ReactNode {
  const stop = useApiMutation('stopSeeding', { params: { code: useEvent().view.code } });
  return (
    <Row justify="end">
      {stop.failure && <Note tone="bad">{stop.failure}</Note>}
      <Confirm label={t('Stop seeding')} onConfirm={() => stop.run()}>
        {t('Those who were invited stay entered. Anyone can then join, and round 1 is drawn by lot.')}
      </Confirm>
    </Row>
  );
}

/** For an organiser of the event's club, before the start. */
export function Invitations({ club }: { club: string }): ReactNode {
  const { seeding, settings } = useEvent().view;
  const all = useApiQuery('clubSeasons', { params: { code: club } }).data;
  const isNight = useEventSeasons()?.nightOf.length !== 0;
  const [isOpen, setOpen] = useState(settings.tier !== 'store');
  if (seeding) {
    const { season, places, use, isClosed } = seeding;
    return (
      <Panel title={t('Invitations')}>
        {all?.some(({ code }) => code === season) && (
          <Invitees start={{ season, places, use, isClosed }} seasons={[]} />
        )}
        <StopSeeding />
      </Panel>
    );
  }
  const seasons = all?.filter(({ played }) => played > 0) ?? [];
  const [latest] = seasons;
  // An ordinary league night's desk has enough on it.
  if (!latest || (isNight && settings.tier === 'store')) return null;
  return (
    <Panel
      title={t('Invite from a season')}
      hint={seasons.length === 1 && t('From the top of the table of {name}.', { name: latest.name })}
    >
      {isOpen ? (
        <Invitees start={{ season: latest.code, places: 8, use: 'swiss', isClosed: true }} seasons={seasons} />
      ) : (
        <Button onClick={() => setOpen(true)}>{t('Choose whom to invite')}</Button>
      )}
    </Panel>
  );
}
