import Abacus from '~icons/game-icons/abacus';
import Anvil from '~icons/game-icons/anvil';
import ArchBridge from '~icons/game-icons/arch-bridge';
import AsianLantern from '~icons/game-icons/asian-lantern';
import BarbedWire from '~icons/game-icons/barbed-wire';
import BassetHoundHead from '~icons/game-icons/basset-hound-head';
import BigWave from '~icons/game-icons/big-wave';
import BlackKnightHelm from '~icons/game-icons/black-knight-helm';
import Blacksmith from '~icons/game-icons/blacksmith';
import Bo from '~icons/game-icons/bo';
import BookCover from '~icons/game-icons/book-cover';
import BrassKnuckles from '~icons/game-icons/brass-knuckles';
import BubblingFlask from '~icons/game-icons/bubbling-flask';
import BugleCall from '~icons/game-icons/bugle-call';
import Bull from '~icons/game-icons/bull';
import Butterfly from '~icons/game-icons/butterfly';
import CardPick from '~icons/game-icons/card-pick';
import CargoShip from '~icons/game-icons/cargo-ship';
import CheckedShield from '~icons/game-icons/checked-shield';
import ChefToque from '~icons/game-icons/chef-toque';
import Coliseum from '~icons/game-icons/coliseum';
import CookingPot from '~icons/game-icons/cooking-pot';
import CrocSword from '~icons/game-icons/croc-sword';
import Dango from '~icons/game-icons/dango';
import DarkSquad from '~icons/game-icons/dark-squad';
import DervishSwords from '~icons/game-icons/dervish-swords';
import Dolphin from '~icons/game-icons/dolphin';
import DragonHead from '~icons/game-icons/dragon-head';
import DualityMask from '~icons/game-icons/duality-mask';
import Dynamite from '~icons/game-icons/dynamite';
import EvilTree from '~icons/game-icons/evil-tree';
import Fireball from '~icons/game-icons/fireball';
import Flail from '~icons/game-icons/flail';
import FlashGrenade from '~icons/game-icons/flash-grenade';
import Flute from '~icons/game-icons/flute';
import FoxHead from '~icons/game-icons/fox-head';
import Frog from '~icons/game-icons/frog';
import FrogFoot from '~icons/game-icons/frog-foot';
import FrogPrince from '~icons/game-icons/frog-prince';
import GoldNuggets from '~icons/game-icons/gold-nuggets';
import GraspingSlug from '~icons/game-icons/grasping-slug';
import GrimReaper from '~icons/game-icons/grim-reaper';
import HandBandage from '~icons/game-icons/hand-bandage';
import HandheldFan from '~icons/game-icons/handheld-fan';
import HawkEmblem from '~icons/game-icons/hawk-emblem';
import HeadbandKnot from '~icons/game-icons/headband-knot';
import Hidden from '~icons/game-icons/hidden';
import HighKick from '~icons/game-icons/high-kick';
import HillConquest from '~icons/game-icons/hill-conquest';
import HoodedAssassin from '~icons/game-icons/hooded-assassin';
import HorseHead from '~icons/game-icons/horse-head';
import HotMeal from '~icons/game-icons/hot-meal';
import Hound from '~icons/game-icons/hound';
import Hourglass from '~icons/game-icons/hourglass';
import Hydra from '~icons/game-icons/hydra';
import Imprisoned from '~icons/game-icons/imprisoned';
import InkSwirl from '~icons/game-icons/ink-swirl';
import Katana from '~icons/game-icons/katana';
import Kusarigama from '~icons/game-icons/kusarigama';
import LightningTrio from '~icons/game-icons/lightning-trio';
import LindenLeaf from '~icons/game-icons/linden-leaf';
import LongLeggedSpider from '~icons/game-icons/long-legged-spider';
import Machete from '~icons/game-icons/machete';
import Medicines from '~icons/game-icons/medicines';
import Meditation from '~icons/game-icons/meditation';
import Moai from '~icons/game-icons/moai';
import Monkey from '~icons/game-icons/monkey';
import Mountains from '~icons/game-icons/mountains';
import MummyHead from '~icons/game-icons/mummy-head';
import MusicalNotes from '~icons/game-icons/musical-notes';
import NinjaHead from '~icons/game-icons/ninja-head';
import Noodles from '~icons/game-icons/noodles';
import Oak from '~icons/game-icons/oak';
import Ogre from '~icons/game-icons/ogre';
import Pig from '~icons/game-icons/pig';
import Pill from '~icons/game-icons/pill';
import PoisonBottle from '~icons/game-icons/poison-bottle';
import Puppet from '~icons/game-icons/puppet';
import Quicksand from '~icons/game-icons/quicksand';
import RaccoonHead from '~icons/game-icons/raccoon-head';
import Raining from '~icons/game-icons/raining';
import RallyTheTroops from '~icons/game-icons/rally-the-troops';
import Rank3 from '~icons/game-icons/rank-3';
import Raven from '~icons/game-icons/raven';
import ReturnArrow from '~icons/game-icons/return-arrow';
import Ribcage from '~icons/game-icons/ribcage';
import RingingBell from '~icons/game-icons/ringing-bell';
import RobotGolem from '~icons/game-icons/robot-golem';
import RockGolem from '~icons/game-icons/rock-golem';
import RollingDices from '~icons/game-icons/rolling-dices';
import Rose from '~icons/game-icons/rose';
import RunningNinja from '~icons/game-icons/running-ninja';
import Sandstorm from '~icons/game-icons/sandstorm';
import ScarabBeetle from '~icons/game-icons/scarab-beetle';
import ScrollQuill from '~icons/game-icons/scroll-quill';
import ScrollUnfurled from '~icons/game-icons/scroll-unfurled';
import SeaSerpent from '~icons/game-icons/sea-serpent';
import SewingNeedle from '~icons/game-icons/sewing-needle';
import ShakingHands from '~icons/game-icons/shaking-hands';
import SharkJaws from '~icons/game-icons/shark-jaws';
import SittingDog from '~icons/game-icons/sitting-dog';
import SmokeBomb from '~icons/game-icons/smoke-bomb';
import SmokingPipe from '~icons/game-icons/smoking-pipe';
import Snake from '~icons/game-icons/snake';
import Snowflake2 from '~icons/game-icons/snowflake-2';
import SonicBoom from '~icons/game-icons/sonic-boom';
import Spectacles from '~icons/game-icons/spectacles';
import SpiderWeb from '~icons/game-icons/spider-web';
import Sprout from '~icons/game-icons/sprout';
import Spy from '~icons/game-icons/spy';
import Spyglass from '~icons/game-icons/spyglass';
import StagHead from '~icons/game-icons/stag-head';
import SteampunkGoggles from '~icons/game-icons/steampunk-goggles';
import Stiletto from '~icons/game-icons/stiletto';
import Stopwatch from '~icons/game-icons/stopwatch';
import SunCloud from '~icons/game-icons/sun-cloud';
import Sunflower from '~icons/game-icons/sunflower';
import Sunglasses from '~icons/game-icons/sunglasses';
import SwordClash from '~icons/game-icons/sword-clash';
import TempleGate from '~icons/game-icons/temple-gate';
import ThreeFriends from '~icons/game-icons/three-friends';
import ThrownKnife from '~icons/game-icons/thrown-knife';
import ThunderBlade from '~icons/game-icons/thunder-blade';
import TiedScroll from '~icons/game-icons/tied-scroll';
import TigerHead from '~icons/game-icons/tiger-head';
import ToadTeeth from '~icons/game-icons/toad-teeth';
import TripleNeedle from '~icons/game-icons/triple-needle';
import Turtle from '~icons/game-icons/turtle';
import TwirlyFlower from '~icons/game-icons/twirly-flower';
import TwoShadows from '~icons/game-icons/two-shadows';
import Umbrella from '~icons/game-icons/umbrella';
import VineFlower from '~icons/game-icons/vine-flower';
import Weight from '~icons/game-icons/weight';
import Whirlwind from '~icons/game-icons/whirlwind';
import WindSlap from '~icons/game-icons/wind-slap';
import WolfHowl from '~icons/game-icons/wolf-howl';
import WolfTrap from '~icons/game-icons/wolf-trap';
import YinYang from '~icons/game-icons/yin-yang';
import type { Icon } from '../../../ui/kit/icon.ts';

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
  'Ibiki Morino': Imprisoned,
  'Three Giant Snakes': Hydra,
  Shinigami: GrimReaper,
  'Fugaku Uchiha': Fireball,
  Mizuki: TigerHead,
  Teuchi: ChefToque,
  Konohamaru: SteampunkGoggles,
  Udon: Abacus,
  Moegi: Sprout,
  Seimei: BlackKnightHelm,
  'Aoi Rokusho': Umbrella,
  'Grandma Sansho': CookingPot,
  Shigure: Raining,
  Gozu: Bull,
  Meizu: HorseHead,
  Hoki: Anvil,
  Kujaku: DervishSwords,
  Ryugan: DragonHead,
  Suiko: Flail,
  Gato: CargoShip,
  Tazuna: ArchBridge,
  'Minato Namikaze': LightningTrio,
  'Hashirama Senju': Oak,
  'Tobirama Senju': BigWave,
  Enma: Monkey,
  Senbon: TripleNeedle,
  'Kunai Knife': ThrownKnife,
  Ramen: Noodles,
  'Curry of Life': HotMeal,
  'Flash Bomb': FlashGrenade,
  'Poison Needles': PoisonBottle,
  'Giant Fan': Whirlwind,
  'Smoke Bomb': SmokeBomb,
  Weights: Weight,
  'Make-Out Paradise Book': BookCover,
  Crow: RobotGolem,
  'Shark Skin': CrocSword,
  'Leaf Village Headband': LindenLeaf,
  'Sand Village Headband': Hourglass,
  'Sound Village Headband': MusicalNotes,
  'Rogue Ninja Headband': HeadbandKnot,
  'The Scroll of Sealing': ScrollUnfurled,
  'Heaven Scroll': SunCloud,
  'Earth Scroll': Mountains,
  'Adamantine Nyoi': Bo,
  'Blade of the Thunder God': ThunderBlade,
  'Ninja Info Cards': CardPick,
  'Snake Sword': Stiletto,
  'Food Pills': Pill,
  'Change of Mission Rank': Rank3,
  'Ramen Ichiraku': AsianLantern,
  "Demon's Island Laboratory": BubblingFlask,
  'Hokage Rocks': Moai,
  'The Forest of Death': EvilTree,
  'Exam Stadium': Coliseum,
  'Planned Reinforcements': RallyTheTroops,
  'Village of Artisans': Blacksmith,
  'New Forces': DarkSquad,
  Reconnaissance: Spyglass,
  'Honorable Duel': SwordClash,
  'High Priority Mission': Stopwatch,
  'Adverse Terrain': Quicksand,
  'Keep a Low Profile': Hidden,
  'King of the Hill': HillConquest,
  'Team Training': ThreeFriends,
  'Behind Enemy Lines': BarbedWire,
  Sabotage: Dynamite,
};
