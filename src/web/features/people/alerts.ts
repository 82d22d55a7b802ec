import type { ChallengeAnswer } from '../../../protocol/people.ts';
import { messages, t } from '../../../words/messages.ts';
import type { AlertKind } from '../../platform/alerts/alert-kind.ts';
import { write } from '../../platform/api/writes.ts';
import { dotted, otherNames, standing, tableWords } from './wording.ts';

const FRIENDS = '/friends';

const ANSWERS = messages({
  accepted: '{name} has accepted your challenge',
  declined: '{name} has declined your challenge',
  lapsed: '{name} did not answer your challenge',
});

/** It is answered on the list, which says who this is and how they came to ask. */
const friendRequest: AlertKind<'friendRequest'> = ({ name }) => ({
  text: t('{name} wants to be your friend', { name }),
  action: { label: t('See the request'), to: FRIENDS },
  home: FRIENDS,
  isQuiet: true,
  outdates: ['people', 'peopleAtTable'],
});

const challenge: AlertKind<'challenge'> = ({ person, table, isSeen }) => {
  const answer = (given: ChallengeAnswer) => () =>
    write('answerChallenge', { body: { table: table.code, answer: given } });
  const { name, mark, hasNamesake } = person;
  const notice = {
    text: t('{name} challenges you', { name: hasNamesake ? `${name} #${mark}` : name }),
    detail: dotted([standing(person), otherNames(person), tableWords(table)]),
    home: FRIENDS,
    outdates: ['people' as const],
  };
  // Declining would tell its maker that one is here, so it can be dismissed in silence.
  if (!isSeen) return { ...notice, action: { label: t('See the challenge'), to: FRIENDS } };
  return {
    ...notice,
    action: { label: t('Accept'), run: answer('accept'), to: `/t/${table.code}` },
    close: { label: t('Decline'), run: answer('decline') },
    stays: true,
  };
};

const challengeAnswered: AlertKind<'challengeAnswered'> = ({ table, name, state }) => ({
  text: t(ANSWERS[state], { name }),
  action:
    state === 'accepted' ? { label: t('Go to the table'), to: `/t/${table}` } : { label: t('Friends'), to: FRIENDS },
  home: `/t/${table}`,
  isQuiet: state !== 'accepted',
  outdates: ['people', 'ownTables'],
});

export const PEOPLE_ALERTS = { friendRequest, challenge, challengeAnswered };
