// What a backup covers is read from the migrations and the database, so no table can be forgotten
// and nothing of another app's is touched.
import type { ScriptRunner } from '../database/driver.ts';
import type { Migration } from '../database/migrate.ts';

export const quoted = (name: string) => `"${name.replaceAll('"', '""')}"`;

export function namesCreated(migrations: Migration[], what: 'TABLE' | 'TYPE'): string[] {
  const statement = new RegExp(`^CREATE ${what} "(\\w+)"`, 'gm');
  return migrations.flatMap(({ script }) =>
    [...script.matchAll(statement)].flatMap(([, name]) => name ?? []),
  );
}

/** Those of the tables that exist, each after every table that it refers to. */
export async function inLoadingOrder({ query }: ScriptRunner, tables: string[]): Promise<string[]> {
  const { rows } = await query(
    `SELECT t.relname::text AS name,
            array(SELECT parent.relname::text
                  FROM pg_constraint JOIN pg_class parent ON parent.oid = confrelid
                  WHERE conrelid = t.oid AND confrelid <> t.oid) AS parents
     FROM pg_class t WHERE t.relname = ANY($1) AND pg_table_is_visible(t.oid) ORDER BY 1`,
    [tables],
  );
  const parentsOf = new Map(
    (rows as { name: string; parents: string[] }[]).map((row) => [row.name, row.parents]),
  );

  const withAncestors = (name: string): string[] => [
    ...(parentsOf.get(name) ?? []).flatMap(withAncestors),
    name,
  ];
  return [...new Set([...parentsOf.keys()].flatMap(withAncestors))];
}

/** The last id given out by each sequence of the tables. */
export async function readSequences(
  { query }: ScriptRunner,
  tables: string[],
): Promise<Record<string, number>> {
  const { rows } = await query(
    `SELECT s.relname::text AS name, pg_sequence_last_value(s.oid)::float8 AS last
     FROM pg_class s
     JOIN pg_depend d ON d.objid = s.oid AND d.deptype = 'a'
     JOIN pg_class t ON t.oid = d.refobjid
     WHERE s.relkind = 'S' AND t.relname = ANY($1) AND pg_table_is_visible(t.oid)`,
    [tables],
  );
  const sequences = rows as { name: string; last: number | null }[];
  return Object.fromEntries(sequences.flatMap(({ name, last }) => (last ? [[name, last]] : [])));
}
