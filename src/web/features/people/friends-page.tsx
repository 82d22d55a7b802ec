import type { ReactNode } from 'react';
import type { People, Person } from '../../../protocol/people.ts';
import { t } from '../../../words/messages.ts';
import { useApiQuery } from '../../platform/api/reads.ts';
import { useAccount } from '../../platform/api/use-account.ts';
import { Awaited } from '../../ui/kit/awaited.tsx';
import { Dialog } from '../../ui/kit/dialog.tsx';
import { Grid, Stack } from '../../ui/kit/layout.tsx';
import { List } from '../../ui/kit/list.tsx';
import { Note } from '../../ui/kit/note.tsx';
import { PagedList } from '../../ui/kit/paged-list.tsx';
import { Disclosure, Section } from '../../ui/kit/panel.tsx';
import { Empty } from '../../ui/kit/text.tsx';
import { OnlineFrame } from '../../ui/page/online-frame.tsx';
import { type TieAction, useTieAction } from '../../ui/people/tie-buttons.tsx';
import { NeedsName } from '../../ui/sign-in/needs-name.tsx';
import { ChallengeList } from './challenge-list.tsx';
import { PersonRow } from './person-row.tsx';
import { LinkPanel, PresencePanel, ToLinkPanel } from './privacy-panels.tsx';

const REFRESH_MS = 10_000;
/** A very long list costs the server more, and is asked for less often. */
const REFRESH_MS_A_PERSON = 30;
const PER_PAGE = 20;

type Group = NonNullable<Person['tie']> | 'opponent' | 'clubMate';

/** Each person is shown once. */
function groupOf({ tie, lastGame, club }: Person): Group {
  if (tie === 'friend' || tie === 'asking' || tie === 'blocked') return tie;
  if (lastGame) return 'opponent';
  return club === undefined && tie ? tie : 'clubMate';
}

/** Those who can play now come first. */
function byPresence(one: Person, other: Person): number {
  const rank = ({ presence }: Person): number => ['about', 'playing', undefined].indexOf(presence);
  return rank(one) - rank(other) || one.name.localeCompare(other.name);
}

function fits({ name, note, formerly, mark }: Person, typed: string): boolean {
  return [name, note, formerly, `#${mark}`].some((text) => text?.toLowerCase().includes(typed.trim().toLowerCase()));
}

function Rows({ title, people, action }: { title: string; people: Person[]; action: TieAction }): ReactNode {
  return (
    <PagedList rows={people} label={t('Search “{list}”', { list: title })} perPage={PER_PAGE} fits={fits}>
      {(shown) => (
        <List look="boxed">
          {shown.map((person) => (
            <PersonRow key={person.handle} person={person} action={action} />
          ))}
        </List>
      )}
    </PagedList>
  );
}

function Lists({ people, challenges, link, hidesPresence }: People): ReactNode {
  const action = useTieAction();
  const among = (group: Group): Person[] => people.filter((person) => groupOf(person) === group);
  const section = (title: string, some: Person[], empty?: string): ReactNode =>
    (some.length > 0 || empty) && (
      <Section title={title}>
        {some.length > 0 ? <Rows title={title} people={some} action={action} /> : <Empty>{empty}</Empty>}
      </Section>
    );
  const folded = (title: string, some: Person[]): ReactNode =>
    some.length > 0 && (
      <Disclosure label={t('{list} ({count})', { list: title, count: some.length })}>
        <Rows title={title} people={some} action={action} />
      </Disclosure>
    );
  return (
    <Grid min={420}>
      <Stack gap={4}>
        <ChallengeList challenges={challenges} action={action} />
        {section(t('Friend requests'), among('asking'))}
        {section(
          t('Your friends'),
          among('friend').sort(byPresence),
          t('None yet. Share your friend link, or add someone whom you have played.'),
        )}
        {section(t('Recent opponents'), among('opponent'), t('People whom you play online appear here.'))}
        {section(t('Club-mates'), among('clubMate').sort(byPresence))}
        {section(t('Requests you sent'), among('asked'))}
      </Stack>
      <Stack gap={4}>
        <LinkPanel link={link} />
        <PresencePanel hidesPresence={hidesPresence} />
        {folded(t('Declined requests'), among('declined'))}
        {folded(t('Blocked people'), among('blocked'))}
      </Stack>
      <Dialog title={t('That did not work')} open={action.failure !== undefined} onOpenChange={action.reset}>
        {action.failure}
      </Dialog>
    </Grid>
  );
}

function Friends(): ReactNode {
  const query = useApiQuery('people', {
    refetchInterval: ({ state }) => Math.max(REFRESH_MS, (state.data?.people.length ?? 0) * REFRESH_MS_A_PERSON),
  });
  if (!query.data) return <Awaited query={query} />;
  return (
    <>
      {query.error && (
        <Note tone="warning">{t('These lists may be out of date. {problem}', { problem: query.error.message })}</Note>
      )}
      <Lists {...query.data} />
    </>
  );
}

export function FriendsPage(): ReactNode {
  return (
    <OnlineFrame title={t('Friends')} tool={useAccount().account && <ToLinkPanel />}>
      <NeedsName>
        <Friends />
      </NeedsName>
    </OnlineFrame>
  );
}
