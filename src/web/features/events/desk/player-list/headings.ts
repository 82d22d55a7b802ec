// What a sign-up sheet's headings and a form's questions ask for, in English, French and Italian.
import { vocabulary, wordsIn } from '../../../../../text/vocabulary.ts';

/** `chosen` is a name that someone gave in order to be shown by it. `other` is known not to be a name. */
export type Role = 'chosen' | 'username' | 'name' | 'first' | 'last' | 'other';

const roleCalled = vocabulary<Role>({
  chosen: `display name, nickname, nick, screen name, preferred name, public name, player tag, gamertag, handle, alias,
    ign, in-game name, pseudo, pseudonyme, surnom, nom affiché, nom d'affichage, soprannome, pseudonimo,
    nome visualizzato`,
  username: `username, nom d'utilisateur, nome utente`,
  name: `name, names, full name, real name, player, players, player name, player's name, player list, list of players,
    participant, participants, participant name, attendee, attendees, attendee name, entrant, entrants, sign-ups,
    first and last name, name and surname, nom, noms, nom complet, nom et prénom, prénom et nom, nom prénom, prénom nom,
    joueur, joueurs, nom du joueur, liste des joueurs, inscrits, nome, nomi, nome completo, nome e cognome,
    cognome e nome, nominativo, giocatore, giocatori, nome giocatore, partecipante, partecipanti, iscritti`,
  first: 'first name, given name, forename, first, prénom',
  last: 'last name, surname, family name, last, nom de famille, cognome',
  other: `timestamp, email, email address, phone, phone number, horodateur, courriel, adresse e-mail, téléphone,
    informazioni cronologiche, indirizzo email, telefono`,
});

const QUESTION = /^(?:(?:please|enter|what is|whats|quel est|qual e|your|votre|ton|il tuo) )+/;
/** In a longer heading, the first of these that fits. */
const HINTS: [Role, RegExp][] = [
  [
    'other',
    /\b(?:e ?mail|courriel|id|number|decks?|mazzo|team|equipe|squadra|parent|guardian|contact|buyer|discord)\b/,
  ],
  ['chosen', /\b(?:nick ?name|gamertag|pseudo|surnom|soprannome)\b/],
  [
    'chosen',
    /^(?=.*\b(?:name|nome?)\b).*\b(?:display\w*|shown?|appear|public|standings|affich\w*|visualizz\w*|mostr\w*)\b/,
  ],
  ['other', /\b(?:event|store|shop|ticket|club|evenement|boutique|evento|negozio)\b/],
  ['first', /\b(?:first name|prenom)\b/],
  ['last', /\b(?:last name|surname|cognome)\b/],
  ['name', /\b(?:name|nome?|appelez|appelles|chiami)\b/],
];
/** Headings that are also what people call themselves. */
const PERSON_LIKE = new Set(['player', 'joueur', 'giocatore', 'first', 'last', 'nick', 'alias', 'handle', 'ign']);

function phraseOf(heading: string): string {
  return wordsIn(heading.replace(/\([^()]{0,80}\)/g, ''))
    .join(' ')
    .replace(QUESTION, '');
}

/** Only if the whole text is a heading that we know, so that it can tell a header from a player's row. */
export function exactRole(heading: string): Role | undefined {
  return roleCalled(phraseOf(heading));
}

export function roleOf(heading: string): Role | undefined {
  const phrase = wordsIn(heading.slice(0, 200)).join(' ');
  return exactRole(heading) ?? HINTS.find(([, hint]) => hint.test(phrase))?.[0];
}

export function asksRealName(heading: string): boolean {
  return /\b(?:(?:full|real|legal) name|nom complet|vrai nom|nome completo|nome e cognome)\b/.test(phraseOf(heading));
}

export function mayBePerson(heading: string): boolean {
  return PERSON_LIKE.has(phraseOf(heading));
}

/** At the very top, this is a heading after all. */
export function isWordForPlayer(heading: string): boolean {
  return mayBePerson(heading) && exactRole(heading) === 'name';
}

const lineCalled = vocabulary<'total' | 'waiting'>({
  total: `total, totals, grand total, subtotal, sum, total paid, total due, total players, total entries, total fees,
    totaux, sous-total, total général, total payé, total joueurs, totale, totale pagato, totale giocatori`,
  waiting: `waiting list, wait list, reserves, cancelled, liste d'attente, remplaçants, lista d'attesa, riserve`,
});

/** A sum, or a heading over people who are not in, whatever figures it has. */
export function lineKind(text: string): 'total' | 'waiting' | undefined {
  return lineCalled(text.replace(/\d/g, ''));
}
