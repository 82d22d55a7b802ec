// Over a socket, an update says only how each view and the status differ from the one before.
import { present } from '../core/assert.ts';
import { type Change, changeBetween, changed } from '../core/change.ts';
import type { Decision, GameTypes } from '../core/rules.ts';
import type { ClockStatus, HostMessage, Notice, Status } from './messages.ts';
import { shorthand } from './shorthand.ts';

type Message = HostMessage<GameTypes>;
type Update = Extract<Message, { type: 'update' }>;
type Told = Status<GameTypes>;

type PackedBeat = [event: unknown, view?: Change];

interface Afterwards {
  /** From the last status, with the last beat's view in it. Leaves out the decision and the clock. */
  status?: Change;
  /** Neighbouring options are much alike, so each is a change to the one before. */
  decision?: [prompt: unknown, ...options: Change[]];
  /** Always whole, since a reading counts from when it arrives. */
  clock?: ClockStatus;
  notice?: Notice;
}

type PackedUpdate = [beats: PackedBeat[], afterwards: Afterwards];

/** A list is a `PackedUpdate` in shorthand. */
export type WireMessage = Exclude<Message, Update> | unknown[];

const compared = (status: Told, view: Told['view']): Told => ({
  ...status,
  view,
  decision: undefined,
  clock: undefined,
});

function packDecision({ prompt, options }: Decision<GameTypes>): Afterwards['decision'] {
  const changes = options.map((option, index): Change => changeBetween(options[index - 1], option) ?? [option]);
  return [prompt, ...changes];
}

function unpackDecision([prompt, ...changes]: NonNullable<Afterwards['decision']>): Decision<GameTypes> {
  const options: unknown[] = [];
  for (const change of changes) options.push(changed(options.at(-1), change));
  return { prompt, options };
}

/** `last` is the latest status that this listener was sent. */
export function pack(last: Told | undefined, message: Message): WireMessage {
  if (message.type !== 'update') return message;
  const { status, notice } = message;
  const before = present(last, 'sync');
  let shown = before.view;
  const beats = message.beats.map(({ event, view }): PackedBeat => {
    const change = changeBetween(shown, view);
    shown = view;
    return change === undefined ? [event] : [event, change];
  });
  const afterwards: Afterwards = {
    status: changeBetween(compared(before, shown), compared(status, status.view)),
    decision: status.decision && packDecision(status.decision),
    clock: status.clock,
    notice,
  };
  return shorthand([beats, afterwards] satisfies PackedUpdate) as unknown[];
}

/** For every message that one socket brings, in order. What has not changed stays the same object. */
export function unpacker(): (message: WireMessage) => Message {
  let last: Told | undefined;
  return (message) => {
    if (!Array.isArray(message)) {
      if (message.type === 'sync') last = message.status;
      return message;
    }
    const [packed, { status: change, decision, clock, notice }] = shorthand(message) as PackedUpdate;
    const before = present(last, 'sync');
    let { view } = before;
    const beats = packed.map(([event, step]) => {
      view = changed(view, step) as Told['view'];
      return { event, view };
    });
    const status = changed({ ...before, view }, change) as Told;
    last = { ...status, decision: decision && unpackDecision(decision), clock };
    return { type: 'update', beats, status: last, notice };
  };
}
