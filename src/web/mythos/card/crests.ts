import BassetHoundHead from '~icons/game-icons/basset-hound-head';
import BrassKnuckles from '~icons/game-icons/brass-knuckles';
import BugleCall from '~icons/game-icons/bugle-call';
import Butterfly from '~icons/game-icons/butterfly';
import CheckedShield from '~icons/game-icons/checked-shield';
import Dango from '~icons/game-icons/dango';
import Dolphin from '~icons/game-icons/dolphin';
import DualityMask from '~icons/game-icons/duality-mask';
import Flute from '~icons/game-icons/flute';
import FoxHead from '~icons/game-icons/fox-head';
import Frog from '~icons/game-icons/frog';
import FrogFoot from '~icons/game-icons/frog-foot';
import FrogPrince from '~icons/game-icons/frog-prince';
import GoldNuggets from '~icons/game-icons/gold-nuggets';
import GraspingSlug from '~icons/game-icons/grasping-slug';
import HandBandage from '~icons/game-icons/hand-bandage';
import HandheldFan from '~icons/game-icons/handheld-fan';
import HawkEmblem from '~icons/game-icons/hawk-emblem';
import HighKick from '~icons/game-icons/high-kick';
import HoodedAssassin from '~icons/game-icons/hooded-assassin';
import Hound from '~icons/game-icons/hound';
import InkSwirl from '~icons/game-icons/ink-swirl';
import Katana from '~icons/game-icons/katana';
import Kusarigama from '~icons/game-icons/kusarigama';
import LongLeggedSpider from '~icons/game-icons/long-legged-spider';
import Machete from '~icons/game-icons/machete';
import Medicines from '~icons/game-icons/medicines';
import Meditation from '~icons/game-icons/meditation';
import MummyHead from '~icons/game-icons/mummy-head';
import NinjaHead from '~icons/game-icons/ninja-head';
import Ogre from '~icons/game-icons/ogre';
import Pig from '~icons/game-icons/pig';
import Puppet from '~icons/game-icons/puppet';
import RaccoonHead from '~icons/game-icons/raccoon-head';
import Raven from '~icons/game-icons/raven';
import ReturnArrow from '~icons/game-icons/return-arrow';
import Ribcage from '~icons/game-icons/ribcage';
import RingingBell from '~icons/game-icons/ringing-bell';
import RockGolem from '~icons/game-icons/rock-golem';
import RollingDices from '~icons/game-icons/rolling-dices';
import Rose from '~icons/game-icons/rose';
import RunningNinja from '~icons/game-icons/running-ninja';
import Sandstorm from '~icons/game-icons/sandstorm';
import ScarabBeetle from '~icons/game-icons/scarab-beetle';
import ScrollQuill from '~icons/game-icons/scroll-quill';
import SeaSerpent from '~icons/game-icons/sea-serpent';
import SewingNeedle from '~icons/game-icons/sewing-needle';
import ShakingHands from '~icons/game-icons/shaking-hands';
import SharkJaws from '~icons/game-icons/shark-jaws';
import SittingDog from '~icons/game-icons/sitting-dog';
import SmokingPipe from '~icons/game-icons/smoking-pipe';
import Snake from '~icons/game-icons/snake';
import Snowflake2 from '~icons/game-icons/snowflake-2';
import SonicBoom from '~icons/game-icons/sonic-boom';
import Spectacles from '~icons/game-icons/spectacles';
import SpiderWeb from '~icons/game-icons/spider-web';
import Spy from '~icons/game-icons/spy';
import StagHead from '~icons/game-icons/stag-head';
import Sunflower from '~icons/game-icons/sunflower';
import Sunglasses from '~icons/game-icons/sunglasses';
import TempleGate from '~icons/game-icons/temple-gate';
import TiedScroll from '~icons/game-icons/tied-scroll';
import ToadTeeth from '~icons/game-icons/toad-teeth';
import Turtle from '~icons/game-icons/turtle';
import TwirlyFlower from '~icons/game-icons/twirly-flower';
import TwoShadows from '~icons/game-icons/two-shadows';
import VineFlower from '~icons/game-icons/vine-flower';
import WindSlap from '~icons/game-icons/wind-slap';
import WolfHowl from '~icons/game-icons/wolf-howl';
import WolfTrap from '~icons/game-icons/wolf-trap';
import YinYang from '~icons/game-icons/yin-yang';
import type { Icon } from '../../design/icon.ts';

/** By card name: every version of a Character bears the same crest. */
export const CRESTS: Record<string, Icon> = {
  'Hiruzen Sarutobi': SmokingPipe,
  Tsunade: RollingDices,
  Shizune: Medicines,
  Jiraiya: TiedScroll,
  'Naruto Uzumaki': InkSwirl,
  'Sakura Haruno': TwirlyFlower,
  'Sasuke Uchiha': HawkEmblem,
  'Kakashi Hatake': NinjaHead,
  'Choji Akimichi': Butterfly,
  'Ino Yamanaka': Rose,
  'Shikamaru Nara': StagHead,
  'Asuma Sarutobi': BrassKnuckles,
  'Kiba Inuzuka': WolfHowl,
  Akamaru: SittingDog,
  'Hinata Hyuga': Sunflower,
  'Shino Aburame': ScarabBeetle,
  'Kurenai Yuhi': VineFlower,
  'Neji Hyuga': YinYang,
  'Rock Lee': HighKick,
  Tenten: Kusarigama,
  'Might Guy': Turtle,
  'Anko Mitarashi': Dango,
  Ebisu: Sunglasses,
  'Iruka Umino': Dolphin,
  'Hayate Gekko': Katana,
  'Genma Shiranui': SewingNeedle,
  Orochimaru: Snake,
  'Kabuto Yakushi': Spectacles,
  Kimimaro: Ribcage,
  Jirobo: RockGolem,
  Kidomaru: SpiderWeb,
  Sakon: DualityMask,
  Ukon: TwoShadows,
  Tayuya: Flute,
  'Rage Ogres': Ogre,
  Rashomon: TempleGate,
  'Dosu Kinuta': MummyHead,
  'Zaku Abumi': SonicBoom,
  'Kin Tsuchi': RingingBell,
  Gaara: Sandstorm,
  'One-Tail': RaccoonHead,
  Kankuro: Puppet,
  Temari: HandheldFan,
  Baki: WindSlap,
  Rasa: GoldNuggets,
  Yashamaru: HandBandage,
  'Zabuza Momochi': Machete,
  Haku: Snowflake2,
  'Itachi Uchiha': Raven,
  'Kisame Hoshigaki': SharkJaws,
  Gamabunta: FrogPrince,
  Gamahiro: ToadTeeth,
  Gamakichi: Frog,
  Gamatatsu: FrogFoot,
  Katsuyu: GraspingSlug,
  Pakkun: BassetHoundHead,
  'Ninja Hound Corps': Hound,
  Tonton: Pig,
  Manda: SeaSerpent,
  'Giant Spider': LongLeggedSpider,
  'Nine-Tailed Fox': FoxHead,
  'Call for Support': BugleCall,
  'Chunin Exam': ScrollQuill,
  'Find the Traitor': Spy,
  Assassination: HoodedAssassin,
  'Bring It Back': ReturnArrow,
  'Rescue a Friend': ShakingHands,
  'I Have to Go': RunningNinja,
  'Set a Trap': WolfTrap,
  'Protect the Leader': CheckedShield,
  'Chakra Training': Meditation,
};
