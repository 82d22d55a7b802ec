import { createElement, Fragment, type ReactNode } from 'react';
import { fill, type Sayable } from '../../../words/messages.ts';
import type { Filling, PlaceholdersIn, TagsIn } from '../../../words/placeholders.ts';

type Wrap = (inside: ReactNode) => ReactNode;

/** Any message may use these. */
const PLAIN_TAGS = {
  b: (inside) => <b>{inside}</b>,
  i: (inside) => <i>{inside}</i>,
  code: (inside) => <code>{inside}</code>,
  kbd: (inside) => <kbd>{inside}</kbd>,
  small: (inside) => <small>{inside}</small>,
} satisfies Record<string, Wrap>;

/** As arguments, the parts need no keys. */
function together(parts: ReactNode[]): ReactNode {
  return createElement(Fragment, null, ...parts);
}

/** A message whose values may be elements. A tag's value is a function that wraps its words. */
export function richText<const English extends string>(
  message: Sayable<English>,
  ...[values]: Filling<PlaceholdersIn<English> | Exclude<TagsIn<English>, keyof typeof PLAIN_TAGS>, ReactNode | Wrap>
): ReactNode {
  const given = Object.entries({ ...PLAIN_TAGS, ...values }).map(([name, value]) => [
    name,
    typeof value === 'function' ? (parts: ReactNode[]) => value(together(parts)) : value,
  ]);
  return together(fill<ReactNode>(message, Object.fromEntries(given)));
}
