import type { Condition, Term } from '../effects/vocabulary.ts';
import { chakra, draw, is, mainCards, power } from './builders.ts';

const afterPlaying = (term: Term): Condition => ({ count: 'played', of: is(term), atLeast: 1 });

export const LOCATIONS = mainCards('Location', [
  {
    id: 'hidden-leaf-village',
    name: 'Hidden Leaf Village',
    cost: 5,
    vp: 1,
    copies: 1,
    ongoing: { requires: afterPlaying('Ally'), steps: [draw(1)] },
  },
  {
    id: 'akatsuki-hideout',
    name: 'Akatsuki Hideout',
    cost: 5,
    vp: 1,
    copies: 1,
    ongoing: { requires: afterPlaying('Enemy'), steps: [draw(1)] },
  },
  {
    id: 'mount-myoboku',
    name: 'Mount Myoboku',
    cost: 5,
    vp: 1,
    copies: 1,
    ongoing: { requires: afterPlaying('Technique'), steps: [power(1), chakra(1)] },
  },
  {
    id: 'hidden-sand-village',
    name: 'Hidden Sand Village',
    cost: 5,
    vp: 1,
    copies: 1,
    ongoing: { requires: afterPlaying('Equipment'), steps: [draw(1)] },
  },
  {
    id: 'ichiraku-ramen',
    name: 'Ichiraku Ramen',
    cost: 5,
    vp: { per: 'typesOwned', every: 2 },
    copies: 1,
    ongoing: { steps: [chakra(1)] },
  },
]);
