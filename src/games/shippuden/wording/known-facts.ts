// Card data is frozen and holds each `known` note in English, so the notes are listed again here for the catalogue.
import { inEnglish, type Label, msg, t } from '../../../words/messages.ts';

const NOTES: Label[] = [
  msg("name, and that he uses the current Archenemy's Level"),
  msg("name; points and ability from one player's review"),
  msg('name and copies'),
  msg('name and type, and that she offers a choice like Kakashi'),
  msg('name only'),
  msg('name, Level, and that he has a Group Attack'),
  msg('name, Level, and that he has no Group Attack'),
  msg('name, VP and copies'),
  msg('name, and that he gives a Hand Sign'),
  msg('name, and that it concerns face-down Characters'),
  msg('name, and that it does nothing'),
  msg('name, and that it doubles Chakra'),
  msg('name, and that it mentions Positive Attacks'),
  msg('name, type and effect'),
  msg('name, type, cost and effect'),
];

export function knownText(known: string): string {
  const note = NOTES.find((each) => inEnglish(each) === known);
  return note ? t(note) : known;
}
