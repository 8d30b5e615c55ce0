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

/** The relay knows one kind of filter, the one that Tack uses: `column=lte.3`. */
export function filterOf({ filter }: Binding): { column: string; most: number } | undefined {
  const [, column, most] = /^(\w+)=lte\.(\d+)$/.exec(String(filter)) ?? [];
  return column ? { column, most: Number(most) } : undefined;
}

export function canFilter(binding: Binding, table: Table): boolean {
  const filter = filterOf(binding);
  return !filter || table.columns.some(({ name }) => name === filter.column);
}

export function wants(binding: Binding, table: Table, change: RowChange): boolean {
  const { event = '*' } = binding;
  const filter = filterOf(binding);
  const value = filter && (change.record ?? change.old)?.[filter.column];
  return (
    names(binding, table) &&
    (event === '*' || String(event).toUpperCase() === change.type) &&
    (!filter || (typeof value === 'number' && value <= filter.most))
  );
}
