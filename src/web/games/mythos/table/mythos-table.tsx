import type { ReactNode } from 'react';
import { counted } from '../../../../core/phrase.ts';
import { isSameChoice } from '../../../../core/same-choice.ts';
import { sideSchema } from '../../../../games/mythos/public/terms.ts';
import type { Mythos } from '../../../../games/mythos/types.ts';
import { logLine } from '../../../../games/mythos/wording/log.ts';
import { type Phrase, phrase, plain } from '../../../../games/mythos/wording/phrase.ts';
import {
  lossLine,
  promptLine,
  skippedLine,
  stagedLine,
  waitingLine,
} from '../../../../games/mythos/wording/prompts.ts';
import { reasonLine } from '../../../../games/mythos/wording/reasons.ts';
import { type Narrator, outcomeLine } from '../../../../games/outcome-words.ts';
import { Cover } from '../../../play/table/cover.tsx';
import { EndScreen } from '../../../play/table/end-screen.tsx';
import { GameMenu } from '../../../play/table/game-menu.tsx';
import { Notices } from '../../../play/table/notices.tsx';
import { GamePrompt, HurryButton } from '../../../play/table/prompt-line.tsx';
import { Remarks, Toast } from '../../../play/table/remarks.tsx';
import { Sheet } from '../../../play/table/sheet.tsx';
import { SittingContext } from '../../../play/table/sitting-context.ts';
import type { TableProps } from '../../../play/table/table-props.ts';
import { useKeyboard } from '../../../play/table/use-keyboard.ts';
import { type Sitting, useSitting } from '../../../play/table/use-sitting.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { CardRow } from './details.tsx';
import { Hand } from './hand.tsx';
import { optionsFor } from './offers.ts';
import { cardsLookedAt, mythosPace } from './pace.ts';
import { Answers, isAbstract, OptionDock, Tray } from './questions.tsx';
import { ScoreSheet } from './score-sheet.tsx';
import { Screen } from './screen.tsx';
import type { Controls } from './table-context.ts';
import { timeNotes } from './time-notes.ts';
import { useControls } from './use-controls.ts';
import { Words } from './words.tsx';

/** In a lesson, the card that was picked up is not the one being taught. */
function isOffScript({ table: { guide } }: Sitting<Mythos>, controls: Controls): boolean {
  if (!guide?.strict || guide.move === undefined || !controls.staged) return false;
  return !optionsFor(controls, controls.staged).some((choice) => isSameChoice(choice, guide.move));
}

function lineFor({ shown, awaited }: Sitting<Mythos>, controls: Controls | undefined, voice: Narrator): Phrase {
  const { beats, status, view, log } = shown;
  if (controls) {
    const { prompt, options, staged, warning } = controls;
    if (staged && warning) return lossLine(staged.card, warning.lost);
    if (options.every(({ kind }) => kind === 'decline') && prompt.kind === 'card') return skippedLine(prompt);
    if (!staged || prompt.kind === 'revealOrDefeat') return promptLine(prompt, view);
    return stagedLine(view, prompt, staged.card, staged.from === 'board', optionsFor(controls, staged).length > 0);
  }
  const latest = log.at(-1);
  if (latest && (beats.length > 0 || status.decision)) return logLine(latest, voice);
  if (status.outcome) return phrase`${outcomeLine('mythos', status.outcome, voice)}.`;
  if (awaited !== undefined) return phrase`Pass the device to ${voice.name(view.decider)}.`;
  return waitingLine(view.decider, view, voice);
}

function Seated({ sitting }: { sitting: Sitting<Mythos> }): ReactNode {
  const { shown, facing, covered, voice } = sitting;
  const { seats, log, beats, status, question, view, held, remark } = shown;
  const [beat] = beats;
  const names = seats.map(({ name }) => name);
  const { controls, cancel, skipped } = useControls(shown);
  const outcome = beat ? undefined : status.outcome;
  const step = JSON.stringify([question, covered, beats.length, controls?.staged, controls?.warning]);
  useKeyboard(beat && !held ? undefined : step, () => cancel?.());

  const near = sideSchema.parse(facing);
  const telling = beat ? 'telling' : 'waiting';
  const line =
    cancel && controls && isOffScript(sitting, controls)
      ? phrase`The coach has something else in mind. Press Cancel.`
      : lineFor(sitting, controls, voice);
  const prompt = (
    <GamePrompt
      mood={controls ? 'yours' : telling}
      actions={
        controls ? (
          <Answers controls={controls} onCancel={cancel} />
        ) : (
          beat && !held && <HurryButton onHurry={shown.skip} />
        )
      }
    >
      {controls && sitting.table.judging && `${names[near]} – `}
      <Words phrase={line} explained={controls !== undefined} />
    </GamePrompt>
  );
  const notices = <Notices notes={timeNotes(view, voice)} />;
  // The near bar has no Hand pile to count.
  const cover = <Cover>{`${names[near]} holds ${counted(view.players[near].hand.length, 'card')}.`}</Cover>;
  const dock = controls?.options.some(isAbstract) ? <OptionDock controls={controls} /> : <Hand />;
  const hurry = beat && !held && status.decision ? shown.skip : undefined;
  const scene = { view, near, names, event: beat?.event, controls, hurry };
  return (
    <Screen
      scene={scene}
      log={log}
      voice={voice}
      notices={notices}
      menu={<GameMenu game="mythos" conceder={facing} />}
      prompt={prompt}
      dock={covered ? cover : dock}
    >
      {controls && <Tray key={question} controls={controls} />}
      {beat && held && (
        <Sheet
          title={beat.event.type === 'showedCards' ? 'Shown from the deck' : 'You take a look'}
          actions={
            <Button variant="primary" data-lit onClick={shown.next}>
              Done looking
            </Button>
          }
        >
          <CardRow cards={cardsLookedAt(beat)} />
        </Sheet>
      )}
      {outcome && (
        <EndScreen outcome={outcome}>
          <ScoreSheet log={log} outcome={outcome} voice={voice} />
        </EndScreen>
      )}
      {skipped && !remark && <Toast about={skipped}>{plain(skippedLine(skipped))}</Toast>}
      {remark && (
        <Remarks
          remark={remark}
          explain={(reason) =>
            plain(reasonLine(status.view, reason, status.decision?.prompt.cause, controls?.staged?.card))
          }
        />
      )}
    </Screen>
  );
}

export function MythosTable(props: TableProps<Mythos>): ReactNode {
  const sitting = useSitting(props, mythosPace);
  return <SittingContext value={sitting}>{sitting && <Seated sitting={sitting} />}</SittingContext>;
}
