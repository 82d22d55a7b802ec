import type { ReactNode } from 'react';
import { PASSWORD_LENGTH } from '../../../protocol/accounts.ts';
import { LONGEST_NAME } from '../../../text/name.ts';
import { t } from '../../../words/messages.ts';
import { Form } from '../kit/form.tsx';
import { TextField } from '../kit/text-field.tsx';

export type AccountFields = Record<'name' | 'username' | 'password' | 'current' | 'code', string>;

export const AccountForm = Form<AccountFields>;

export function NameField({ name }: { name?: string }): ReactNode {
  return (
    <TextField
      label={t('Your name')}
      name="name"
      defaultValue={name}
      maxLength={LONGEST_NAME}
      autoComplete="nickname"
      required
    />
  );
}

export function UsernameField(): ReactNode {
  return (
    <TextField
      label={t('Username')}
      name="username"
      autoComplete="username"
      autoCapitalize="off"
      spellCheck={false}
      required
    />
  );
}

export function PasswordField({
  label = t('Password'),
  name = 'password',
}: {
  label?: string;
  name?: string;
}): ReactNode {
  return <TextField label={label} name={name} type="password" autoComplete="current-password" required />;
}

export function NewPasswordField(): ReactNode {
  const label = t('New password ({count, plural, one {# character} other {# characters}} or more)', {
    count: PASSWORD_LENGTH.least,
  });
  return <TextField label={label} name="password" type="password" autoComplete="new-password" required />;
}
