import { act, renderHook } from '@testing-library/react';
import { expect, test } from 'vitest';
import { useEdited } from '../../src/web/ui/kit/use-edited.ts';

test('a form keeps its own edits, and follows what someone else changes', () => {
  const { result, rerender } = renderHook(useEdited, { initialProps: { name: 'League', listed: true, fee: '5' } });
  act(() => result.current[1]((edited) => ({ ...edited, name: 'Winter league' })));
  rerender({ name: 'Ligue', listed: false });
  expect(result.current[0]).toStrictEqual({ name: 'Winter league', listed: false });
});
