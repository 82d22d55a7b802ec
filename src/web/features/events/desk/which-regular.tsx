// A typed name that could be more than one regular's, or nearly one's, is asked about before anyone is entered.
import { type ReactNode, useState } from 'react';
import type { Regular } from '../../../../protocol/clubs.ts';
import { likeness } from '../../../../text/likeness.ts';
import { spelling } from '../../../../tournaments/tournament.ts';
import { t } from '../../../../words/messages.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { ItemText, List } from '../../../ui/kit/list.tsx';
import { namesOf, regularWords } from '../parts/regular-words.ts';

interface Question {
  name: string;
  candidates: Regular[];
  /** A record's id, or `new`. Nothing if the desk gave up. */
  answer(regular: string | undefined): void;
}

type Player = { name: string; regular?: string };

function byLikeness(regulars: Regular[]): Map<string, Regular[]> {
  const alike = new Map<string, Regular[]>();
  for (const regular of regulars) {
    for (const key of new Set(namesOf(regular).map(likeness))) alike.set(key, [...(alike.get(key) ?? []), regular]);
  }
  return alike;
}

function WhichRegular({ name, candidates, answer }: Question): ReactNode {
  return (
    <Dialog
      title={t('Who is “{name}”?', { name })}
      open
      onOpenChange={() => answer(undefined)}
      actions={<Button onClick={() => answer('new')}>{t('Someone new')}</Button>}
    >
      <List>
        {candidates.map((regular) => (
          <li key={regular.id}>
            <ItemText detail={regularWords(regular)}>{regular.name}</ItemText>
            <Button onClick={() => answer(regular.id)}>{t('This one')}</Button>
          </li>
        ))}
      </List>
    </Dialog>
  );
}

/** `identify` resolves to nothing if the desk closes a question. */
export function useWhichRegular(regulars: Regular[]): {
  identify(names: string[]): Promise<Player[] | undefined>;
  dialog: ReactNode;
} {
  const [question, setQuestion] = useState<Question>();
  const identify = async (names: string[]): Promise<Player[] | undefined> => {
    const alike = byLikeness(regulars);
    const players: Player[] = [];
    for (const name of names) {
      const candidates = alike.get(likeness(name)) ?? [];
      const exact = candidates.filter((regular) => namesOf(regular).map(spelling).includes(spelling(name)));
      if (candidates.length === 0 || exact.length === 1) {
        players.push({ name });
        continue;
      }
      const regular = await new Promise<string | undefined>((answer) => setQuestion({ name, candidates, answer }));
      setQuestion(undefined);
      if (regular === undefined) return undefined;
      players.push({ name: candidates.find(({ id }) => id === regular)?.name ?? name, regular });
    }
    return players;
  };
  return { identify, dialog: question && <WhichRegular {...question} /> };
}
