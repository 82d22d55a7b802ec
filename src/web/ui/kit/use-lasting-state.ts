import { observable, useObservable } from '../../platform/storage/observable.ts';

const states = observable<Record<string, unknown>>({});

/** Like `useState`, for work that must outlast a change of tab or a closed dialog. It ends with the page's load. */
export function useLastingState<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const value = useObservable(states)[key] as Value | undefined;
  return [value ?? initial, (next) => states.set({ ...states.get(), [key]: next })];
}
