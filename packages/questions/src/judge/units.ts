import type { Token } from './token.ts';

/** Each measure's names, in the singular. */
const MEASURES = [
  'millimetre millimeter mm',
  'centimetre centimeter cm',
  'metre meter m',
  'kilometre kilometer km',
  'inch inches',
  'foot feet ft',
  'yard yd',
  'mile mi',
  'gram g',
  'kilogram kilo kg',
  'ounce oz',
  'pound lb £',
  'millilitre milliliter ml',
  'litre liter',
  'second sec',
  'minute min',
  'hour hr h',
  'day',
  'week',
  'month',
  'year yr',
  'decade',
  'century centuries',
  'celsius centigrade c',
  'fahrenheit f',
  'kelvin',
  'percent',
  'dollar $',
  'euro €',
  'cent',
  'bc bce',
  'ad ce',
  'am',
  'pm',
];
const MEASURE_NAMED = new Map(
  MEASURES.flatMap((names) => names.split(' ').map((name) => [name, names] as const)),
);

/** Words that change a number or hedge it. */
const NOT_A_UNIT =
  /^(?:or|not|no|nor|never|but|to|ish|more|less|fewer|over|under|above|below|least|most|plus|minus|negative|equals|squared|cubed|factorial|pi|bce?|k|bn|(?:hundred|thousand|dozen|\w+illion)(?:th)?s?|tenths?|halves|quarters|thirds|[\p{Sm}^])$/u;
const MAX_UNIT_WORDS = 3;

export function measureNamed(word: string): string | undefined {
  return MEASURE_NAMED.get(word) ?? MEASURE_NAMED.get(word.replace(/(?<=..)s$/, ''));
}

/** The number of a quantity such as "12 apples". */
export function withoutUnit([first, ...unit]: Token[]): Token[] | undefined {
  if (first?.number === undefined || unit.length === 0 || unit.length > MAX_UNIT_WORDS)
    return undefined;
  const isUnit = unit.every(({ text, number }) => number === undefined && !NOT_A_UNIT.test(text));
  return isUnit ? [first] : undefined;
}

/** The measures that these readings give their numbers. */
export function measuresIn(readings: Token[][]): Set<string> {
  const units = readings.filter(withoutUnit).flatMap((tokens) => tokens.slice(1));
  return new Set(units.flatMap(({ text }) => measureNamed(text) ?? []));
}
