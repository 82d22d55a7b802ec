// Over a socket, an update gives each view as a patch to the one before, which saves most of the bytes.
import { type Operation, Pointer } from 'rfc6902';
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

/** By view, the last patch made from it. Listeners who see alike share their views, so a crowd costs one diff. */
const patches = new WeakMap<View, { to: View; patch: Operation[] }>();

/** For one listener's messages, in order. */
export function packer(): (message: Message) => WireMessage {
  let last: View | undefined;
  const pack = (view: View): Operation[] => {
    const from = present(last, 'sync');
    const made = patches.get(from);
    const patch = made?.to === view ? made.patch : patchBetween(from, view);
    patches.set(from, { to: view, patch });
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

/** Copies only what lies on the patch's paths, and shares the rest. The library would change `view` itself. */
function patched(view: View, patch: Operation[]): View {
  const copy = { ...view };
  const copied = new Set<object>();
  for (const operation of patch) {
    const keys = Pointer.fromJSON(operation.path).tokens.slice(1);
    const last = present(keys.pop(), 'key');
    let parent: object = copy;
    for (const key of keys) {
      const child: object = Reflect.get(parent, key);
      const own = copied.has(child) ? child : Array.isArray(child) ? [...child] : { ...child };
      copied.add(own);
      Reflect.set(parent, key, own);
      parent = own;
    }
    const values = 'value' in operation ? [operation.value] : [];
    if (Array.isArray(parent)) parent.splice(Number(last), operation.op === 'add' ? 0 : 1, ...values);
    else if (values.length > 0) Reflect.set(parent, last, values[0]);
    else Reflect.deleteProperty(parent, last);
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
