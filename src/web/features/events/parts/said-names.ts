import { sayName } from '../../../../text/placeholder-names.ts';

function sayNamesIn(value: object): void {
  const tree = value as Record<string, unknown>;
  for (const key in tree) {
    const each = tree[key];
    if (typeof each === 'object' && each !== null) sayNamesIn(each);
  }
  if (typeof tree.name === 'string' && ('id' in tree || 'playerId' in tree)) tree.name = sayName(tree.name);
}

/** Puts each person's name in an answer about an event as the reader should see it. It changes the answer itself. */
export function withSaidNames<Answer extends object>(answer: Answer): Answer {
  sayNamesIn(answer);
  return answer;
}
