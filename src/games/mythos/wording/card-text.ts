// Rules text, read out from the same data that the engine runs.
import { perLanguage } from '../../../words/language.ts';
import { type Term, termsIn } from '../../rulebooks-terms.ts';
import type { AttachmentCard, Card } from '../cards/card.ts';
import type { InstantLine, Line, Tag, TriggeredLine } from '../effects/vocabulary.ts';
import { conditionText } from './conditions.ts';
import { TERMS, TIMINGS } from './glossary.ts';
import { one } from './nouns.ts';
import { type Phrase, plain, say, tagPart } from './phrase.ts';
import { ruleText } from './static-lines.ts';
import { sentencesOf, stepClauses } from './steps.ts';
import { triggerText } from './triggers.ts';

export interface LineText {
  /** A Mission's Continuous lines have none. */
  tag: Tag | null;
  /** Whom a DUEL line needs. */
  duel?: string;
  mode: 'instant' | 'continuous';
  words: Phrase;
  /** The same words, with no term marked. */
  text: string;
}

/** The line itself if it is a triggered one, or the triggered line that it alters. */
function triggeredBase(line: Line, card: Card): TriggeredLine | undefined {
  if (line.mode !== 'modifier') return line.mode === 'triggered' ? line : undefined;
  if (card.lines.some(({ mode, tag }) => mode === 'instant' && tag === line.alters)) return undefined;
  return card.lines.filter((other) => other.mode === 'triggered').find(({ tag }) => tag === line.alters);
}

function instantClauses({ repeats, granted, steps, must }: InstantLine): Phrase[] {
  if (!repeats || repeats === 'elsewhere') return stepClauses(steps, granted ? 'granted' : must);
  const tag = tagPart(repeats);
  if (repeats === 'MAIN') return [say('do the {tag} effect once more', { tag })];
  return [say('do the {tag} effect once more, if it triggered', { tag })];
}

function clausesOf(line: Line, card: Card): Phrase[] {
  if (line.mode === 'instant') return instantClauses(line);
  if (line.mode === 'static') {
    const action = ruleText(line.rule, card.type === 'mission' && !line.when);
    return [line.when ? say('if {condition}, {action}', { condition: conditionText(line.when), action }) : action];
  }
  if (line.mode === 'modifier' && line.how === 'asMain')
    return [say('the {tag} effect triggers as a <MAIN>MAIN</MAIN> effect', { tag: tagPart(line.alters) })];
  const triggered = triggeredBase(line, card);
  const [first = [], ...rest] = stepClauses(line.steps, triggered?.may ? 'may' : undefined);
  const action = triggered ? say('{when}, {action}', { when: triggerText(triggered.on, card), action: first }) : first;
  if (line.mode === 'triggered') return [action, ...rest];
  const altering = say(
    line.how === 'instead'
      ? '<AlteringLine>instead of</AlteringLine> the {tag} effect: {action}'
      : '<AlteringLine>added to</AlteringLine> the {tag} effect: {action}',
    { tag: tagPart(line.alters), action },
  );
  return [altering, ...rest];
}

/** When a line applies, which is known without wording it. */
export function timingOf(line: Line, card: Card): Pick<LineText, 'tag' | 'mode'> {
  const mode = line.mode === 'static' || triggeredBase(line, card) ? 'continuous' : 'instant';
  return { tag: card.type === 'mission' && mode === 'continuous' ? null : line.tag, mode };
}

function lineTextOf(line: Line, card: Card): LineText {
  const words = sentencesOf(clausesOf(line, card));
  return { ...timingOf(line, card), duel: line.duel, words, text: plain(words) };
}

/** Every tile asks for its card's lines as it is drawn. */
const worded = perLanguage(() => new WeakMap<Card, readonly LineText[]>());

export function cardLines(card: Card): readonly LineText[] {
  const lines = worded().get(card) ?? card.lines.map((line) => lineTextOf(line, card));
  worded().set(card, lines);
  return lines;
}

/** An Attachment's condition line (M12.1). In its other lines, "this Character" is the host. */
export function hostLine({ host }: AttachmentCard): Phrase {
  if (host === 'mission') return say('<AttachmentCondition>Goes on</AttachmentCondition> a Mission.');
  return say('<AttachmentCondition>Goes on</AttachmentCondition> {host}.', { host: one(host, {}, 'unsaid') });
}

export function hostText(card: AttachmentCard): string {
  return plain(hostLine(card));
}

/** M2.3's symbols: ↯ for an Instant line, ⧗ for a Continuous one. */
export function cardText(card: Card): string {
  const lines = cardLines(card).map(({ tag, duel, mode, text }) =>
    [tag, duel, mode === 'instant' ? '↯' : '⧗', text].filter(Boolean).join(' '),
  );
  return [...(card.type === 'attachment' ? [hostText(card)] : []), ...lines].join('\n');
}

/** In the order met, and then the timings of its lines. */
export function termsOn(card: Card): Term[] {
  const lines = cardLines(card);
  const kind = card.type === 'attachment' ? [TERMS.Attachment, ...termsIn(hostLine(card))] : [];
  const met = lines.flatMap(({ tag, words }) => termsIn([tag && tagPart(tag), ...words]));
  return [...new Set([...kind, ...met, ...lines.map(({ mode }) => TIMINGS[mode])])];
}
