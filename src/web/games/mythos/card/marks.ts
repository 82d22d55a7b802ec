import Ant from '~icons/game-icons/ant';
import BatWing from '~icons/game-icons/bat-wing';
import Biceps from '~icons/game-icons/biceps';
import BowArrow from '~icons/game-icons/bow-arrow';
import Brain from '~icons/game-icons/brain';
import BreakingChain from '~icons/game-icons/breaking-chain';
import BrightExplosion from '~icons/game-icons/bright-explosion';
import BrokenHeart from '~icons/game-icons/broken-heart';
import Bullseye from '~icons/game-icons/bullseye';
import CarnivoreMouth from '~icons/game-icons/carnivore-mouth';
import ChessKnight from '~icons/game-icons/chess-knight';
import ChickenLeg from '~icons/game-icons/chicken-leg';
import ChiliPepper from '~icons/game-icons/chili-pepper';
import ClawSlashes from '~icons/game-icons/claw-slashes';
import ClockwiseRotation from '~icons/game-icons/clockwise-rotation';
import Coffin from '~icons/game-icons/coffin';
import CrossedBones from '~icons/game-icons/crossed-bones';
import CrossedChains from '~icons/game-icons/crossed-chains';
import CrossedSwords from '~icons/game-icons/crossed-swords';
import CursedStar from '~icons/game-icons/cursed-star';
import DarkSquad from '~icons/game-icons/dark-squad';
import DeadWood from '~icons/game-icons/dead-wood';
import DominoMask from '~icons/game-icons/domino-mask';
import DoubleDragon from '~icons/game-icons/double-dragon';
import EnergySword from '~icons/game-icons/energy-sword';
import EvilEyes from '~icons/game-icons/evil-eyes';
import ExecutionerHood from '~icons/game-icons/executioner-hood';
import Expand from '~icons/game-icons/expand';
import Eyeball from '~icons/game-icons/eyeball';
import Fangs from '~icons/game-icons/fangs';
import Feather from '~icons/game-icons/feather';
import Fist from '~icons/game-icons/fist';
import Flame from '~icons/game-icons/flame';
import FlowerEmblem from '~icons/game-icons/flower-emblem';
import FluffyCloud from '~icons/game-icons/fluffy-cloud';
import FlyingFlag from '~icons/game-icons/flying-flag';
import Fog from '~icons/game-icons/fog';
import Frog from '~icons/game-icons/frog';
import Gears from '~icons/game-icons/gears';
import HandheldFan from '~icons/game-icons/handheld-fan';
import HangingSpider from '~icons/game-icons/hanging-spider';
import HealthNormal from '~icons/game-icons/health-normal';
import HeartPlus from '~icons/game-icons/heart-plus';
import Hearts from '~icons/game-icons/hearts';
import HornedSkull from '~icons/game-icons/horned-skull';
import Hourglass from '~icons/game-icons/hourglass';
import HumanEar from '~icons/game-icons/human-ear';
import Katana from '~icons/game-icons/katana';
import KnockedOutStars from '~icons/game-icons/knocked-out-stars';
import LaurelCrown from '~icons/game-icons/laurel-crown';
import LindenLeaf from '~icons/game-icons/linden-leaf';
import Log from '~icons/game-icons/log';
import Lotus from '~icons/game-icons/lotus';
import MagicPalm from '~icons/game-icons/magic-palm';
import MagnifyingGlass from '~icons/game-icons/magnifying-glass';
import MirrorMirror from '~icons/game-icons/mirror-mirror';
import Moon from '~icons/game-icons/moon';
import MusicalNotes from '~icons/game-icons/musical-notes';
import Notebook from '~icons/game-icons/notebook';
import OpenBook from '~icons/game-icons/open-book';
import Palm from '~icons/game-icons/palm';
import PawPrint from '~icons/game-icons/paw-print';
import PowerLightning from '~icons/game-icons/power-lightning';
import Present from '~icons/game-icons/present';
import PsychicWaves from '~icons/game-icons/psychic-waves';
import Quicksand from '~icons/game-icons/quicksand';
import Regeneration from '~icons/game-icons/regeneration';
import SawClaw from '~icons/game-icons/saw-claw';
import Scythe from '~icons/game-icons/scythe';
import SemiClosedEye from '~icons/game-icons/semi-closed-eye';
import SewingString from '~icons/game-icons/sewing-string';
import ShadowFollower from '~icons/game-icons/shadow-follower';
import ShadowGrasp from '~icons/game-icons/shadow-grasp';
import SharkFin from '~icons/game-icons/shark-fin';
import Shield from '~icons/game-icons/shield';
import Shuriken from '~icons/game-icons/shuriken';
import Snake from '~icons/game-icons/snake';
import SoundWaves from '~icons/game-icons/sound-waves';
import Speaker from '~icons/game-icons/speaker';
import StoneSphere from '~icons/game-icons/stone-sphere';
import StoneWall from '~icons/game-icons/stone-wall';
import Swamp from '~icons/game-icons/swamp';
import TempleGate from '~icons/game-icons/temple-gate';
import ThreeFriends from '~icons/game-icons/three-friends';
import Tombstone from '~icons/game-icons/tombstone';
import Tornado from '~icons/game-icons/tornado';
import TripleNeedle from '~icons/game-icons/triple-needle';
import TripleYin from '~icons/game-icons/triple-yin';
import TwoCoins from '~icons/game-icons/two-coins';
import TwoShadows from '~icons/game-icons/two-shadows';
import Vortex from '~icons/game-icons/vortex';
import WaterDrop from '~icons/game-icons/water-drop';
import WaxSeal from '~icons/game-icons/wax-seal';
import WeightLiftingUp from '~icons/game-icons/weight-lifting-up';
import WindSlap from '~icons/game-icons/wind-slap';
import WolfHead from '~icons/game-icons/wolf-head';
import WolfTrap from '~icons/game-icons/wolf-trap';
import type { Icon } from '../../../ui/kit/icon.ts';

