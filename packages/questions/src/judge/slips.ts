/** What each sort of slip costs: the more often people make it, the less. */
const COST = {
  doubling: 4,
  swap: 6,
  vowel: 7,
  alike: 8,
  ordinary: 10,
  syllable: 14,
  unlikely: 16,
  firstLetter: 8,
};

const KEYBOARD_ROWS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
const SAME_SOUND = ['ck', 'cs', 'cq', 'kq', 'sz', 'gj'];
const ALIKE = [...SAME_SOUND, 'mn', 'dt', 'ct', 'st', 'bp', 'fv', 'cx'];

const isVowel = (letter: string) => 'aeiouy'.includes(letter);
const arePaired = (pairs: string[], a: string, b: string) =>
  pairs.includes(a + b) || pairs.includes(b + a);

/** What the likeliest slips cost that turn one word into the other. */
export function slipCost(meant: string, typed: string): number {
  const asWritten = editCost(meant, typed);
  if (meant.includes('ph') === typed.includes('ph')) return asWritten;
  const asHeard = editCost(meant.replaceAll('ph', 'f'), typed.replaceAll('ph', 'f'));
  return Math.min(asWritten, COST.alike + asHeard);
}

/** A weighted Damerau–Levenshtein distance. */
function editCost(meant: string, typed: string): number {
  const width = typed.length + 1;
  const costs = new Float64Array((meant.length + 1) * width);
  const at = (i: number, j: number) => (i < 0 || j < 0 ? Infinity : (costs[i * width + j] ?? 0));

  for (let i = 0; i <= meant.length; i++) {
    for (let j = i === 0 ? 1 : 0; j <= typed.length; j++) {
      const [a, b] = [meant.charAt(i - 1), typed.charAt(j - 1)];
      const swapped = a === typed[j - 2] && b === meant[i - 2];
      costs[i * width + j] = Math.min(
        at(i - 1, j) + gapCost(meant, i - 1),
        at(i, j - 1) + gapCost(typed, j - 1),
        at(i - 1, j - 1) + changeCost(a, b, i === 1),
        at(i - 2, j) + syllableCost(meant, i - 2),
        at(i, j - 2) + syllableCost(typed, j - 2),
        swapped ? at(i - 2, j - 2) + COST.swap : Infinity,
      );
    }
  }
  return at(meant.length, typed.length);
}

/** For a letter that only one of the words has. */
function gapCost(word: string, index: number): number {
  if (index === 0) return COST.ordinary + COST.firstLetter;
  if (word[index] === word[index - 1]) return COST.doubling;
  return isVowel(word.charAt(index)) ? COST.vowel : COST.ordinary;
}

/** For a vowel and a consonant inside a word, as in "repetion". */
function syllableCost(word: string, index: number): number {
  const isInside = index > 1 && index + 2 < word.length;
  const isSyllable = isVowel(word.charAt(index)) !== isVowel(word.charAt(index + 1));
  return isInside && isSyllable ? COST.syllable : Infinity;
}

function changeCost(a: string, b: string, isFirst: boolean): number {
  if (a === b) return 0;
  const extra = isFirst && !arePaired(SAME_SOUND, a, b) ? COST.firstLetter : 0;
  if (isVowel(a) && isVowel(b)) return COST.vowel + extra;
  if (arePaired(ALIKE, a, b)) return COST.alike + extra;
  return (areNeighbours(a, b) ? COST.ordinary : COST.unlikely) + extra;
}

const KEYS = new Map(
  KEYBOARD_ROWS.flatMap((keys, row) =>
    Array.from(keys, (key, column) => [key, { row, across: column + row / 2 }] as const),
  ),
);

function areNeighbours(a: string, b: string): boolean {
  const [first, second] = [KEYS.get(a), KEYS.get(b)];
  if (!first || !second) return false;
  return Math.abs(first.row - second.row) <= 1 && Math.abs(first.across - second.across) <= 1;
}
