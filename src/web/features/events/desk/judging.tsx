import type { ReactNode } from 'react';
import type { DeskView } from '../../../../protocol/events.ts';
import { sayName } from '../../../../text/placeholder-names.ts';
import { MATERIAL_RULES } from '../../../../tournaments/tournament.ts';
import { type Label, messages, t } from '../../../../words/messages.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Checkbox } from '../../../ui/kit/checkbox.tsx';
import { Confirm } from '../../../ui/kit/confirm.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Grid, Stack } from '../../../ui/kit/layout.tsx';
import { ItemText, List } from '../../../ui/kit/list.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { useEvent } from '../parts/event-context.tsx';
import { Ticket } from '../parts/ticket.tsx';
import { playersLink } from './players-link.tsx';
import { Rulings } from './rulings.tsx';

const MATERIALS: Record<(typeof MATERIAL_RULES)[number], Label> = messages({
  'E4.1': 'Decks are sleeved, if this is a Store Championship or higher.',
  'E4.2': 'Missions may be sleeved differently from the deck.',
  'E4.3': 'There is no proxy but a judge’s, for a card damaged at this event.',
  'E4.4': 'Chakra and Mission-point tokens clearly differ. The Edge is a distinctive object, not a card.',
  'E4.5': 'A deck’s sleeves are identical, opaque and unmarked (our rule, not official).',
});

export function nameIn({ entrants }: DeskView, id: number): string {
  return entrants.find((entrant) => entrant.id === id)?.name ?? t('Someone who left');
}

export function Calls({ desk }: { desk: DeskView }): ReactNode {
  const { view, send } = useEvent();
  return (
    <Panel title={t('Judge calls')}>
      {desk.calls.length === 0 && <Hint>{t('Nobody is waiting.')}</Hint>}
      <List aria-live="polite">
        {desk.calls.map(({ id, by, table, note, at }) => (
          <li key={id} data-urgent>
            <ItemText
              detail={[
                view.now - at < 60_000
                  ? t('Just now')
                  : t('{minutes} min ago', { minutes: Math.floor((view.now - at) / 60_000) }),
                note,
              ]
                .filter(Boolean)
                .join(' · ')}
            >
              {table === undefined
                ? nameIn(desk, by)
                : richText('<b>Table {table}:</b> {name}', { table, name: nameIn(desk, by) })}
            </ItemText>
            <Button onClick={() => send({ type: 'answerCall', id })}>{t('Answered')}</Button>
          </li>
        ))}
      </List>
    </Panel>
  );
}

function Judges({ desk: { judges, judgeKey } }: { desk: DeskView }): ReactNode {
  const { view, send } = useEvent();
  return (
    <Panel title={t('Judges')}>
      <List>
        <li>
          {view.club
            ? t('The organisers and standing judges of {club}', { club: view.club.name })
            : t('{name}, the organiser', { name: sayName(view.organiser) })}
        </li>
        {judges.map(({ playerId, name }) => (
          <li key={playerId}>
            <ItemText>{name}</ItemText>
            {judgeKey && (
              <Confirm label={t('Remove')} onConfirm={() => send({ type: 'removeJudge', playerId })}>
                {t('{name} stops being a judge, and the judges’ link changes.', { name })}
              </Confirm>
            )}
          </li>
        ))}
      </List>
      {judgeKey && (
        <Dialog title={t('Appoint a judge')} trigger={<Button>{t('Appoint a judge')}</Button>}>
          <Ticket label={t('Whoever opens this link becomes a judge')} path={`/e/${view.code}?judge=${judgeKey}`} />
        </Dialog>
      )}
    </Panel>
  );
}

export function Judging({ desk }: { desk: DeskView }): ReactNode {
  const { view, send } = useEvent();
  const { play, sleeves } = view.settings;
  return (
    <Grid>
      <Stack>
        <Calls desk={desk} />
        <Judges desk={desk} />
      </Stack>
      <Panel title={t('Rulings')}>
        <Rulings desk={desk} />
        <Hint>
          {richText('To give a penalty, or to check a deck, open the player under <link>Players</link>.', {
            link: playersLink,
          })}{' '}
          {t('For extra time or a no-show, press the table’s Result under Desk.')}
        </Hint>
      </Panel>
      {play === 'paper' && (
        <Panel title={t('Materials')}>
          <Hint>
            {sleeves === 'required'
              ? t('Sleeves are required at this event.')
              : t('Sleeves are optional at this event.')}
          </Hint>
          {MATERIAL_RULES.map((rule) => (
            <Checkbox
              key={rule}
              checked={desk.checklist.includes(rule)}
              onChange={(done) => send({ type: 'checklist', rule, done })}
            >
              {t(MATERIALS[rule])}
            </Checkbox>
          ))}
        </Panel>
      )}
    </Grid>
  );
}
