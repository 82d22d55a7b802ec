// What an organiser can do to a season's nights. Each closes its dialog with `done`.
import { type ReactNode, useState } from 'react';
import type { NightView } from '../../../../protocol/seasons.ts';
import type { SeasonCommand } from '../../../../seasons/commands.ts';
import type { Recurrence } from '../../../../seasons/recurrence.ts';
import { dayIn } from '../../../../tournaments/schedule.ts';
import { t } from '../../../../words/messages.ts';
import { nextPage, useApiPages } from '../../../platform/api/reads.ts';
import { useAction } from '../../../platform/api/use-action.ts';
import { write } from '../../../platform/api/writes.ts';
import { Awaited } from '../../../ui/kit/awaited.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Confirm } from '../../../ui/kit/confirm.tsx';
import { Form } from '../../../ui/kit/form.tsx';
import { Grid, Row, Stack } from '../../../ui/kit/layout.tsx';
import { ItemText, List } from '../../../ui/kit/list.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { TextField } from '../../../ui/kit/text-field.tsx';
import { STAGE_NAMES } from '../parts/wording.ts';
import { OpenNight } from './next-night.tsx';
import { DAY_FIELD, RecurrenceFields } from './recurrence-fields.tsx';
import { useSeason } from './season-context.tsx';
import { nightWhen } from './wording.ts';

interface Closing {
  done(): void;
}

/** Throws a refusal, for the form to show. */
function useSending(done: Closing['done']): (body: SeasonCommand) => Promise<void> {
  const params = { code: useSeason().season.code };
  return (body) => write('commandSeason', { params, body }).then(done);
}

/** Moves `night`, or adds one. */
export function WhenForm({ night, done }: Closing & { night?: NightView }): ReactNode {
  const { zone, settings } = useSeason().season;
  const send = useSending(done);
  const save = (fields: { date: string; time: string }): Promise<void> => {
    const when = { date: fields.date, time: fields.time || undefined };
    return send(night ? { type: 'move', night: night.id, ...when } : { type: 'add', ...when });
  };
  return (
    <Form action={night ? t('Move // a night') : t('Add')} variant={night ? 'plain' : 'primary'} send={save}>
      <Grid min={130} gap={2}>
        <TextField {...DAY_FIELD} name="date" label={t('Date')} defaultValue={night?.date ?? dayIn(zone, Date.now())} />
        <TextField
          type="time"
          name="time"
          label={t('Start time')}
          defaultValue={night ? night.time : settings?.template.time}
        />
      </Grid>
    </Form>
  );
}

export function ChangeNight({ night, done }: Closing & { night: NightView }): ReactNode {
  const { id, stage, event, isLeftOut } = night;
  const { code } = useSeason().season;
  const send = useSending(done);
  const action = useAction((work: () => Promise<unknown>) => work());
  const leaveOut = () => send({ type: 'leaveOut', night: id, isLeftOut: !isLeftOut });
  const callOff = (code: string) => write('commandEvent', { params: { code }, body: { type: 'cancel' } }).then(done);
  const labels = stage
    ? [t('Leave out of the table'), t('Count it again')]
    : [t('Skip this night'), t('Hold it after all')];
  return (
    <Stack>
      {(!stage || stage === 'registration') && <WhenForm night={night} done={done} />}
      <Row>
        <Button onClick={() => action.run(leaveOut)}>{labels[Number(isLeftOut)]}</Button>
        {!stage && !isLeftOut && <OpenNight season={code} night={night} />}
        {event && stage === 'registration' && (
          <Confirm label={t('Call it off')} onConfirm={() => action.run(() => callOff(event))}>
            {t('This night is open for entries. Its event is cancelled, which cannot be undone.')}
          </Confirm>
        )}
      </Row>
      {action.failure && <Note tone="bad">{action.failure}</Note>}
    </Stack>
  );
}

export function PlanForm({ done }: Closing): ReactNode {
  const { nights, zone } = useSeason().season;
  const coming = nights.filter(({ stage }) => !stage);
  const first = coming[0]?.date ?? dayIn(zone, Date.now());
  const [recurrence, setRecurrence] = useState<Recurrence>({ first, everyWeeks: 1, nights: coming.length || 4 });
  const send = useSending(done);
  return (
    <Form action={t('Plan these nights')} variant="primary" send={() => send({ type: 'plan', recurrence })}>
      <RecurrenceFields value={recurrence} onChange={setRecurrence} />
      {coming.length > 0 && (
        <Note tone="warning">
          {t(
            '{count, plural, one {This replaces the # night that is} other {This replaces the # nights that are}} not open yet, with any skips and moves.',
            { count: coming.length },
          )}
        </Note>
      )}
    </Form>
  );
}

function Countable({ which }: { which: 'open' | 'ended' }): ReactNode {
  const { season, send } = useSeason();
  const first = { code: season.club.code ?? '', which };
  const query = useApiPages('clubEvents', first, nextPage(first));
  if (!query.data) return <Awaited query={query} />;
  const counted = new Set(season.nights.map(({ event }) => event));
  const events = query.data.pages
    .flatMap((page) => page.events)
    .filter(({ code, stage }) => !counted.has(code) && stage !== 'cancelled');
  return (
    <>
      {events.length > 0 && (
        <List>
          {events.map(({ code, name, date, stage }) => (
            <li key={code}>
              <ItemText detail={[date && nightWhen({ date }), t(STAGE_NAMES[stage])].filter(Boolean).join(' · ')}>
                {name}
              </ItemText>
              <Button
                aria-label={t('Count {name} in', { name })}
                onClick={() => send({ type: 'countIn', event: code })}
              >
                {t('Count in')}
              </Button>
            </li>
          ))}
        </List>
      )}
      {query.hasNextPage && <Button onClick={() => query.fetchNextPage()}>{t('Show more')}</Button>}
    </>
  );
}

export function CountIn(): ReactNode {
  return (
    <Stack>
      <Hint>
        {t(
          'Any other event of the club can be a night. Those who have entered it were not told so: outsiders see their results with no name until they play another night.',
        )}
      </Hint>
      <Countable which="open" />
      <Countable which="ended" />
    </Stack>
  );
}
