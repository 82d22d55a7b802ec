import type { ReactNode } from 'react';
import { z } from 'zod';
import { termsSchema } from '../../../../core/terms.ts';
import type { TableSettings } from '../../../../protocol/online.ts';
import { t } from '../../../../words/messages.ts';
import { write } from '../../../platform/api/writes.ts';
import { onlineTableOf } from '../../../play/client/registry.ts';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { Switch } from '../../../ui/kit/switch.tsx';
import { SetupFrame } from '../../../ui/page/setup-frame.tsx';
import { NamedPage } from '../parts/named-page.tsx';
import { useChallenged, useChallengedHandle } from './challenged.ts';

/** What every kind of table asks its maker. */
export const commonSchema = z.object({ seats: z.int(), listed: z.boolean(), rated: z.boolean(), terms: termsSchema });
type Common = z.infer<typeof commonSchema>;

export const USUAL: Common = { seats: 2, listed: false, rated: false, terms: { bestOf: 1, takeBacks: 'byConsent' } };

interface FieldProps {
  form: Common;
  onChange(part: Partial<Common>): void;
}

export function AudienceField({ form, onChange }: FieldProps): ReactNode {
  // A challenge is always private.
  if (useChallengedHandle() !== undefined) return null;
  const audiences = [
    { value: false, label: t('Private'), hint: t('Only people who have the link or the code can join or watch.') },
    {
      value: true,
      label: t('Listed // in the lobby'),
      hint: t('Anyone on this server can join or watch from the lobby.'),
    },
  ];
  return (
    <Segmented
      label={t('Who can join')}
      options={audiences}
      value={form.listed}
      onChange={(listed) => onChange({ listed })}
    />
  );
}

export function RatedField({ form, onChange }: FieldProps): ReactNode {
  return (
    <Switch
      label={t('Rated')}
      hint={t(
        'Counts for the leaderboard: people only, and no take-backs. Otherwise bots may sit in, and take-backs need consent.',
      )}
      checked={form.rated}
      onChange={(rated) => onChange({ rated })}
    />
  );
}

/** A challenge is private, whatever the form last said. */
function useMayAllowHints({ listed, rated }: Common): boolean {
  const isChallenge = useChallengedHandle() !== undefined;
  return !rated && (isChallenge || !listed);
}

export function HintsField({ form, label = t('Allow hints'), onChange }: FieldProps & { label?: string }): ReactNode {
  const mayAllow = useMayAllowHints(form);
  return (
    <Switch
      label={label}
      hint={
        mayAllow
          ? t('Any player may ask for a hint. Everyone is told who asked, but not what it said.')
          : t('Only a private, unrated table can allow hints.')
      }
      checked={mayAllow && form.terms.hints === true}
      disabled={!mayAllow}
      onChange={(hints) => onChange({ terms: { ...form.terms, hints } })}
    />
  );
}

interface TableFormProps extends Pick<TableSettings, 'game' | 'variant'> {
  form: Common;
  lead?: string;
  obstacles?: string[];
  children: ReactNode;
}

export function TableForm({ game, variant, form, lead, obstacles = [], children }: TableFormProps): ReactNode {
  const handle = useChallengedHandle();
  const { person, obstacle } = useChallenged(handle);
  const hints = (useMayAllowHints(form) && form.terms.hints) || undefined;
  const gameTitle = onlineTableOf(game).title;
  const title = person
    ? t('Challenge {name} to {game}', { name: person.name, game: gameTitle })
    : t('New {game} table', { game: gameTitle });
  const open = async (): Promise<string> => {
    const { seats, listed, rated } = form;
    const terms = { ...form.terms, takeBacks: rated ? 'never' : 'byConsent', hints } as const;
    const settings: TableSettings = { game, variant, seats, listed, rated, terms };
    const opening =
      handle === undefined
        ? write('openTable', { body: settings })
        : write('challenge', { body: { handle, settings } });
    return `/t/${(await opening).code}`;
  };
  return (
    <NamedPage title={title}>
      <SetupFrame
        title={title}
        lead={lead}
        obstacles={obstacle ? [obstacle] : obstacles}
        summary={
          handle === undefined ? t('Next you get a link to share.') : t('A private table keeps a seat for them.')
        }
        action={handle === undefined ? t('Open the table') : t('Send the challenge')}
        start={open}
      >
        {children}
      </SetupFrame>
    </NamedPage>
  );
}
