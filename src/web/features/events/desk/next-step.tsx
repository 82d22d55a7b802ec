// The one next step of an event, and whatever stands in its way.

import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { DeskView, EventView } from '../../../../protocol/events.ts';
import type { Command } from '../../../../tournaments/commands.ts';
import type { EventStep } from '../../../../tournaments/progress.ts';
import { FEWEST_PLAYERS } from '../../../../tournaments/settings.ts';
import { roundName } from '../../../../tournaments/tournament.ts';
import { t } from '../../../../words/messages.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { Button, LinkButton } from '../../../ui/kit/button.tsx';
import { Confirm } from '../../../ui/kit/confirm.tsx';
import { Links, Row } from '../../../ui/kit/layout.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { hasDayCome } from '../parts/check-in.ts';
import { useEvent } from '../parts/event-context.tsx';
import { SeasonTableLinks } from '../parts/event-seasons.tsx';
import { RoomTimer } from '../parts/timer.tsx';
import { NO_CHAMPION, Winner } from '../results/title.tsx';
import { namesOf } from './names.ts';
import { PLAYER_LIST, playersLink } from './players-link.tsx';
import { Warnings } from './warnings.tsx';

function stepOf({ settings, rounds }: EventView, next: EventStep): { label: string; command: Command } | undefined {
  if (next.do === 'finish') return { label: t('Finish the event'), command: { type: 'finish' } };
  if (next.do === 'beginBuilding') {
    return {
      label: settings.format === 'draft' ? t('Seat the pods') : t('Begin deck building'),
      command: { type: 'beginBuilding' },
    };
  }
  if (next.do === 'pair') {
    return {
      label: t('Pair: {round}', { round: roundName({ number: next.round, top: next.top }) }),
      command: { type: 'pair', round: next.round },
    };
  }
  return next.do === 'begin'
    ? {
        label: t('Begin: {round}', { round: roundName({ number: next.round, top: rounds.at(-1)?.top }) }),
        command: { type: 'begin', round: next.round },
      }
    : undefined;
}

function waitLine(view: EventView): string {
  const { stage, settings, checkedIn, entered, rounds, next } = view;
  const round = rounds.at(-1);
  if (!next)
    return stage === 'finished'
      ? t('The event is over. Results can still be corrected under Pairings.')
      : t('The event was cancelled.');
  if (entered === 0) return t('Nobody has entered yet. Share the link, or add players yourself.');
  if (checkedIn === 0 && !hasDayCome(view))
    return t('{entered, plural, one {# player has} other {# players have}} entered. They check in on the day.', {
      entered,
    });
  if (!round)
    return t('{checkedIn} of {entered, plural, one {# player} other {# players}} checked in. Only they are paired.', {
      checkedIn,
      entered,
    });
  if (next.do === 'awaitResults')
    return t('Waiting for {count, plural, one {# result} other {# results}}.', { count: round.open });
  if (next.do !== 'begin') return t('All results are in.');
  if (settings.play === 'online') return t('The pairings are posted. Beginning opens the games.');
  return round.top
    ? t('The pairings are posted. Beginning lets players report.')
    : t('The pairings are posted. Beginning starts the timer.');
}

function ForTheRoom(): ReactNode {
  const { code, rounds, next, settings, role } = useEvent().view;
  const isPaired = rounds.length > 0;
  const pages = [
    { path: 'projector', label: t('Projector'), isOffered: true },
    { path: 'print/pairings', label: t('Print pairings'), isOffered: isPaired && next },
    { path: 'print/slips', label: t('Print result slips'), isOffered: isPaired && next && settings.play === 'paper' },
    { path: 'print/standings', label: t('Print standings'), isOffered: isPaired },
  ].filter(({ isOffered }) => isOffered);
  return (
    <Links>
      {pages.map(({ path, label }) => (
        <Link key={path} to={`/e/${code}/${path}`} target="_blank">
          {label}
        </Link>
      ))}
      {role === 'organiser' && <Link to={`/e/${code}/duplicate`}>{t('Duplicate')}</Link>}
    </Links>
  );
}

export function NextStep({ desk }: { desk: DeskView }): ReactNode {
  const { view, send, busy } = useEvent();
  const { next, rounds, checkedIn, settings, stage } = view;
  const step = next && stepOf(view, next);
  const round = rounds.at(-1);
  const isTooFew = !round && checkedIn < FEWEST_PLAYERS;
  const areEnoughEntered = view.entered >= FEWEST_PLAYERS;
  const isToCheckIn = areEnoughEntered && hasDayCome(view);
  const unready = next?.do === 'pair' ? desk.withoutDeck : [];
  const names = namesOf(desk, unready);
  const building = desk.entrants.flatMap(({ id, status, bot, decklist }) =>
    status === 'checkedIn' && !bot && decklist === 'none' ? [id] : [],
  );
  const { title } = desk;
  const untitled =
    title &&
    title.champion === undefined &&
    t('Finishing now leaves the event with no champion. {reason}', { reason: t(NO_CHAMPION[title.why]) });
  const isDrafting = settings.play === 'online' && settings.format === 'draft';
  return (
    <Panel title={next ? t('Next // the next step of an event') : t('Done')}>
      {stage === 'finished' && <Winner />}
      <p role="status">{waitLine(view)}</p>
      {next && isTooFew && <Hint>{t('It can start once {count} are checked in.', { count: FEWEST_PLAYERS })}</Hint>}
      {unready.length > 0 && isDrafting && <Note tone="warning">{t('Still drafting: {names}.', { names })}</Note>}
      {unready.length > 0 && !isDrafting && (
        <Note tone="warning">
          {richText('No accepted decklist: {names}. Settle it under <link>Players</link>.', {
            names,
            link: playersLink,
          })}
        </Note>
      )}
      {stage === 'building' && settings.play === 'online' && unready.length === 0 && building.length > 0 && (
        <Note tone="warning">
          {t('Still building: {names}. If you pair now, decks are built for them.', { names: namesOf(desk, building) })}
        </Note>
      )}
      <Warnings />
      {next?.do === 'finish' && untitled && <Note tone="warning">{untitled}</Note>}
      <RoomTimer />
      <Row>
        {step && isTooFew && (
          <LinkButton variant="primary" to={isToCheckIn ? PLAYER_LIST : '?tab=players'}>
            {isToCheckIn ? t('Check players in') : t('Add players')}
          </LinkButton>
        )}
        {step && isTooFew && view.entered > 0 && hasDayCome(view) && (checkedIn > 0 || !areEnoughEntered) && (
          <Confirm label={t('Cancel for lack of players')} onConfirm={() => send(step.command)}>
            {t('Fewer than {count} are checked in. This cannot be undone.', { count: FEWEST_PLAYERS })}
          </Confirm>
        )}
        {step && !isTooFew && (
          <Button variant="primary" large disabled={busy || unready.length > 0} onClick={() => send(step.command)}>
            {step.label}
          </Button>
        )}
        {stage === 'finished' && (
          <LinkButton variant="primary" large to="?tab=standings">
            {t('Final standings')}
          </LinkButton>
        )}
        {stage === 'finished' && <SeasonTableLinks />}
        {round && next?.do === 'pair' && (
          <Confirm label={t('Finish early')} onConfirm={() => send({ type: 'finish' })}>
            {t('The standings as they are become final.')} {untitled}
          </Confirm>
        )}
      </Row>
      <ForTheRoom />
    </Panel>
  );
}
