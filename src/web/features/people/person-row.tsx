import type { ReactNode } from 'react';
import { canChallenge, LONGEST_NOTE, type Person, type TieChange } from '../../../protocol/people.ts';
import { messages, t } from '../../../words/messages.ts';
import { write } from '../../platform/api/writes.ts';
import { DATE_AND_TIME } from '../../platform/device/date-and-time.ts';
import { onlineTables } from '../../play/client/registry.ts';
import { Button, IconButton, LinkButton } from '../../ui/kit/button.tsx';
import { Dialog } from '../../ui/kit/dialog.tsx';
import { Form } from '../../ui/kit/form.tsx';
import { Glyph } from '../../ui/kit/glyph.tsx';
import { Row, Stack } from '../../ui/kit/layout.tsx';
import { Hint } from '../../ui/kit/text.tsx';
import { TextField } from '../../ui/kit/text-field.tsx';
import { blockingStep, friendshipSteps, TIES, type TieAction, TieButtons } from '../../ui/people/tie-buttons.tsx';
import styles from './people.module.css';
import { LastGameLink, PersonText } from './person-text.tsx';
import { dotted } from './wording.ts';

const MEETINGS = messages({
  table: 'Sat at a table with you',
  game: 'Has played you',
  club: 'Asked as a club-mate',
  link: 'Opened your friend link',
});

interface PersonProps {
  person: Person;
  action: TieAction;
}

function ChallengeButton({ person: { name, handle } }: { person: Person }): ReactNode {
  const title = t('Challenge {name}', { name });
  return (
    <Dialog title={title} trigger={<Button aria-label={title}>{t('Challenge // a button')}</Button>}>
      <Stack gap={2}>
        <p>{t('Which game? You choose its settings next.')}</p>
        {onlineTables().map(({ path, title: game }) => (
          <LinkButton key={path} to={`${path}?${new URLSearchParams({ challenge: handle })}`}>
            {game}
          </LinkButton>
        ))}
      </Stack>
    </Dialog>
  );
}

function Details({ person, action }: PersonProps): ReactNode {
  const { name, handle, mark, tie, since, note } = person;
  const changes: TieChange[] = [
    ...(tie === 'friend' ? (['unfriend'] as const) : friendshipSteps(tie)),
    blockingStep(tie),
  ];
  return (
    <Stack>
      {tie && <p>{dotted([t(TIES[tie]), DATE_AND_TIME.format(since)])}</p>}
      <Hint>
        {t(
          'Anyone can take any name, but #{mark} belongs to you two alone and never changes. To be sure who this is, ask them what they see beside your name: it is the same.',
          { mark },
        )}
      </Hint>
      {tie === 'friend' && (
        <Form<{ note: string }>
          action={t('Save the note')}
          done={t('The note is saved.')}
          send={(fields) => write('noteFriend', { body: { handle, ...fields } })}
        >
          <TextField
            label={t('Your note')}
            hint={t('Only you see it. For example, where you know them from.')}
            name="note"
            defaultValue={note}
            maxLength={LONGEST_NOTE}
          />
        </Form>
      )}
      <Row grow="all">
        <TieButtons name={name} target={{ handle }} changes={changes} action={action} />
      </Row>
    </Stack>
  );
}

/** What is most likely wanted is on the row, and the rest behind its last button. */
function changesOnRow({ tie }: Person): TieChange[] {
  if (tie === 'blocked') return ['unblock'];
  return tie === 'asking' ? [...friendshipSteps(tie), 'block'] : friendshipSteps(tie);
}

export function PersonRow({ person, action }: PersonProps): ReactNode {
  const { name, handle, tie, via, club, lastGame } = person;
  const isAsking = tie === 'asking' || tie === 'declined';
  const facts = dotted([
    club !== undefined && t('Club-mate at {club}', { club }),
    isAsking && via && t(MEETINGS[via]),
    (tie === 'asked' || tie === 'declined') && t(TIES[tie]),
  ]);
  const more = t('More about {name}', { name });
  return (
    <li className={styles.row}>
      <PersonText person={person}>
        {facts && <small>{facts}</small>}
        {lastGame && (
          <small>
            <LastGameLink {...lastGame} />
          </small>
        )}
      </PersonText>
      <Row justify="end">
        <TieButtons name={name} target={{ handle }} changes={changesOnRow(person)} action={action} />
        {canChallenge(person) && tie !== 'asking' && <ChallengeButton person={person} />}
        {tie !== 'blocked' && tie !== 'asking' && (
          <Dialog
            title={name}
            trigger={
              <IconButton label={more}>
                <Glyph name="menu" />
              </IconButton>
            }
          >
            <Details person={person} action={action} />
          </Dialog>
        )}
      </Row>
    </li>
  );
}
