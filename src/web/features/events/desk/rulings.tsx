// Giving rulings, and listing those that stand.
import { type ReactNode, useState } from 'react';
import type { DeskEntrant, DeskView, MatchView } from '../../../../protocol/events.ts';
import type { Command } from '../../../../tournaments/commands.ts';
import { RULING_NAMES } from '../../../../tournaments/ruling-words.ts';
import { PENALTIES } from '../../../../tournaments/tournament.ts';
import { messages, t } from '../../../../words/messages.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Checkbox } from '../../../ui/kit/checkbox.tsx';
import { Confirm } from '../../../ui/kit/confirm.tsx';
import { Row } from '../../../ui/kit/layout.tsx';
import { PagedList } from '../../../ui/kit/paged-list.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { TextField } from '../../../ui/kit/text-field.tsx';
import { useEvent } from '../parts/event-context.tsx';
import { isFound } from '../parts/finding.ts';
import {
  extensionRow,
  matchUndoneWords,
  playerRows,
  RulingList,
  type RulingRow,
  roundWords,
} from '../parts/ruling-list.tsx';
import { useRound } from '../parts/use-parts.ts';
import { resultWords } from '../parts/wording.ts';

/** The latest round's first. With `only`, one player's. */
export function Rulings({ desk, only }: { desk: DeskView; only?: DeskEntrant }): ReactNode {
  const { view } = useEvent();
  const entrants = only ? [only] : desk.entrants;
  const proxies = desk.proxies.flatMap(({ entrant, card, note, round }, index): RulingRow[] => {
    const whom = entrants.find(({ id }) => id === entrant)?.name;
    const detail = [roundWords(view, round), note].filter(Boolean).join(' · ');
    return whom ? [{ key: `proxy ${index}`, round, whom, what: t('Proxy of {card}', { card }), detail }] : [];
  });
  const rows = [
    ...entrants.flatMap((entrant) => playerRows(view, entrant)),
    ...(only ? [] : desk.extensions.map((each) => extensionRow(view, each))),
    ...proxies,
  ].sort((one, other) => other.round - one.round);
  if (rows.length === 0) return <Hint>{t('No rulings stand.')}</Hint>;
  return (
    <PagedList
      rows={rows}
      id={only?.id}
      perPage={20}
      label={t('Find a ruling')}
      fits={({ whom, what }, typed) => isFound(typed, whom, what)}
    >
      {(shown) => <RulingList rows={shown} />}
    </PagedList>
  );
}

interface TimingProps {
  entrant: DeskEntrant;
  /** Given whether the ruling is to leave this round's match alone, and that match if it has not been played out. */
  children(later: boolean, match: MatchView | undefined): ReactNode;
}

function TimingInRound({ entrant, children }: TimingProps): ReactNode {
  const { rounds } = useEvent().view;
  const matches = useRound(rounds.length).data?.matches;
  const match = matches?.find(({ players }) => players.length > 1 && players.some(({ id }) => id === entrant.id));
  const [later, setLater] = useState(false);
  if (!match?.byRuling) return children(false, match?.outcome ? undefined : match);
  return (
    <>
      <Checkbox checked={later} onChange={setLater}>
        {t('Keep this round’s result: {result}', { result: resultWords(match) })}
      </Checkbox>
      {children(later, match)}
    </>
  );
}

/** A match that rulings decided could be changed by one more, so the judge says whether it is meant to be. */
function Timing(props: TimingProps): ReactNode {
  return useEvent().view.stage === 'running' ? <TimingInRound {...props} /> : props.children(false, undefined);
}

function DropButton({ entrant: { id, name }, later }: { entrant: DeskEntrant; later: boolean }): ReactNode {
  const { view, send } = useEvent();
  return (
    <Confirm
      label={view.stage === 'registration' ? t('Remove') : t('Drop // leave an event')}
      onConfirm={() => send({ type: 'status', entrants: [id], status: 'dropped', later })}
    >
      {later
        ? t('{name} will not be paired again.', { name })
        : t('{name} will not be paired, and loses any match that has not been played out.', { name })}
    </Confirm>
  );
}

function BringBack({ entrant: { id, name, status, rulings } }: { entrant: DeskEntrant }): ReactNode {
  const { view, send } = useEvent();
  const [later, setLater] = useState(false);
  const bring = (): Promise<boolean> => send({ type: 'status', entrants: [id], status: 'checkedIn', later });
  const countsIn = rulings.findLast(({ keepsOut }) => keepsOut)?.countsIn;
  const isDisqualified = status === 'disqualified';
  return (
    <>
      {countsIn !== undefined && !isDisqualified && (
        <Checkbox checked={later} onChange={setLater}>
          {t('Leave their result as it is: {round}', { round: roundWords(view, countsIn) })}
        </Checkbox>
      )}
      <Row>
        {isDisqualified || (countsIn !== undefined && !later) ? (
          <Confirm label={t('Bring back')} onConfirm={bring}>
            {t('What kept {name} out is withdrawn.', { name })} {matchUndoneWords(view, countsIn)}
          </Confirm>
        ) : (
          <Button onClick={bring}>{t('Bring back')}</Button>
        )}
      </Row>
    </>
  );
}

/** Dropping a player, or bringing them back. `children` go beside the first. */
export function Leaving({ entrant, children }: { entrant: DeskEntrant; children: ReactNode }): ReactNode {
  if (entrant.status === 'dropped' || entrant.status === 'disqualified') return <BringBack entrant={entrant} />;
  return (
    <Timing entrant={entrant}>
      {(later) => (
        <Row>
          {children}
          <DropButton entrant={entrant} later={later} />
        </Row>
      )}
    </Timing>
  );
}

const AT_ONCE = messages({
  warning: 'It is logged, and the player sees it.',
  gameLoss: 'They lose a game of this round’s match. If their opponent has a game loss in it too, the two cancel.',
  disqualification: 'They lose this round’s match, leave the event and rank last.',
});

const AFTERWARDS = messages({
  warning: 'It is logged, and the player sees it.',
  gameLoss: 'They lose the first game of their next match.',
  disqualification: 'They leave the event and rank last.',
});

export function RulingForm({ entrant, desk }: { entrant: DeskEntrant; desk: DeskView }): ReactNode {
  const { view, send } = useEvent();
  const { id } = entrant;
  const [note, setNote] = useState('');
  const [card, setCard] = useState('');
  const give = async (command: Command): Promise<void> => {
    if (!(await send(command))) return;
    setNote('');
    setCard('');
  };
  return (
    <>
      <Rulings desk={desk} only={entrant} />
      <TextField label={t('Reason')} maxLength={300} value={note} onText={setNote} />
      <Timing entrant={entrant}>
        {(later, match) => (
          <Row>
            {PENALTIES.map((penalty) => (
              <Confirm
                key={penalty}
                label={t(RULING_NAMES[penalty])}
                onConfirm={() => give({ type: 'penalise', entrant: id, penalty, note, later })}
              >
                {t((match && !later ? AT_ONCE : AFTERWARDS)[penalty])}{' '}
                {match?.code &&
                  !match.outcome &&
                  penalty !== 'warning' &&
                  t('Any game that they are playing ends at once.')}
              </Confirm>
            ))}
          </Row>
        )}
      </Timing>
      {view.settings.play === 'paper' && (
        <Row grow="first" align="end">
          <TextField label={t('Card damaged at this event')} maxLength={300} value={card} onText={setCard} />
          <Button disabled={card.trim() === ''} onClick={() => give({ type: 'proxy', entrant: id, card, note })}>
            {t('Issue a proxy')}
          </Button>
        </Row>
      )}
    </>
  );
}
