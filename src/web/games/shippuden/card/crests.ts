import Backup from '~icons/game-icons/backup';
import BallGlow from '~icons/game-icons/ball-glow';
import Bandaged from '~icons/game-icons/bandaged';
import Bandana from '~icons/game-icons/bandana';
import BlackBook from '~icons/game-icons/black-book';
import BrassKnuckles from '~icons/game-icons/brass-knuckles';
import BrokenBone from '~icons/game-icons/broken-bone';
import BurningEye from '~icons/game-icons/burning-eye';
import Butterfly from '~icons/game-icons/butterfly';
import CarnivorousPlant from '~icons/game-icons/carnivorous-plant';
import CaveEntrance from '~icons/game-icons/cave-entrance';
import ConcentrationOrb from '~icons/game-icons/concentration-orb';
import ConcentricCrescents from '~icons/game-icons/concentric-crescents';
import CrackedShield from '~icons/game-icons/cracked-shield';
import CrossedSwords from '~icons/game-icons/crossed-swords';
import CurledLeaf from '~icons/game-icons/curled-leaf';
import DeadWood from '~icons/game-icons/dead-wood';
import DeerHead from '~icons/game-icons/deer-head';
import Desert from '~icons/game-icons/desert';
import Dolphin from '~icons/game-icons/dolphin';
import Dove from '~icons/game-icons/dove';
import FireBomb from '~icons/game-icons/fire-bomb';
import FlyingShuriken from '~icons/game-icons/flying-shuriken';
import FocusedLightning from '~icons/game-icons/focused-lightning';
import FoxHead from '~icons/game-icons/fox-head';
import Frog from '~icons/game-icons/frog';
import FrozenOrb from '~icons/game-icons/frozen-orb';
import GasMask from '~icons/game-icons/gas-mask';
import GraspingSlug from '~icons/game-icons/grasping-slug';
import HandheldFan from '~icons/game-icons/handheld-fan';
import HeartOrgan from '~icons/game-icons/heart-organ';
import HighKick from '~icons/game-icons/high-kick';
import HolyOak from '~icons/game-icons/holy-oak';
import Hydra from '~icons/game-icons/hydra';
import Katana from '~icons/game-icons/katana';
import LightningFrequency from '~icons/game-icons/lightning-frequency';
import Lion from '~icons/game-icons/lion';
import Log from '~icons/game-icons/log';
import LotusFlower from '~icons/game-icons/lotus-flower';
import MeatCleaver from '~icons/game-icons/meat-cleaver';
import MechaHead from '~icons/game-icons/mecha-head';
import MedicinePills from '~icons/game-icons/medicine-pills';
import Meditation from '~icons/game-icons/meditation';
import MeteorImpact from '~icons/game-icons/meteor-impact';
import Monkey from '~icons/game-icons/monkey';
import MonsterGrasp from '~icons/game-icons/monster-grasp';
import Mountains from '~icons/game-icons/mountains';
import MuscleUp from '~icons/game-icons/muscle-up';
import Noodles from '~icons/game-icons/noodles';
import Nunchaku from '~icons/game-icons/nunchaku';
import Octopus from '~icons/game-icons/octopus';
import Oni from '~icons/game-icons/oni';
import PaintBrush from '~icons/game-icons/paint-brush';
import PaperCrane from '~icons/game-icons/paper-crane';
import Pig from '~icons/game-icons/pig';
import Prayer from '~icons/game-icons/prayer';
import PsychicWaves from '~icons/game-icons/psychic-waves';
import Punch from '~icons/game-icons/punch';
import Puppet from '~icons/game-icons/puppet';
import Raven from '~icons/game-icons/raven';
import Ribcage from '~icons/game-icons/ribcage';
import Sandstorm from '~icons/game-icons/sandstorm';
import ScarabBeetle from '~icons/game-icons/scarab-beetle';
import Scythe from '~icons/game-icons/scythe';
import SeaSerpent from '~icons/game-icons/sea-serpent';
import SemiClosedEye from '~icons/game-icons/semi-closed-eye';
import SewingNeedle from '~icons/game-icons/sewing-needle';
import ShadowFollower from '~icons/game-icons/shadow-follower';
import SharkFin from '~icons/game-icons/shark-fin';
import SharkJaws from '~icons/game-icons/shark-jaws';
import SittingDog from '~icons/game-icons/sitting-dog';
import SmokeBomb from '~icons/game-icons/smoke-bomb';
import Snake from '~icons/game-icons/snake';
import SoundWaves from '~icons/game-icons/sound-waves';
import Spectacles from '~icons/game-icons/spectacles';
import Spectre from '~icons/game-icons/spectre';
import SunkenEye from '~icons/game-icons/sunken-eye';
import ThrownDaggers from '~icons/game-icons/thrown-daggers';
import TiedScroll from '~icons/game-icons/tied-scroll';
import Turtle from '~icons/game-icons/turtle';
import TwoCoins from '~icons/game-icons/two-coins';
import Vortex from '~icons/game-icons/vortex';
import WaterSplash from '~icons/game-icons/water-splash';
import Whirlwind from '~icons/game-icons/whirlwind';
import WhiteBook from '~icons/game-icons/white-book';
import WolfHead from '~icons/game-icons/wolf-head';
import YinYang from '~icons/game-icons/yin-yang';
import type { Icon } from '../../../ui/kit/icon.ts';

