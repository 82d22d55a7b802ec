import type { ReactNode } from 'react';
import { CLUB_KINDS, CLUB_LIMITS, type ClubDetails } from '../../../../protocol/clubs.ts';
import { LONGEST_NAME } from '../../../../text/name.ts';
import { t } from '../../../../words/messages.ts';
import { Field } from '../../../ui/kit/field.tsx';
import { Form } from '../../../ui/kit/form.tsx';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { Switch } from '../../../ui/kit/switch.tsx';
import { TextField } from '../../../ui/kit/text-field.tsx';
import { useEdited } from '../../../ui/kit/use-edited.ts';
import { KIND_NAMES } from '../parts/club-list.tsx';

interface DetailsFormProps {
  initial: ClubDetails;
  action: string;
  done?: string;
  isBarred?: boolean;
  /** What it throws is shown. */
  save(details: ClubDetails): unknown;
}

export function DetailsForm({ initial, action, done, isBarred, save }: DetailsFormProps): ReactNode {
  const [details, setDetails] = useEdited(initial);
  const change = (part: Partial<ClubDetails>): void => setDetails({ ...details, ...part });
  return (
    <Form action={action} variant="primary" done={done} send={() => save(details)}>
      <TextField
        label={t('Name')}
        required
        maxLength={LONGEST_NAME}
        value={details.name}
        onText={(name) => change({ name })}
      />
      <Segmented
        label={t('Kind of club')}
        options={CLUB_KINDS.map((value) => ({ value, label: t(KIND_NAMES[value]) }))}
        value={details.kind}
        onChange={(kind) => change({ kind })}
      />
      <TextField
        label={t('Place')}
        hint={t('A town or an address. People can find a listed club by it.')}
        maxLength={CLUB_LIMITS.place}
        value={details.place}
        onText={(place) => change({ place })}
      />
      <Field label={t('Description')}>
        {(control) => (
          <textarea
            {...control}
            rows={4}
            maxLength={CLUB_LIMITS.description}
            value={details.description}
            onChange={({ target }) => change({ description: target.value })}
          />
        )}
      </Field>
      <Switch
        label={t('List the club')}
        hint={
          isBarred
            ? t('The host of this server has taken the club off the list.')
            : t('Anyone can then find its page, with its listed events and seasons. The roster is never shown.')
        }
        disabled={isBarred}
        checked={details.listed}
        onChange={(listed) => change({ listed })}
      />
    </Form>
  );
}
