import type { RowChange, Table } from './capture';
import type { Fields } from './frames';

/** One `.on('postgres_changes', …)` of a client. */
export interface Binding extends Fields {
  id: number;
}

export function names({ schema, table = '*' }: Binding, published: Table): boolean {
  return (
    (schema === '*' || schema === published.schema) && (table === '*' || table === published.name)
  );
}

export function filterOf({ filter }: Binding): { column: string; value: string } | undefined {
  const [, column, value = ''] = /^(\w+)=eq\.(.*)$/.exec(String(filter)) ?? [];
  return column ? { column, value } : undefined;
}

export function canFilter(binding: Binding, table: Table): boolean {
  const filter = filterOf(binding);
  return !filter || table.columns.some(({ name }) => name === filter.column);
}

export function wants(binding: Binding, table: Table, change: RowChange): boolean {
  const { event = '*' } = binding;
  const filter = filterOf(binding);
  const row = change.record ?? change.old;
  return (
    names(binding, table) &&
    (event === '*' || String(event).toUpperCase() === change.type) &&
    (!filter || String(row?.[filter.column]) === filter.value)
  );
}
