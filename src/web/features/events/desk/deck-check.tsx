import { type ReactNode, Suspense, useState } from 'react';
import { z } from 'zod';
import type { DeskEntrant, DeskView } from '../../../../protocol/events.ts';
import type { Decklist } from '../../../../tournaments/tournament.ts';
import { t } from '../../../../words/messages.ts';
import { eventParts } from '../../../play/client/registry.ts';
import { Awaited } from '../../../ui/kit/awaited.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Checkbox } from '../../../ui/kit/checkbox.tsx';
import { Confirm } from '../../../ui/kit/confirm.tsx';
import { Row } from '../../../ui/kit/layout.tsx';
import { Disclosure } from '../../../ui/kit/panel.tsx';
import { TextField } from '../../../ui/kit/text-field.tsx';
import { useLastingState } from '../../../ui/kit/use-lasting-state.ts';
import { useEvent } from '../parts/event-context.tsx';
import styles from '../parts/events.module.css';
import { usePart } from '../parts/use-parts.ts';
import { DecklistForm } from '../player/decklist-form.tsx';
import { Verdict } from '../player/verdict.tsx';

const ticksSchema = z.record(z.string(), z.boolean());

function Override({ entrant }: { entrant: number }): ReactNode {
  const { send } = useEvent();
  const [note, setNote] = useState('');
  return (
    <Row grow="first" align="end">
      <TextField
        label={t('Why it is legal after all')}
        placeholder={t('A promo that this site does not know')}
        maxLength={300}
        value={note}
        onText={setNote}
      />
      <Button disabled={note.trim() === ''} onClick={() => send({ type: 'overrideDecklist', entrant, note })}>
        {t('Accept the list')}
      </Button>
    </Row>
  );
}

/** With a box to tick for each line. */
function HandedIn({ entrant, onEdit }: { entrant: number; onEdit(decklist: Decklist): void }): ReactNode {
  const { code, seq, settings } = useEvent().view;
  const query = usePart('eventDecklist', { entrant }, { version: seq });
  const decklist = query.data;
  // The ticks outlast a reload, but not a change to the list.
  const [ticked, setTicked] = useLastingState(`ticks ${code} ${entrant} ${decklist?.text}`, ticksSchema, {});
  if (!decklist) return <Awaited query={query} />;
  const { DeckLines } = eventParts();
  const { deck, text, problems, override } = decklist;
  return (
    <>
      <Verdict decklist={decklist} />
      {problems.length > 0 && override === undefined && settings.play === 'paper' && <Override entrant={entrant} />}
      <h3>
        {t('{cards, plural, one {# card} other {# cards}} and {missions, plural, one {# Mission} other {# Missions}}', {
          cards: deck.cards.length,
          missions: deck.missions.length,
        })}
      </h3>
      <div>
        <Suspense>
          <DeckLines
            deck={deck}
            drawLine={(id, line) => (
              <Checkbox key={id} checked={ticked[id] ?? false} onChange={(on) => setTicked({ ...ticked, [id]: on })}>
                {line}
              </Checkbox>
            )}
          />
        </Suspense>
      </div>
      <Disclosure label={t('As it was handed in')} open={problems.length > 0}>
        <pre className={styles.typed}>{text}</pre>
      </Disclosure>
      <Button onClick={() => onEdit(decklist)}>{t('Change the list')}</Button>
    </>
  );
}

interface UnopenedProps {
  entrant: Pick<DeskEntrant, 'id' | 'decklist'>;
  /** This person has opened none yet. */
  isFirst: boolean;
}

/** Reading a list and playing exclude each other, so it is never opened just by looking at a player. */
function Unopened({ entrant: { id, decklist }, isFirst }: UnopenedProps): ReactNode {
  const { view, send, busy } = useEvent();
  if (view.you) {
    return (
      <>
        <p>
          {t('You are playing in this event, so you cannot read this list. A judge who is not playing can.')}
          {decklist === 'problems' && ` ${t('It has problems, which its player sees on their own page.')}`}
        </p>
        {decklist === 'problems' && view.settings.play === 'paper' && <Override entrant={id} />}
      </>
    );
  }
  const open = (): Promise<boolean> => send({ type: 'openDecklist', entrant: id });
  return (
    <>
      <p>{t('The log and this player’s page will show that you opened it.')}</p>
      {isFirst ? (
        <Confirm label={t('Open the decklist')} onConfirm={open}>
          {t('Once you have read a list, you can no longer play in this event.')}
        </Confirm>
      ) : (
        <Button disabled={busy} onClick={open}>
          {t('Open the decklist')}
        </Button>
      )}
    </>
  );
}

export function DeckCheck({ entrant: { id, decklist }, desk }: { entrant: DeskEntrant; desk: DeskView }): ReactNode {
  const [edited, setEdited] = useState<Decklist>();
  const { stage, you } = useEvent().view;
  const isOpen = stage === 'finished' || you?.id === id || desk.openedLists.includes(id);
  const proxies = desk.proxies.filter(({ entrant }) => entrant === id).map(({ card }) => card);
  return (
    <>
      {proxies.length > 0 && <p>{t('Proxies issued: {cards}.', { cards: proxies.join(', ') })}</p>}
      {decklist === 'none' || edited ? (
        <DecklistForm entrant={id} decklist={edited} onDone={() => setEdited(undefined)} />
      ) : isOpen ? (
        <HandedIn entrant={id} onEdit={setEdited} />
      ) : (
        <Unopened entrant={{ id, decklist }} isFirst={desk.openedLists.length === 0} />
      )}
    </>
  );
}
