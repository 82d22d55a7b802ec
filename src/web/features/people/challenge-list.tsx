import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { Challenge, ChallengeAnswer } from '../../../protocol/people.ts';
import { t } from '../../../words/messages.ts';
import { useAction } from '../../platform/api/use-action.ts';
import { write } from '../../platform/api/writes.ts';
import { Button, LinkButton } from '../../ui/kit/button.tsx';
import { Row } from '../../ui/kit/layout.tsx';
import { List } from '../../ui/kit/list.tsx';
import { Note } from '../../ui/kit/note.tsx';
import { Section } from '../../ui/kit/panel.tsx';
import { type TieAction, TieButtons } from '../../ui/people/tie-buttons.tsx';
import styles from './people.module.css';
import { PersonText } from './person-text.tsx';
import { dotted, standing, tableWords } from './wording.ts';

export function ChallengeList({ challenges, action }: { challenges: Challenge[]; action: TieAction }): ReactNode {
  const navigate = useNavigate();
  const answering = useAction(
    async (body: { table: string; answer: ChallengeAnswer }) => {
      await write('answerChallenge', { body });
      if (body.answer === 'accept') await navigate(`/t/${body.table}`);
    },
    { keyOf: ({ table }) => table },
  );
  const answerButton = ({ table, person }: Challenge, answer: ChallengeAnswer, verb: string): ReactNode => (
    <Button
      variant={answer === 'accept' ? 'primary' : 'plain'}
      aria-label={t('{action}: {name}', { action: verb, name: person.name })}
      onClick={() => answering.run({ table: table.code, answer })}
    >
      {verb}
    </Button>
  );
  if (challenges.length === 0 && !answering.failure) return null;
  return (
    <Section title={t('Challenges')}>
      {answering.failure && <Note tone="bad">{answering.failure}</Note>}
      <List look="boxed">
        {challenges.map((challenge) => {
          const { table, person, isOwn } = challenge;
          return (
            <li key={table.code} className={styles.row}>
              <PersonText person={person}>
                <small>{isOwn ? t('Has yet to answer you') : dotted([standing(person), t('Challenges you')])}</small>
                <small>{tableWords(table)}</small>
              </PersonText>
              {isOwn ? (
                <Row justify="end">
                  <LinkButton to={`/t/${table.code}`}>{t('Go to the table')}</LinkButton>
                  {answerButton(challenge, 'withdraw', t('Withdraw // a challenge'))}
                </Row>
              ) : (
                <Row justify="end">
                  {answerButton(challenge, 'accept', t('Accept'))}
                  {answerButton(challenge, 'decline', t('Decline'))}
                  <TieButtons
                    name={person.name}
                    target={{ handle: person.handle }}
                    changes={['block']}
                    action={action}
                  />
                </Row>
              )}
            </li>
          );
        })}
      </List>
    </Section>
  );
}
