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
import { PENALTY_NAMES } from '../parts/wording.ts';
import { playersLink } from './players-link.tsx';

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

/** Penalties and proxies, in order of round. */
export function Rulings({ desk, only }: { desk: DeskView; only?: number }): ReactNode {
  const penalties = desk.penalties.map((each) => ({ ...each, what: t(PENALTY_NAMES[each.penalty]) }));
  const proxies = desk.proxies.map((each) => ({ ...each, what: t('Proxy of {card}', { card: each.card }) }));
  const rulings = [...penalties, ...proxies]
    .map((ruling, key) => ({ ...ruling, key }))
    .filter(({ entrant }) => (only ?? entrant) === entrant)
    .sort((one, other) => one.round - other.round);
  if (rulings.length === 0) return <Hint>{t('No penalties and no proxies.')}</Hint>;
  return (
    <List>
      {rulings.map(({ key, entrant, what, note, round }) => (
        <li key={key}>
          <ItemText>
            <b>{nameIn(desk, entrant)}</b>: {what}
            {note && ` (${note})`}
          </ItemText>
          <Hint as="span">{round === 0 ? t('Before round 1') : t('Round {round}', { round })}</Hint>
        </li>
      ))}
    </List>
  );
}

function Judges({ desk: { judges, judgeKey } }: { desk: DeskView }): ReactNode {
  const { view, send } = useEvent();
  return (
    <Panel title={t('Judges')}>
      <List>
        <li>{t('{name}, the organiser', { name: sayName(view.organiser) })}</li>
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
      <Panel title={t('Penalties and proxies')}>
        <Rulings desk={desk} />
        <Hint>
          {richText('To give one, or to check a deck, open the player under <link>Players</link>.', {
            link: playersLink,
          })}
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
