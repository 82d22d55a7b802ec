import {
  type CollisionDetection,
  DndContext,
  DragOverlay,
  PointerSensor,
  pointerWithin,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import type { ReactNode } from 'react';
import { DRAG_DISTANCE } from './inspectable.tsx';
import styles from './parts.module.css';

/** The `data` of a draggable. */
export interface Draggable {
  pickUp(): void;
}

/** The `data` of a droppable. */
export interface DropZone {
  drop(): void;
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

interface DraggingProps {
  /** What follows the pointer. */
  ghost: ReactNode;
  onMiss(): void;
  children: ReactNode;
}

export function Dragging({ ghost, onMiss, children }: DraggingProps): ReactNode {
  return (
    <DndContext
      sensors={useSensors(useSensor(PointerSensor, SENSOR))}
      collisionDetection={smallestUnderPointer}
      autoScroll={false}
      onDragStart={({ active }) => (active.data.current as Draggable).pickUp()}
      onDragEnd={({ over }) => (over ? (over.data.current as DropZone).drop() : onMiss())}
      onDragCancel={onMiss}
    >
      {children}
      <DragOverlay dropAnimation={null} className={styles.ghost}>
        {ghost}
      </DragOverlay>
    </DndContext>
  );
}
