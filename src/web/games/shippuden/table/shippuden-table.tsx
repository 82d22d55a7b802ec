import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { Seat } from '../../../../core/rules.ts';
import { cardOf } from '../../../../games/shippuden/cards/box.ts';
import { clockwise } from '../../../../games/shippuden/public/queries.ts';
import type { Shippuden } from '../../../../games/shippuden/types.ts';
import { logLine } from '../../../../games/shippuden/wording/log.ts';
import { type Phrase, phrase, plain } from '../../../../games/shippuden/wording/phrase.ts';
import { anyoneLine, promptLine, waitingLine, wasteLine } from '../../../../games/shippuden/wording/prompts.ts';
import { reasonText } from '../../../../games/shippuden/wording/reasons.ts';
import { Cover } from '../../../play/table/cover.tsx';
import { EndScreen } from '../../../play/table/end-screen.tsx';
import { GameMenu } from '../../../play/table/game-menu.tsx';
import { Notices } from '../../../play/table/notices.tsx';
import { GamePrompt, HurryButton } from '../../../play/table/prompt-line.tsx';
import { Remarks } from '../../../play/table/remarks.tsx';
import { sharedConnection } from '../../../play/table/shared-connection.ts';
import { SittingContext } from '../../../play/table/sitting-context.ts';
import type { TableProps } from '../../../play/table/table-props.ts';
import { useKeyboard } from '../../../play/table/use-keyboard.ts';
import { type Sitting, useSitting } from '../../../play/table/use-sitting.ts';
import { Answers } from './answers.tsx';
import { paceFor } from './pace.ts';
import { CharacterChoice, Dock, Tray } from './questions.tsx';
import type { Controls, Scene } from './scene.ts';
import { ScoreSheet } from './score-sheet.tsx';
import { Screen } from './screen.tsx';
import { useControls } from './use-controls.ts';
import { useStory } from './use-story.ts';
import { Words } from './words.tsx';

type Props = TableProps<Shippuden>;

function question(controls: Controls, { view, names, teller }: Scene, people: Seat[]): Phrase {
  const { prompt, anyone, outside, confirming, options } = controls;
  if (anyone && 'cause' in prompt) return anyoneLine(cardOf(view, prompt.cause));
  if (outside) return ['The next card you play stays out of your Chakra Points.'];
  const asked = (confirming && wasteLine(options, teller)) || promptLine(controls, teller);
  return people.length > 1 ? phrase`${names[view.decider] ?? ''} – ${asked}` : asked;
}

/** A bot's next move is a moment away, and a line that flickered to "Waiting" could not be read. */
function isWaiting({ shown: { beats, seats, status, remark } }: Sitting<Shippuden>): boolean {
  const isPerson = (seat: Seat): boolean =>
    seats[seat]?.bot === undefined && !status.standIns.some((standIn) => standIn.seat === seat);
  return beats.length === 0 && (remark?.type === 'fault' || (!status.decision && status.waitingOn.some(isPerson)));
}

function narration(sitting: Sitting<Shippuden>, { view, names, teller, lines }: Scene): Phrase {
  const { awaited } = sitting;
  if (awaited !== undefined) return phrase`Pass the device to ${names[awaited] ?? ''}.`;
  const latest = lines.at(-1);
  return latest && !isWaiting(sitting) ? logLine(latest, teller) : waitingLine(view, teller);
}

function Seated({ sitting }: { sitting: Sitting<Shippuden> }): ReactNode {
  const { table, shown, people, voice, facing, covered, awaited, takeDevice } = sitting;
  const { seats, log, beats, status, view, remark } = shown;
  const [beat] = beats;
  const story = useStory(seats, voice, view, log);
  const controls = useControls(shown, people);
  const outcome = beat ? undefined : status.outcome;
  const step = JSON.stringify([shown.question, covered, beat !== undefined, controls?.confirming, controls?.outside]);
  useKeyboard(beat && !controls ? undefined : step, () => controls?.setMode(undefined));
  // Characters are chosen before anyone has a card to hide.
  useEffect(() => {
    if (awaited !== undefined && view.phase === 'characters') takeDevice(awaited);
  });

  const nextPerson =
    clockwise(view, view.turn.seat).find((seat) => people.includes(seat)) ?? table.localSeats[0] ?? view.turn.seat;
  const openSeat = controls && !controls.anyone ? status.view.decider : nextPerson;
  const near = view.options.openHands || table.localSeats.length === 0 ? openSeat : (awaited ?? facing);
  const scene: Scene = { ...story, view, near, event: beat?.event, controls };
  const actions = controls ? (
    <Answers controls={controls} wasteful={wasteLine(controls.options, story.teller) !== undefined} />
  ) : (
    beat && <HurryButton onHurry={shown.skip} />
  );
  const prompt = (
    <GamePrompt mood={controls ? 'yours' : isWaiting(sitting) ? 'waiting' : 'telling'} actions={actions}>
      <Words
        phrase={controls ? question(controls, scene, people) : narration(sitting, scene)}
        explained={controls !== undefined}
      />
    </GamePrompt>
  );
  // With open hands nobody holds the device, so a concession is that of whoever is being asked.
  const conceder = view.options.openHands && table.localSeats.length > 1 ? controls && status.view.decider : facing;
  const choosing = controls?.prompt.kind === 'character' && (
    <CharacterChoice controls={controls} title={plain(question(controls, scene, people)).replace(/\.$/, '')} />
  );
  const ending = outcome && (
    <EndScreen outcome={outcome}>
      <ScoreSheet outcome={outcome} />
    </EndScreen>
  );
  return (
    <Screen
      scene={scene}
      notices={<Notices />}
      menu={<GameMenu game="shippuden" conceder={conceder} />}
      prompt={prompt}
      dock={covered && !view.options.openHands ? <Cover /> : <Dock />}
      wide={choosing || ending}
    >
      {controls && <Tray controls={controls} />}
      {remark && <Remarks remark={remark} explain={reasonText} />}
    </Screen>
  );
}

function Sat({ sharing, ...props }: Props & { sharing: boolean }): ReactNode {
  const { connect, localSeats } = props;
  const pace = useMemo(() => paceFor(localSeats), [localSeats]);
  const asOne = useMemo(
    () => ({
      connect: () => sharedConnection(new Map(localSeats.map((seat) => [seat, connect(seat)]))),
      localSeats: localSeats.slice(0, 1),
    }),
    [connect, localSeats],
  );
  const sitting = useSitting(props, pace, sharing ? asOne : props);
  return <SittingContext value={sitting}>{sitting && <Seated sitting={sitting} />}</SittingContext>;
}

export function ShippudenTable(props: Props): ReactNode {
  const { connect, localSeats } = props;
  // Whether several people share one view depends on the options, which only the host can tell.
  const [sharing, setSharing] = useState(localSeats.length > 1 && !props.judging ? undefined : false);
  useEffect(() => {
    if (sharing !== undefined) return;
    return connect('spectator').subscribe((message) => {
      if (message.type === 'sync') setSharing(message.status.view.options.openHands);
    });
  }, [connect, sharing]);
  return sharing !== undefined && <Sat {...props} sharing={sharing} />;
}
