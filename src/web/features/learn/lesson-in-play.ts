// A lesson under way: the real host, a scripted rival, and a connection that passes on only the taught move.

import { present } from '../../../core/assert.ts';
import type { Game } from '../../../core/game.ts';
import { LEARNER, type Lesson, type Stop, stopsOf } from '../../../core/lesson.ts';
import type { GameTypes } from '../../../core/rules.ts';
import { isSameChoice } from '../../../core/same-choice.ts';
import { Host } from '../../../host/host.ts';
import { hostStateOf, step } from '../../../host/host-state.ts';
import { openRecordAt } from '../../../host/live-game.ts';
import type { Connection, HostMessage, Status, TableRequest } from '../../../protocol/messages.ts';
import { t } from '../../../words/messages.ts';
import { type Observable, observable } from '../../platform/storage/observable.ts';

/** Where the learner is. `strayed` is a new object for each move that was not the taught one. */
export interface Whereabouts {
  index: number;
  strayed?: object;
}

export interface LessonInPlay<G extends GameTypes> {
  host: Host<G>;
  stops: Stop<G>[];
  at: Observable<Whereabouts>;
  connect(): Connection<G>;
}

async function hostAt<G extends GameTypes>(game: Game<G>, setup: G['setup'], stop: Stop<G>): Promise<Host<G>> {
  const { position, script, made } = stop;
  const seats = [{ name: t('You') }, { name: t('Rival // the opponent in a lesson'), bot: 'genin' }];
  let { hostState } = hostStateOf(game, openRecordAt(game, setup, seats, position));
  for (const move of script.slice(0, made)) ({ hostState } = step(hostState, move, 0, () => {}));
  const host: Host<G> = await Host.open(game, hostState.record, {
    // The step is all that a lesson keeps: the game follows from it.
    store: { append: async () => {} },
    runBot: async () => present(script[host.record.entries.length], 'move of the rival').choice,
  });
  return host;
}

function guarded<G extends GameTypes>(host: Host<G>, stops: Stop<G>[], at: Observable<Whereabouts>): Connection<G> {
  const real = host.connect(LEARNER);
  let heard: { status: Status<G>; listener(message: HostMessage<G>): void } | undefined;
  const send = (request: TableRequest): void => {
    const { index } = at.get();
    const { move, made } = present(stops[index], 'step');
    const options = heard?.status.decision?.options ?? [];
    // The host answers a stale or an illegal choice as it always does, and says why.
    const isLive =
      request.type === 'choose' && request.seq === made && options.some((each) => isSameChoice(each, request.choice));
    if (isLive && !(move !== undefined && isSameChoice(move, request.choice))) {
      at.set({ index, strayed: {} });
      heard?.listener({ type: 'update', beats: [], status: heard.status });
      return;
    }
    if (isLive) at.set({ index: index + 1 });
    real.send(request);
  };
  return {
    viewer: LEARNER,
    subscribe: (listener) =>
      real.subscribe((message) => {
        if ('status' in message) heard = { status: message.status, listener };
        listener(message);
      }),
    send,
  };
}

/** Lays the game out as it stands at this step, or at the last if there are fewer. */
export async function openLesson<G extends GameTypes>(
  game: Game<G>,
  lesson: Lesson<G>,
  wanted: number,
): Promise<LessonInPlay<G>> {
  const stops = stopsOf(lesson);
  const index = Math.min(wanted, stops.length - 1);
  const host = await hostAt(game, lesson.setup, present(stops[index], 'step'));
  const at = observable<Whereabouts>({ index });
  return { host, stops, at, connect: () => guarded(host, stops, at) };
}
