import type { ReactNode, SVGProps } from 'react';
import BrokenBone from '~icons/game-icons/broken-bone';
import CrownedSkull from '~icons/game-icons/crowned-skull';
import DeathSkull from '~icons/game-icons/death-skull';
import Fist from '~icons/game-icons/fist';
import Flame from '~icons/game-icons/flame';
import NinjaHead from '~icons/game-icons/ninja-head';
import Person from '~icons/game-icons/person';
import Prayer from '~icons/game-icons/prayer';
import ShintoShrine from '~icons/game-icons/shinto-shrine';
import StarShuriken from '~icons/game-icons/star-shuriken';
import type { Icon } from '../../../ui/kit/icon.ts';
import type { Look } from './look.ts';

const MARKS: Record<Look, Icon> = {
  Starter: Fist,
  Ally: Person,
  Enemy: DeathSkull,
  Equipment: StarShuriken,
  Technique: Flame,
  Location: ShintoShrine,
  Character: NinjaHead,
  Archenemy: CrownedSkull,
  'Hand Sign': Prayer,
  Weakness: BrokenBone,
};

/** Tells types apart without colour. It is 1em square, in the text's colour, and silent to screen readers. */
export function TypeMark({ type, ...rest }: { type: Look } & Omit<SVGProps<SVGSVGElement>, 'type'>): ReactNode {
  const Mark = MARKS[type];
  return <Mark aria-hidden {...rest} />;
}
