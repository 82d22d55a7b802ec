import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { holdsAddress, NAME_PROBLEMS } from '../../../../text/name.ts';
import { sayName } from '../../../../text/placeholder-names.ts';
import { t } from '../../../../words/messages.ts';
import { useAccount } from '../../../platform/api/use-account.ts';
import { write } from '../../../platform/api/writes.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Form } from '../../../ui/kit/form.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { NameField } from '../../../ui/sign-in/fields.tsx';
import { NeedsName } from '../../../ui/sign-in/needs-name.tsx';
import { useEvent } from '../parts/event-context.tsx';

/** One step for a visitor too: the name that they give is also their guest account's. */
export function JoinForm(): ReactNode {
  const { view, send } = useEvent();
  const { account } = useAccount();
  const join = async ({ name }: { name: string }): Promise<void> => {
    // Before a guest is made under that name.
    if (holdsAddress(name)) throw new Error(t(NAME_PROBLEMS.nameIsAddress));
    if (!account) await write('becomeGuest', { body: { name } });
    await send({ type: 'join', name });
  };
  return (
    <Panel title={t('Join this event')}>
      <p>
        {t('{organiser} runs it, with {count, plural, one {# player} other {# players}} so far.', {
          organiser: sayName(view.organiser),
          count: view.entered,
        })}
        {view.stage !== 'registration' && ` ${t('It has started, so the desk must check you in.')}`}
      </p>
      <Form action={t('Join')} variant="primary" send={join}>
        <NameField name={account?.name} />
      </Form>
    </Panel>
  );
}

/** Where a judge's link, or the link to an entry made at the desk, leads. */
export function Invitation(): ReactNode {
  const { send, busy } = useEvent();
  const [search, setSearch] = useSearchParams();
  const [judge, entry] = [search.get('judge'), search.get('entry') ?? ''];
  const accept = async (): Promise<void> => {
    const isDone = await send(judge === null ? { type: 'join', key: entry } : { type: 'becomeJudge', key: judge });
    if (isDone) setSearch({}, { replace: true });
  };
  return (
    <NeedsName>
      <Panel title={judge === null ? t('Your entry') : t('Judge this event')}>
        <p>
          {judge === null
            ? t('The desk has entered you. Take the entry up to see your table and report results on this phone.')
            : t(
                'A judge can enter and correct results, pair rounds, give penalties and, unless they play, read decklists.',
              )}
        </p>
        <Button variant="primary" large disabled={busy} onClick={accept}>
          {judge === null ? t('Take up my entry') : t('Become a judge')}
        </Button>
      </Panel>
    </NeedsName>
  );
}
