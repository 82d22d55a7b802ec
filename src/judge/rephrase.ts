// Other ways in which people say a move. They are tried only when its own words fit nothing.

const REPHRASINGS: [RegExp, string][] = [
  [/\bface[ -]?down\b/gi, 'hidden'],
  [/^(plays? .*)\bface[ -]?up\b/i, '$1'],
  [/^upgrades? (.+) (?:with|into|to) (.+)/i, 'plays $2 onto $1'],
  [/^attach(?:es)? (.+?) (?:onto|on|to) (?:mission )?([a-d])\.?$/i, 'plays $1 at $2'],
  [/^attach(?:es)? (.+?) (?:onto|on|to) (.+)/i, 'plays $1 onto $2'],
  [/\bhidden (?:character|card)\b/gi, 'hidden'],
  [/^(\p{L}+) a (?=\S)/iu, '$1 '],
];

/** Asked for a card to discard, "discards Punch" chooses it. No other verb does, since it would not be what happens. */
export function rephrased(words: string, answerVerbs: string[]): string {
  const [verb = '', ...rest] = words.split(' ');
  const isAskedFor = answerVerbs.some((each) => [each, `${each}s`].includes(verb.toLowerCase()));
  const said = isAskedFor && rest.length > 0 ? ['chooses', ...rest].join(' ') : words;
  return REPHRASINGS.reduce((text, [usual, ours]) => text.replace(usual, ours), said);
}
