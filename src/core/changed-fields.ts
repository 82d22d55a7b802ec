import { sameJson } from './same-json.ts';

export function changedFields<Value extends object>(before: Value, after: Value): (keyof Value & string)[] {
  const fields = Object.keys({ ...before, ...after }) as (keyof Value & string)[];
  return fields.filter((field) => !sameJson(before[field], after[field]));
}
