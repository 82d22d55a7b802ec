import { type ReactNode, useId, useMemo } from 'react';
import { z } from 'zod';
import { messageOf } from '../../../../core/error-message.ts';
import type { Conditions } from '../../../../games/mythos/decks/check.ts';
import { dayNamed, dayText } from '../../../../games/mythos/decks/dates.ts';
import { CONTINENTS, regionName, regionNamed } from '../../../../games/mythos/decks/regions.ts';
import { t } from '../../../../words/messages.ts';
import { useObservable } from '../../../platform/storage/observable.ts';
import { storedValue } from '../../../platform/storage/stored-value.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { ClosingButton, Dialog } from '../../../ui/kit/dialog.tsx';
import { Stack } from '../../../ui/kit/layout.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { TextField } from '../../../ui/kit/text-field.tsx';

const CASUAL = { region: '', date: '' };
/** As typed. */
const typedEvent = storedValue('deck-event', z.object({ region: z.string(), date: z.string() }), CASUAL);

interface EventReading extends Pick<Conditions, 'region' | 'date'> {
  /** While there are any, neither field is used. */
  faults: string[];
}

/** The event that the player is building for. It holds for all their decks. */
export function useTargetEvent(): EventReading {
  const typed = useObservable(typedEvent);
  return useMemo(() => {
    const faults: string[] = [];
    const read = (text: string, reader: (text: string) => string): string | undefined => {
      try {
        return text.trim() ? reader(text) : undefined;
      } catch (error) {
        faults.push(messageOf(error));
        return undefined;
      }
    };
    const [region, date] = [read(typed.region, regionNamed), read(typed.date, dayNamed)];
    return faults.length > 0 ? { faults } : { region, date, faults };
  }, [typed]);
}

export function eventText({ region, date }: Pick<Conditions, 'region' | 'date'>): string | undefined {
  if (!region) return date ? dayText(date) : undefined;
  return date
    ? t('{region}, {day}', { region: regionName(region), day: dayText(date) })
    : t('{region}, today', { region: regionName(region) });
}

export function EventDialog(): ReactNode {
  const typed = useObservable(typedEvent);
  const event = useTargetEvent();

  const continents = useId();
  const chosen = eventText(event);
  const understood = chosen ? t('Event: {event}', { event: chosen }) : t('Event: casual');
  const caption = event.faults.length > 0 ? t('Event: not understood') : understood;
  return (
    <Dialog
      title={t('Where and when')}
      trigger={<Button variant={event.faults.length > 0 ? 'danger' : 'plain'}>{caption}</Button>}
      actions={
        <>
          <Button onClick={() => typedEvent.set(CASUAL)}>{t('Casual play')}</Button>
          <ClosingButton variant="primary">{t('Done')}</ClosingButton>
        </>
      }
    >
      <Stack>
        <p>
          {t('A card is legal at an event from its release in that region. Casual games skip release dates and bans.')}
        </p>
        <TextField
          label={t('Country or continent')}
          list={continents}
          maxLength={40}
          value={typed.region}
          onText={(text) => typedEvent.change({ region: text })}
        />
        <datalist id={continents}>
          {CONTINENTS.map((name) => (
            <option key={name} value={name} label={regionName(name)} />
          ))}
        </datalist>
        <TextField
          label={t('Date')}
          placeholder={t('Today, or such as 4 Sep 2026')}
          maxLength={60}
          value={typed.date}
          onText={(text) => typedEvent.change({ date: text })}
        />
        <Note tone={event.faults.length > 0 ? 'warning' : 'good'}>
          {event.faults.join(' ') ||
            (chosen ? t('Decks are checked for {event}.', { event: chosen }) : t('Decks are checked for casual play.'))}
        </Note>
      </Stack>
    </Dialog>
  );
}
