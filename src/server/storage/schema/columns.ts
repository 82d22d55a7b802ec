import type { ColumnDefinitionBuilder } from 'kysely';

export function required(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder {
  return column.notNull();
}

export function key(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder {
  return column.notNull().primaryKey();
}

/** The row goes when its player's account is deleted. */
export function ownedByPlayer(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder {
  return column.notNull().references('players.id').onDelete('cascade');
}
