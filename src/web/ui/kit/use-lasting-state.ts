import type { ZodType } from 'zod';
import { reportStorageFailure } from '../../platform/storage/failure.ts';
import { PREFIX } from '../../platform/storage/local-keys.ts';
import { observable, useObservable } from '../../platform/storage/observable.ts';

/** In sessionStorage, since the work can hold names and decklists that should not outlive the browser's tab. */
const KEY = `${PREFIX}work:1`;

function storedStates(): Record<string, unknown> {
  try {
    return { ...JSON.parse(sessionStorage.getItem(KEY) ?? '{}') };
  } catch (error) {
    console.warn(`Could not read ${KEY}`, error);
    return {};
  }
}

const states = observable(storedStates());

function keep(key: string, value: unknown): void {
  states.set({ ...states.get(), [key]: value });
  try {
    sessionStorage.setItem(KEY, JSON.stringify(states.get()));
  } catch (error) {
    reportStorageFailure(error);
  }
}

/** Like `useState`, for work that must outlast a change of screen or a reload. It ends with the browser's tab. */
export function useLastingState<Value>(
  key: string,
  schema: ZodType<Value>,
  initial: Value,
): [Value, (value: Value) => void] {
  const value = schema.safeParse(useObservable(states)[key]).data;
  return [value ?? initial, (next) => keep(key, next)];
}
