import type { Heading } from '@drawbridge/contract';
import { closest } from 'fastest-levenshtein';

const VERBS = {
  go: ['go', 'move', 'travel', 'walk', 'journey', 'run', 'head'],
  examine: ['examine', 'look', 'peek', 'interact', 'search', 'read', 'talk', 'take', 'x', 'l'],
  equip: ['equip', 'wield'],
  potion: ['potion', 'potions'],
  liquid: ['liquid', 'restoring'],
  drink: ['drink'],
  quit: ['quit'],
  attack: ['attack', 'hit', 'fight'],
  magic: ['magic', 'spell'],
  special: ['special', 'thunderclap', 'starfall', 'daybreak'],
  ward: ['ward', 'defend', 'block'],
  flee: ['flee', 'escape'],
  help: ['help', '?'],
  map: ['map'],
  inventory: ['inventory', 'inv', 'items', 'i'],
  stats: ['stats'],
};
type Verb = keyof typeof VERBS;
type PlainVerb = Exclude<Verb, 'go' | 'equip'>;

const DIRECTIONS: Record<Heading, string[]> = {
  north: ['north', 'up', 'n'],
  east: ['east', 'right', 'e'],
  south: ['south', 'down', 's'],
  west: ['west', 'left', 'w'],
};

const FILLER = new Set(
  'a an the my some to towards at around with please now use cast show check'.split(' '),
);

/** What a looser verb may lead up to, as in "drink potion" and "look at the map". */
const OBJECTS: Partial<Record<Verb, PlainVerb[]>> = {
  drink: ['potion', 'liquid'],
  examine: ['map', 'inventory', 'stats'],
};

type AnyCommand =
  | { verb: 'go'; heading?: Heading }
  | { verb: 'equip'; words: string[] }
  | { verb: 'unknown'; nearest: string }
  | { [Name in PlainVerb]: { verb: Name } }[PlainVerb];

export type Command<Name = AnyCommand['verb']> = Extract<AnyCommand, { verb: Name }>;

const bySynonym = <Meaning extends string>(table: Record<Meaning, string[]>) =>
  new Map(
    (Object.keys(table) as Meaning[]).flatMap((meaning) =>
      table[meaning].map((word) => [word, meaning] as const),
    ),
  );

const verbs = bySynonym(VERBS);
const headings = bySynonym(DIRECTIONS);
/** Without the abbreviations, which are near to every short word. */
const suggestions = [...verbs.keys(), ...headings.keys()].filter((word) => word.length > 1);

export function parse(text: string): Command {
  const typed = text.normalize('NFKC').toLowerCase();
  const words = (typed.match(/[\p{L}\p{N}]+|^\?$/gu) ?? []).filter((word) => !FILLER.has(word));
  const [first = '', ...rest] = words;
  const verb = headings.has(first) ? 'go' : verbs.get(first);

  if (!verb) return { verb: 'unknown', nearest: first ? closest(first, suggestions) : 'help' };
  if (verb === 'equip') return { verb, words: rest };
  if (verb === 'go') {
    return rest.includes('away') ? { verb: 'flee' } : { verb, heading: headingIn(words) };
  }
  const object = OBJECTS[verb]?.find((name) => rest.some((word) => verbs.get(word) === name));
  return { verb: object ?? verb };
}

/** Nothing for "north west": the hero cannot cut corners. */
function headingIn(words: string[]): Heading | undefined {
  const named = new Set(words.flatMap((word) => headings.get(word) ?? []));
  return named.size === 1 ? [...named][0] : undefined;
}
