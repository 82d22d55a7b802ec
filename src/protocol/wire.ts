// Over a socket, an update gives each view as a patch to the one before, which saves most of the bytes.
import { applyPatch, type Operation, Pointer } from 'rfc6902';
import { present } from '../core/assert.ts';
import { patchBetween } from '../core/patch.ts';
import type { GameTypes } from '../core/rules.ts';
import type { HostMessage, Notice, Status } from './messages.ts';

type Message = HostMessage<GameTypes>;
type View = GameTypes['view'];

export type WireMessage =
  | Exclude<Message, { type: 'update' }>
  | {
      type: 'update';
      beats: { event: unknown; view: Operation[] }[];
      status: Omit<Status<GameTypes>, 'view'> & { view: Operation[] };
      notice?: Notice;
    };

/** For one listener's messages, in order. */
export function packer(): (message: Message) => WireMessage {
  let last: View | undefined;
  const pack = (view: View): Operation[] => {
    const patch = patchBetween(present(last, 'sync'), view);
    last = view;
    return patch;
  };
  return (message) => {
    if (message.type === 'sync') last = message.status.view;
    if (message.type !== 'update') return message;
    const beats = message.beats.map(({ event, view }) => ({ event, view: pack(view) }));
    return { ...message, beats, status: { ...message.status, view: pack(message.status.view) } };
  };
}

/** Copies only what lies on the patch's paths, and shares the rest. */
function patched(view: View, patch: Operation[]): View {
  const copy = { ...view };
  for (const operation of patch) {
    let parent: object = copy;
    for (const key of Pointer.fromJSON(operation.path).tokens.slice(1, -1)) {
      const child: object = Reflect.get(parent, key);
      const own = Array.isArray(child) ? [...child] : { ...child };
      Reflect.set(parent, key, own);
      parent = own;
    }
    const [fault] = applyPatch(copy, [operation]);
    if (fault) throw fault;
  }
  return copy;
}

/** For every message that one socket brings, in order. */
export function unpacker(): (message: WireMessage) => Message {
  let last: View | undefined;
  const unpack = (patch: Operation[]): View => {
    last = patched(present(last, 'sync'), patch);
    return last;
  };
  return (message) => {
    if (message.type === 'sync') last = message.status.view;
    if (message.type !== 'update') return message;
    const beats = message.beats.map(({ event, view }) => ({ event, view: unpack(view) }));
    return { ...message, beats, status: { ...message.status, view: unpack(message.status.view) } };
  };
}
