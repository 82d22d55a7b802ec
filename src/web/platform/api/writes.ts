// Every write to the server goes through `write`, and a page runs it as a mutation.
import type { AnswerOf, Sent } from '../../../protocol/contract.ts';
import { type Address, ROUTES, type WriteName } from '../../../protocol/routes.ts';
import { AFTER_WRITE } from './after-write.ts';
import { ApiError, queries } from './api.ts';
import { CommandIds } from './command-ids.ts';
import type { OptionsArgument, ParamsOption } from './reads.ts';
import { type Request, request } from './request.ts';
import { type Action, type ActionOptions, useAction } from './use-action.ts';

const COMMAND_TIMEOUT_MS = 20_000;
/** Together they outlast a restart, or the lock of a frozen node. */
const RETRY_MS = [300, 1000, 2000, 3000];

type BodyOption<Body> = undefined extends Body ? { body?: undefined } : { body: Body };
type WriteOptions<N extends WriteName> = ParamsOption<Sent<N, 'params'>> &
  BodyOption<Sent<N, 'body'>> & { timeoutMs?: number };

const commandIds = new CommandIds();

function mayPass(error: unknown): boolean {
  return navigator.onLine && (!(error instanceof ApiError) || error.status === 0 || error.status === 503);
}

/** `repeated` stays in the answer only if the person was told of a failure and pressed again. */
function sendCommand<N extends WriteName>(name: N, sent: Request<N>): Promise<AnswerOf<N>> {
  return commandIds.send([name, sent], async (commandId, isRetry) => {
    for (let tries = 0; ; tries++) {
      try {
        const answer = await request(name, { timeoutMs: COMMAND_TIMEOUT_MS, ...sent, commandId });
        return isRetry ? answer : { ...answer, repeated: undefined };
      } catch (error) {
        if (tries === RETRY_MS.length || !mayPass(error)) throw error;
        await new Promise((resume) => setTimeout(resume, RETRY_MS[tries]));
      }
    }
  });
}

function outdate(reads: string[] = []): void {
  for (const read of reads) void queries.invalidateQueries({ queryKey: [read] });
}

async function send<N extends WriteName>(name: N, sent: Request<N>): Promise<AnswerOf<N>> {
  const { once }: Address = ROUTES[name];
  const { store, outdates, outdatesOnFailure } = AFTER_WRITE[name];
  try {
    const answer = await (once ? sendCommand(name, sent) : request(name, sent));
    await store?.(answer, sent.params as Sent<N, 'params'>);
    return answer;
  } catch (error) {
    outdate(outdatesOnFailure);
    throw error;
  } finally {
    outdate(outdates);
  }
}

/** For the work of an action that does more than this one write. */
export function write<N extends WriteName>(
  name: N,
  ...[options]: OptionsArgument<WriteOptions<N>>
): Promise<AnswerOf<N>> {
  return send(name, (options ?? {}) as Request<N>);
}

type Input<N extends WriteName, NoBody = void> = undefined extends Sent<N, 'body'> ? NoBody : Sent<N, 'body'>;

type MutationOptions<N extends WriteName> = ParamsOption<Sent<N, 'params'>> &
  ActionOptions<Input<N>> & {
    /** The action is pending until this has finished too. */
    onSuccess?(answer: AnswerOf<N>): unknown;
  };

/** An action whose `run` takes the route's body. */
export function useApiMutation<N extends WriteName>(
  name: N,
  ...[options]: OptionsArgument<MutationOptions<N>>
): Action<Input<N>, AnswerOf<N>> {
  const { params, onSuccess, keyOf } = (options ?? {}) as Partial<MutationOptions<N>>;
  const work = async (body: Input<N>): Promise<AnswerOf<N>> => {
    const answer = await send(name, { params, body } as Request<N>);
    await onSuccess?.(answer);
    return answer;
  };
  return useAction(work, { keyOf });
}
