import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { DeskView } from '../../../../protocol/events.ts';
import { MATERIAL_RULES } from '../../../../tournaments/tournament.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Confirm } from '../../../ui/kit/confirm.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { useEvent } from '../parts/event-context.tsx';
import styles from '../parts/events.module.css';
import { Panel, Ticket } from '../parts/parts.tsx';
import { PENALTY_NAMES } from '../parts/wording.ts';

const MATERIALS: Record<(typeof MATERIAL_RULES)[number], string> = {
  'E4.1': 'Decks are sleeved, if this is a Store Championship or higher.',
  'E4.2': 'Missions may be sleeved differently from the deck.',
  'E4.3': 'There is no proxy but a judge’s, for a card damaged at this event.',
  'E4.4': 'Chakra and Mission-point tokens clearly differ. The Edge is a distinctive object, not a card.',
  'E4.5': 'A deck’s sleeves are identical, opaque and unmarked (our rule, not official).',
};

export function nameIn({ entrants }: DeskView, id: number): string {
  return entrants.find((entrant) => entrant.id === id)?.name ?? 'Someone who left';
}

export function Calls({ desk }: { desk: DeskView }): ReactNode {
  const { view, send } = useEvent();
  return (
    <Panel title="Judge calls">
      {desk.calls.length === 0 && <p className={styles.hint}>Nobody is waiting.</p>}
      <ul className={styles.list} aria-live="polite">
        {desk.calls.map(({ id, by, table, note, at }) => (
          <li key={id} data-urgent>
            <div className={styles.grow}>
              <p>
                {table !== undefined && <b>Table {table}: </b>}
                {nameIn(desk, by)}
              </p>
              <p className={styles.hint}>
                {[view.now - at < 60_000 ? 'Just now' : `${Math.floor((view.now - at) / 60_000)} min ago`, note]
                  .filter(Boolean)
                  .join(' · ')}
              </p>
            </div>
            <Button onClick={() => send({ type: 'answerCall', id })}>Answered</Button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

/** Penalties and proxies, in order of round. */
export function Rulings({ desk, only }: { desk: DeskView; only?: number }): ReactNode {
  const penalties = desk.penalties.map((each) => ({ ...each, what: PENALTY_NAMES[each.penalty] }));
  const proxies = desk.proxies.map((each) => ({ ...each, what: `Proxy of ${each.card}` }));
  const rulings = [...penalties, ...proxies]
    .map((ruling, key) => ({ ...ruling, key }))
    .filter(({ entrant }) => (only ?? entrant) === entrant)
    .sort((one, other) => one.round - other.round);
  if (rulings.length === 0) return <p className={styles.hint}>No penalties and no proxies.</p>;
  return (
    <ul className={styles.list}>
      {rulings.map(({ key, entrant, what, note, round }) => (
        <li key={key}>
          <span className={styles.grow}>
            <b>{nameIn(desk, entrant)}</b>: {what}
            {note && ` (${note})`}
          </span>
          <span className={styles.hint}>{round === 0 ? 'Before round 1' : `Round ${round}`}</span>
        </li>
      ))}
    </ul>
  );
}

function Judges({ desk: { judges, judgeKey } }: { desk: DeskView }): ReactNode {
  const { view, send } = useEvent();
  return (
    <Panel title="Judges">
      <ul className={styles.list}>
        <li>{view.organiser}, the organiser</li>
        {judges.map(({ playerId, name }) => (
          <li key={playerId}>
            <span className={styles.grow}>{name}</span>
            {judgeKey && (
              <Confirm label="Remove" onConfirm={() => send({ type: 'removeJudge', playerId })}>
                {name} stops being a judge, and the judges’ link changes.
              </Confirm>
            )}
          </li>
        ))}
      </ul>
      {judgeKey && (
        <Dialog title="Appoint a judge" trigger={<Button>Appoint a judge</Button>}>
          <Ticket label="Whoever opens this link becomes a judge" path={`/e/${view.code}?judge=${judgeKey}`} />
        </Dialog>
      )}
    </Panel>
  );
}

export function Judging({ desk }: { desk: DeskView }): ReactNode {
  const { view, send } = useEvent();
  const { play, sleeves } = view.settings;
  return (
    <div className={styles.columns}>
      <div>
        <Calls desk={desk} />
        <Judges desk={desk} />
      </div>
      <Panel title="Penalties and proxies">
        <Rulings desk={desk} />
        <p className={styles.hint}>
          To give one, or to check a deck, open the player under <Link to="?tab=players">Players</Link>.
        </p>
      </Panel>
      {play === 'paper' && (
        <Panel title="Materials">
          <p className={styles.hint}>Sleeves are {sleeves} at this event.</p>
          {MATERIAL_RULES.map((rule) => (
            <label key={rule} className={styles.tick}>
              <input
                type="checkbox"
                checked={desk.checklist.includes(rule)}
                onChange={({ target }) => send({ type: 'checklist', rule, done: target.checked })}
              />
              {MATERIALS[rule]}
            </label>
          ))}
        </Panel>
      )}
    </div>
  );
}
