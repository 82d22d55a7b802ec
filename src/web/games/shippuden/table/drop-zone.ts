import { useDroppable } from '@dnd-kit/core';
import type { DropZone } from '../../../play/table/dragging.tsx';
import { type Act, type Held, useScene } from './scene.ts';

interface ZoneProps {
  ref(element: HTMLElement | null): void;
  'data-drop': 'open' | 'over' | undefined;
}

/** Makes an element take the cards dragged from one place. `pick` says which act a drop makes. */
export function useDropZone(id: string, from: Held['from'], pick: (acts: Act[]) => Act | undefined): ZoneProps {
  const { held, controls } = useScene();
  const act = held?.from === from ? pick(held.acts) : undefined;
  const { setNodeRef, isOver, active } = useDroppable({
    id,
    data: { drop: () => act && controls?.choose(act.choice) } satisfies DropZone,
  });
  const open = act && active ? 'open' : undefined;
  return { ref: setNodeRef, 'data-drop': open && isOver ? 'over' : open };
}

export function fillsPoint({ choice }: Act): boolean {
  return 'point' in choice && choice.point !== undefined;
}
