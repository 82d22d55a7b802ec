// The one place that speaks HTTP to the server. Pages go through reads.ts and writes.ts.

import type { AnswerOf, Sent } from '../../../protocol/contract.ts';
import { API_PREFIX, COMMAND_ID_HEADER, ROUTES, type RouteName } from '../../../protocol/routes.ts';
import { t } from '../../../words/messages.ts';
import { isCutOff } from '../offline/reach.ts';
import { ApiError } from './api.ts';
import { refusalError } from './refusal-error.ts';

export interface Request<N extends RouteName> {
  params?: Sent<N, 'params'>;
  body?: Sent<N, 'body'>;
  timeoutMs?: number;
  commandId?: string;
}

function unreachable(cause?: unknown): ApiError {
  return new ApiError(0, t('This needs a connection, and the server cannot be reached.'), { cause });
}

export function urlOf(name: RouteName, params: object = {}): string {
  const given = Object.entries(params).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(given);
  const path = ROUTES[name].path.replaceAll(/:(\w+)/g, (_, key: string) => {
    const value = query.get(key) ?? '';
    query.delete(key);
    return encodeURIComponent(value);
  });
  const search = query.toString();
  return `${API_PREFIX}${path}${search && `?${search}`}`;
}

export async function request<N extends RouteName>(
  name: N,
  { params, body, timeoutMs, commandId }: Request<N>,
): Promise<AnswerOf<N>> {
  if (await isCutOff()) throw unreachable();
  const headers = new Headers();
  if (body !== undefined) headers.set('content-type', 'application/json');
  if (commandId !== undefined) headers.set(COMMAND_ID_HEADER, commandId);
  const response = await fetch(urlOf(name, params as object | undefined), {
    method: ROUTES[name].method,
    headers,
    body: JSON.stringify(body),
    signal: timeoutMs === undefined ? undefined : AbortSignal.timeout(timeoutMs),
  }).catch((cause) => {
    throw unreachable(cause);
  });
  // A proxy answers with a page of its own while the server restarts.
  if (!response.headers.get('content-type')?.includes('json')) {
    throw new ApiError(0, t('The server is not answering. Try again in a moment.'));
  }
  const answer = await response.json();
  if (!response.ok) throw await refusalError(response.status, answer);
  return answer;
}
