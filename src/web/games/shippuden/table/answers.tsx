import type { ReactNode } from 'react';
import { ACCEPT, DECLINE } from '../../../../games/shippuden/public/queries.ts';
import type { Choice } from '../../../../games/shippuden/public/types.ts';
import { declineLabel, pickVerb } from '../../../../games/shippuden/wording/prompts.ts';
import { useMarks } from '../../../play/table/guide.ts';
import { Button } from '../../../ui/kit/button.tsx';
import type { Controls } from './scene.ts';

const END_TURN: Choice = { kind: 'endTurn' };

/** Both buttons keep their places, so that one press too many does no harm. */
function TurnAnswers({ controls, wasteful }: { controls: Controls; wasteful: boolean }): ReactNode {
  const { options, choose, confirming, setMode } = controls;
  const marks = useMarks();
  const playPlain = options.find(({ kind }) => kind === 'playPlain');
  const power = marks({ choices: [playPlain ?? []].flat(), lit: playPlain !== undefined });
  const ending = marks({ choices: [END_TURN], lit: true });
  return (
    <>
      {confirming ? (
        <Button data-lit onClick={() => setMode(undefined)}>
          Keep playing
        </Button>
      ) : (
        <Button
          variant={power['data-lit'] ? 'primary' : 'plain'}
          title="Plays every card that only gives Power, filling Chakra Points where it can"
          disabled={!playPlain}
          {...power}
          data-lead
          onClick={() => playPlain && choose(playPlain)}
        >
          Play Power
        </Button>
      )}
      <Button
        variant={ending['data-lit'] && (confirming || !wasteful) ? 'primary' : 'plain'}
        {...ending}
        data-lead={confirming || !wasteful}
        onClick={({ detail }) => {
          if (wasteful && !confirming) setMode('confirming');
          // The second half of a double click is not an answer to the question.
          else if (detail !== 2) choose(END_TURN);
        }}
      >
        {confirming ? 'End anyway' : 'End turn'}
      </Button>
    </>
  );
}

/** The answers that are not cards. */
export function Answers({ controls, wasteful }: { controls: Controls; wasteful: boolean }): ReactNode {
  const { prompt, options, choose, anyone } = controls;
  const marks = useMarks();
  if (prompt.kind === 'turn') return <TurnAnswers controls={controls} wasteful={wasteful} />;
  const offers = (choice: Choice): boolean => options.some(({ kind }) => kind === choice.kind);
  return (
    <>
      {offers(DECLINE) && (
        <Button
          {...marks({ choices: [DECLINE], lit: true })}
          onClick={() => (anyone ? anyone.answer() : choose(DECLINE))}
        >
          {anyone ? 'Nobody' : declineLabel(controls)}
        </Button>
      )}
      {offers(ACCEPT) && (
        <Button variant="primary" {...marks({ choices: [ACCEPT], lit: true })} onClick={() => choose(ACCEPT)}>
          {prompt.kind === 'manual' ? 'Done' : pickVerb(prompt)}
        </Button>
      )}
    </>
  );
}
