// One deck in each format: two copies each of fifteen Characters, and three Missions.
const CHARACTERS = [
  [1, 'Hiruzen Sarutobi', 'The Professor', 'C'],
  [9, 'Naruto Uzumaki', 'Genin of the Leaf Village', 'C'],
  [11, 'Sakura Haruno', 'Genin of Team 7', 'C'],
  [26, 'Kiba Inuzuka', 'All-Fours Jutsu', 'UC'],
  [30, 'Hinata Hyuga', 'Gentle Fist', 'C'],
  [36, 'Neji Hyuga', 'Gentle Fist', 'C'],
  [37, 'Neji Hyuga', 'Eight Trigrams: Palm Rotation', 'UC'],
  [57, 'Jirobo', 'Bearer of the Curse Mark', 'C'],
  [76, 'One-Tail', 'Partial Transformation', 'UC'],
  [84, 'Yashamaru', "Gaara's Caretaker", 'C'],
  [102, 'Manda', 'Summoned by Orochimaru', 'UC'],
  [108, 'Naruto Uzumaki', 'Fury of the Rasengan', 'R'],
  [120, 'Gaara', 'Sand Coffin', 'R'],
  [126, 'Orochimaru', '"Stay out of my way."', 'R'],
  [133, 'Naruto Uzumaki', 'Rasengan', 'S'],
];
const MISSIONS = [
  ['02', 'Chunin Exam'],
  ['04', 'Assassination'],
  ['08', 'Set a Trap'],
];

const padded = (number) => String(number).padStart(3, '0');
const missionLines = MISSIONS.map(([number, name]) => `${name} (1-MSS${number})`);

export const CONTENTS = {
  cards: CHARACTERS.flatMap(([number]) => [`1-${padded(number)}`, `1-${padded(number)}`]),
  missions: ['1-M02', '1-M04', '1-M08'],
};

/** Gaara is on line 13, and the Missions on lines 17 to 19. */
export const OFFICIAL = [
  ...CHARACTERS.map(([number, name, version]) => `2x ${name} - ${version} (1-${number}/130)`),
  '',
  ...missionLines,
  '',
].join('\n');

export const EXPORT = [
  'Main Deck: 30',
  ...CHARACTERS.map(([number, name, version]) => `2x   ${name.toUpperCase()} ${version}   (1-${number}/130)`),
  '',
  'Missions: 3',
  ...missionLines,
].join('\n');

export const CODE = [
  ...CHARACTERS.map(([number, , , rarity]) => `KS-${padded(number)}-${rarity}--2`),
  ...MISSIONS.map(([number]) => `KS-${padded(number)}-MMS--1`),
].join('|');