/** By card id: what tells one version from the others of its name. A name with one version needs none. */
export const MARKS: Record<string, Icon> = {
  '1-001': OpenBook,
  '1-002': Flame,
  '1-003': HealthNormal,
  '1-004': Regeneration,
  '1-005': Notebook,
  '1-006': TripleNeedle,
  '1-007': Frog,
  '1-008': Swamp,
  '1-009': LindenLeaf,
  '1-010': Log,
  '1-011': LindenLeaf,
  '1-012': MagicPalm,
  '1-013': HandheldFan,
  '1-014': SemiClosedEye,
  '1-015': OpenBook,
  '1-016': SemiClosedEye,
  '1-017': Expand,
  '1-018': StoneSphere,
  '1-019': LindenLeaf,
  '1-020': Brain,
  '1-021': LindenLeaf,
  '1-022': ShadowFollower,
  '1-023': OpenBook,
  '1-024': EnergySword,
  '1-025': LindenLeaf,
  '1-026': PawPrint,
  '1-027': PawPrint,
  '1-028': TwoShadows,
  '1-029': WolfHead,
  '1-030': Palm,
  '1-031': Eyeball,
  '1-032': Ant,
  '1-033': TwoShadows,
  '1-034': OpenBook,
  '1-035': DeadWood,
  '1-036': Palm,
  '1-037': ClockwiseRotation,
  '1-038': WeightLiftingUp,
  '1-039': Lotus,
  '1-040': LindenLeaf,
  '1-041': CrossedSwords,
  '1-042': OpenBook,
  '1-043': Fist,
  '1-044': Notebook,
  '1-045': Snake,
  '1-046': OpenBook,
  '1-047': OpenBook,
  '1-048': Moon,
  '1-049': Shield,
  '1-050': DominoMask,
  '1-051': Log,
  '1-052': DominoMask,
  '1-053': HealthNormal,
  '1-054': Feather,
  '1-055': FlowerEmblem,
  '1-056': CrossedBones,
  '1-057': CursedStar,
  '1-058': StoneWall,
  '1-059': CursedStar,
  '1-060': HangingSpider,
  '1-061': CursedStar,
  '1-062': WaxSeal,
  '1-063': DarkSquad,
  '1-064': CursedStar,
  '1-065': MusicalNotes,
  '1-068': HumanEar,
  '1-069': Speaker,
  '1-070': Biceps,
  '1-071': SoundWaves,
  '1-072': Shuriken,
  '1-073': TwoShadows,
  '1-074': Hourglass,
  '1-075': Shield,
  '1-076': ClawSlashes,
  '1-077': SewingString,
  '1-078': Gears,
  '1-079': Shuriken,
  '1-080': Tornado,
  '1-081': Notebook,
  '1-082': EnergySword,
  '1-083': LaurelCrown,
  '1-084': Hearts,
  '1-085': BrightExplosion,
  '1-086': ExecutionerHood,
  '1-087': WaterDrop,
  '1-088': WaterDrop,
  '1-089': MirrorMirror,
  '1-090': FluffyCloud,
  '1-091': SemiClosedEye,
  '1-092': Fog,
  '1-093': SharkFin,
  '1-094': Katana,
  '1-098': HealthNormal,
  '1-100': PawPrint,
  '1-102': Fangs,
  '1-104': LaurelCrown,
  '1-105': MagicPalm,
  '1-106': WaxSeal,
  '1-107': PowerLightning,
  '1-108': ClawSlashes,
  '1-109': HealthNormal,
  '1-110': PsychicWaves,
  '1-111': ShadowGrasp,
  '1-112': ChiliPepper,
  '1-113': Tornado,
  '1-114': Shield,
  '1-115': Shield,
  '1-116': TripleYin,
  '1-117': KnockedOutStars,
  '1-118': DoubleDragon,
  '1-119': SawClaw,
  '1-120': Coffin,
  '1-121': Scythe,
  '1-122': Palm,
  '1-123': CursedStar,
  '1-124': BowArrow,
  '1-125': CrossedChains,
  '1-126': EvilEyes,
  '1-127': Fist,
  '1-128': Flame,
  '1-129': CrossedChains,
  '1-130': Fangs,
  '1-131': Flame,
  '1-132': CarnivoreMouth,
  '1-133': Vortex,
  '1-134': BrightExplosion,
  '1-135': HeartPlus,
  '1-136': CursedStar,
  '1-137': PowerLightning,
  '1-138': Coffin,
  '1-139': Tombstone,
  '1-140': Moon,
  '1-141': CrossedSwords,
  '1-142': CrossedSwords,
  '1-143': Bullseye,
  '1-144': Vortex,
  '1-145': ThreeFriends,
  '1-146': ThreeFriends,
  '1-147': ThreeFriends,
  '1-148': ThreeFriends,
  '2-001': LindenLeaf,
  '2-002': TwoCoins,
  '2-003': OpenBook,
  '2-004': MagnifyingGlass,
  '2-005': TwoShadows,
  '2-006': BreakingChain,
  '2-007': Fist,
  '2-008': Hearts,
  '2-009': ChickenLeg,
  '2-010': LaurelCrown,
  '2-011': MagnifyingGlass,
  '2-012': ThreeFriends,
  '2-013': Fist,
  '2-014': Bullseye,
  '2-015': Hearts,
  '2-016': WaterDrop,
  '2-017': Eyeball,
  '2-018': ThreeFriends,
  '2-019': BreakingChain,
  '2-020': Biceps,
  '2-021': Bullseye,
  '2-022': Shuriken,
  '2-023': WeightLiftingUp,
  '2-024': ThreeFriends,
  '2-025': DominoMask,
  '2-026': Shuriken,
  '2-027': FlyingFlag,
  '2-028': MagnifyingGlass,
  '2-029': Brain,
  '2-030': WolfTrap,
  '2-031': LaurelCrown,
  '2-032': TempleGate,
  '2-033': HornedSkull,
  '2-034': TempleGate,
  '2-035': HornedSkull,
  '2-036': TempleGate,
  '2-037': HornedSkull,
  '2-038': HornedSkull,
  '2-039': TempleGate,
  '2-040': HornedSkull,
  '2-041': MusicalNotes,
  '2-042': EvilEyes,
  '2-043': BrokenHeart,
  '2-044': TripleNeedle,
  '2-045': SoundWaves,
  '2-046': ChessKnight,
  '2-047': EvilEyes,
  '2-048': Present,
  '2-049': WindSlap,
  '2-050': DominoMask,
  '2-051': BrokenHeart,
  '2-052': DominoMask,
  '2-053': Scythe,
  '2-054': Feather,
  '2-055': Fist,
  '2-059': Fangs,
  '2-077': Tombstone,
  '2-078': Quicksand,
  '2-111': HeartPlus,
  '2-112': Eyeball,
  '2-113': Fog,
  '2-114': EvilEyes,
  '2-115': Flame,
  '2-116': Flame,
  '2-117': Coffin,
  '2-118': ChessKnight,
  '2-119': Eyeball,
  '2-120': Fangs,
  '2-121': Fist,
  '2-123': CrossedSwords,
  '2-124': CrossedSwords,
  '2-125': Moon,
  '2-126': EvilEyes,
  '2-127': Fangs,
  '2-128': Fist,
  '2-130': Flame,
  '2-133': CrossedSwords,
  '2-134': FlowerEmblem,
  '2-135': Shield,
  '2-136': Fog,
  '2-137': EvilEyes,
  '2-138': CrossedSwords,
  '2-139': Hourglass,
  '2-140': Hearts,
  '2-141': TripleYin,
  '2-142': TripleYin,
  '2-143': TripleYin,
  '2-144': TripleYin,
  '2-145': TripleYin,
  '2-146': TripleYin,
  '2-147': Flame,
  '2-148': BatWing,
  '2-149': Shield,
  '2-150': CrossedSwords,
};
