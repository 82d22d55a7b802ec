// The forms are drawn from the checker's own shapes, so a new step or field needs only a label.
import { z } from 'zod';
import { isMapping, type Path } from '../../../../games/shippuden/packs/faults.ts';
import { cardShape } from '../../../../games/shippuden/packs/shapes.ts';

/** As much of JSON Schema as a card uses. */
export interface Shape {
  $ref?: string;
  $defs?: Record<string, Shape>;
  type?: string;
  const?: string;
  enum?: string[];
  minimum?: number;
  maximum?: number;
  minItems?: number;
  maxItems?: number;
  items?: Shape;
  properties?: Record<string, Shape>;
  required?: string[];
  /** A number or a count. */
  anyOf?: [Shape, Shape];
  /** The steps. */
  oneOf?: Shape[];
}

export const CARD_SHAPE = z.toJSONSchema(cardShape) as Shape;

export function resolved({ $ref, ...own }: Shape = {}): Shape {
  return $ref ? { ...resolved(CARD_SHAPE.$defs?.[$ref.replace('#/$defs/', '')]), ...own } : own;
}

export function stepName(shape: Shape): string {
  return shape.properties?.do?.const ?? '';
}

/** What a field holds when it is added. */
export function blank(unresolved: Shape | undefined, path: Path): unknown {
  const shape = resolved(unresolved);
  // Power is the commonest step, but only a discard is allowed everywhere.
  if (shape.oneOf) return path.at(-2) === 'play' ? { do: 'power', amount: 1 } : { do: 'discard' };
  if (shape.anyOf) return blank(shape.anyOf[0], path);
  if (shape.enum) return path.includes('vp') ? 'owned' : shape.enum[0];
  if (shape.type === 'integer') return 1;
  if (shape.type === 'array')
    return Array.from({ length: shape.minItems || 1 }, (_, at) => blank(shape.items, [...path, at]));
  if (!shape.properties) return shape.const;
  const fields = (shape.required ?? []).map((field) => [field, blank(shape.properties?.[field], [...path, field])]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/** Keeps what the two steps have in common. Their places differ, so `from` and `to` start afresh. */
export function asStep(shape: Shape, old: unknown, path: Path): unknown {
  const shared = Object.entries(isMapping(old) ? old : {}).filter(
    ([field]) => !['do', 'from', 'to'].includes(field) && Object.hasOwn(shape.properties ?? {}, field),
  );
  return Object.assign({}, blank(shape, path), Object.fromEntries(shared));
}
