// Players ask in their own words, and in those of other card games. These are the books' words for them.

const IDIOMS: [RegExp, string][] = [
  [/^how (?:do (?:i|you)|to) (?:play|win)\??$/, 'how to play'],
  [
    /^(?:who|which player) (?:(?:goes|plays|moves|is|starts) first|starts|begins)(?: the game)?\??$|^(?:go(?:ing)? first|starting player|turn order|coin (?:flip|toss))\??$/,
    'first player at random',
  ],
  [
    /^.*\b(?:(?:starting|opening|initial|first) hand|cards (?:do|does|should) \w+(?: player)? (?:start|begin) with)\b.*$/,
    'shuffles and draws 5',
  ],
  [/^(?:starting|initial) deck\??$/, 'deck punches vulnerabilities'],
  [/^(?:starting|initial) chakra\??$/, 'begin with chakra'],
  [/^(?:deck size|size of (?:a|the) deck|minimum deck)\??$/, 'how many cards in a deck'],
  [/^.*\b(?:deck(?:ing|ed)? out|(?:run|runs|ran|running) out of cards)\b.*$/, 'empty deck'],
  [/^(?:win(?:ning)? conditions?|who wins(?: the game)?)\??$/, 'total wins'],
  [/^how many rounds\b.*$/, 'exactly rounds'],
  [/^(?:how many|max(?:imum)?) copies\b.*$/, 'at most copies of one card'],
  [/\bskip (?:my|a|your) turn\b/, 'pass'],
  [/\bpower[ -]up\b/, 'powerup'],
  [/\blineup\b/, 'line-up'],
  [/\btie[ -]?break\w*/, 'tie'],
  [/\bre-?draw\b/, 'mulligan'],
  [/\b(?:mana|energy)\b/, 'chakra'],
  [/\bgraveyard\b/, 'discard pile'],
  [/\b(?:kill(?:s|ed)?|dies?)\b/, 'defeat'],
  [/\b(?:surrender|resign|give up)\b/, 'concede'],
];

/** A lower-case query, with the books' words in place of a player's. */
export function inBookWords(query: string): string {
  return IDIOMS.reduce((text, [idiom, words]) => text.replace(idiom, words), query);
}
