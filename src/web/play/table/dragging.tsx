import {
  type CollisionDetection,
  DndContext,
  DragOverlay,
  PointerSensor,
  pointerWithin,
  useDndContext,
  useDraggable,
  useDroppable,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import { type ReactNode, useId } from 'react';
import { DRAG_DISTANCE } from './inspectable.tsx';
import styles from './parts.module.css';

interface DragData {
  pickUp?(): void;
  /** What follows the pointer. */
  ghost: ReactNode;
}

interface DropData {
  drop?(): void;
}

const SENSOR = { activationConstraint: { distance: DRAG_DISTANCE } };

/** A slot lies within a wider zone, and must win over it. */
const smallestUnderPointer: CollisionDetection = (args) => {
  const area = (id: string | number): number => {
    const { width = 0, height = 0 } = args.droppableRects.get(id) ?? {};
    return width * height;
  };
  return pointerWithin(args).sort((one, other) => area(one.id) - area(other.id));
};

/** Props for an element that can be dragged, as long as it has a `pickUp`. */
export function useDragSource(data: DragData): object {
  const { setNodeRef, listeners } = useDraggable({ id: useId(), disabled: !data.pickUp, data });
  return { ref: setNodeRef, ...listeners };
}

export interface DropTarget {
  ref(element: HTMLElement | null): void;
  /** While a card that it would take is being dragged. */
  'data-drop': 'open' | 'over' | undefined;
}

/** Props for an element that takes the dragged card, as long as it has a `drop`. */
export function useDropTarget(drop: DropData['drop']): DropTarget {
  const { setNodeRef, isOver, active } = useDroppable({ id: useId(), disabled: !drop, data: { drop } });
  const open = drop && active ? 'open' : undefined;
  return { ref: setNodeRef, 'data-drop': open && isOver ? 'over' : open };
}

function Ghost(): ReactNode {
  return (useDndContext().active?.data.current as DragData | undefined)?.ghost;
}

export function Dragging({ onMiss, children }: { onMiss(): void; children: ReactNode }): ReactNode {
  return (
    <DndContext
      sensors={useSensors(useSensor(PointerSensor, SENSOR))}
      collisionDetection={smallestUnderPointer}
      autoScroll={false}
      onDragStart={({ active }) => (active.data.current as DragData).pickUp?.()}
      onDragEnd={({ over }) => (over ? (over.data.current as DropData).drop?.() : onMiss())}
      onDragCancel={onMiss}
    >
      {children}
      <DragOverlay dropAnimation={null} className={styles.ghost}>
        <Ghost />
      </DragOverlay>
    </DndContext>
  );
}