/** By card id. A pack's card that replaces one of these keeps its crest. */
export const CRESTS = new Map<string, Icon>([
  ['character-naruto', FoxHead],
  ['character-jiraiya', Frog],
  ['character-kakashi', WolfHead],
  ['character-sakura', LotusFlower],
  ['character-hinata', SemiClosedEye],
  ['character-shikamaru', DeerHead],
  ['character-killer-bee', Octopus],
  ['character-minato', LightningFrequency],
  ['character-mecha-naruto', MechaHead],
  ['punch', Punch],
  ['vulnerability', CrackedShield],
  ['kick', HighKick],
  ['hand-sign', Prayer],
  ['weakness', BrokenBone],
  ['konohamaru', Monkey],
  ['iruka', Dolphin],
  ['shizune', Pig],
  ['kiba', SittingDog],
  ['tenten', CrossedSwords],
  ['ino', PsychicWaves],
  ['shino', ScarabBeetle],
  ['choji', Butterfly],
  ['neji', YinYang],
  ['rock-lee', Nunchaku],
  ['sai', PaintBrush],
  ['hinata', SunkenEye],
  ['gaara', Sandstorm],
  ['yamato', DeadWood],
  ['might-guy', Turtle],
  ['kakashi', WhiteBook],
  ['tsunade', GraspingSlug],
  ['raikage', MuscleUp],
  ['hashirama', HolyOak],
  ['white-zetsu', CarnivorousPlant],
  ['sound-ninja', SoundWaves],
  ['gakido', Vortex],
  ['karin', Spectacles],
  ['suigetsu', WaterSplash],
  ['jugo', MonsterGrasp],
  ['zabuza', MeatCleaver],
  ['haku', FrozenOrb],
  ['jigokudo', Oni],
  ['chikushodo', Hydra],
  ['dark-naruto', ShadowFollower],
  ['hanzo', GasMask],
  ['ningendo', Spectre],
  ['kimimaro', Ribcage],
  ['kinkaku-and-ginkaku', TwoCoins],
  ['danzo', Bandaged],
  ['tendo', MeteorImpact],
  ['kunai', ThrownDaggers],
  ['smoke-bomb', SmokeBomb],
  ['paper-bomb', FireBomb],
  ['food-pills', MedicinePills],
  ['windmill-shuriken', FlyingShuriken],
  ['shark-skin', SharkJaws],
  ['chakra-blades', BrassKnuckles],
  ['bingo-book', BlackBook],
  ['summoning-scroll', TiedScroll],
  ['giant-fan', HandheldFan],
  ['forehead-protector', Bandana],
  ['substitution', Log],
  ['shadow-stitching', SewingNeedle],
  ['shadow-clone', Backup],
  ['twin-lion-fists', Lion],
  ['chidori', FocusedLightning],
  ['rasengan', BallGlow],
  ['amaterasu', BurningEye],
  ['rasenshuriken', Whirlwind],
  ['sage-mode', Meditation],
  ['hidden-leaf-village', CurledLeaf],
  ['akatsuki-hideout', CaveEntrance],
  ['mount-myoboku', Mountains],
  ['hidden-sand-village', Desert],
  ['ichiraku-ramen', Noodles],
  ['orochimaru', Snake],
  ['sasori', Puppet],
  ['deidara', Dove],
  ['hidan', Scythe],
  ['kakuzu', HeartOrgan],
  ['kisame', SharkFin],
  ['nagato', ConcentrationOrb],
  ['itachi', Raven],
  ['sasuke', Katana],
  ['kabuto', SeaSerpent],
  ['konan', PaperCrane],
  ['tobi', ConcentricCrescents],
]);
