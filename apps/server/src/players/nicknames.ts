// Names that need be unique only within a race or a league.
import { Problem } from '../http/problem.ts';
import { keysOf, withSuffix } from './names.ts';

type Keys = ReturnType<typeof keysOf>;

/** The name with its keys or, if one of the others has it, the first free one such as "Sam 2". */
export function freeVariant(wanted: string, others: Keys[]): Keys & { name: string } {
  for (let number = 1; ; number++) {
    const name = number === 1 ? wanted : withSuffix(wanted, ` ${number}`);
    const keys = keysOf(name);
    const clashes = ({ caseKey, lookKey }: Keys) =>
      caseKey === keys.caseKey || lookKey === keys.lookKey;
    if (!others.some(clashes)) return { name, ...keys };
  }
}

/** The name with its keys, or a 409 that suggests a free one. */
export function requireFree(wanted: string, others: Keys[], group: 'race' | 'league') {
  const free = freeVariant(wanted, others);
  if (free.name === wanted) return free;
  throw new Problem('name_taken', `Someone in this ${group} has that name. Add a letter or two.`, {
    suggestions: [free.name],
  });
}
