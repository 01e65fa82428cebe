// Where a game's questions come from: the bank's pools, or a small set.
import {
  CLIMB_QUESTIONS,
  DIFFICULTIES,
  type Category,
  type Difficulty,
  type Kind,
  type Question,
  type Wanted,
} from '@drawbridge/contract';
import type { Bank } from './bank.ts';
import { deal, MissingQuestions, type Chance } from './deal.ts';
import { withoutLaps } from './laps.ts';
import type { StoredQuestion } from './shelf.ts';

/** What one player has met of one source. It is stored as JSON, and only that source reads it. */
export type Deck = object;

/** A session's random streams: those that a contest's players share, and the player's own. */
export type Streams = Record<'shared' | 'own', (name: string) => Chance> & {
  turn: (name: string) => number;
};

/** Where a game's questions come from. */
export interface Source {
  /** The deck that a new game begins with. Throws `MissingQuestions` if it could not be played. */
  firstDeck: (stored: Deck) => Deck;
  /** The next question, and the deck after it. That is the same object if nothing changed. */
  deal: (deck: Deck, wanted: Wanted, random: Streams) => { question: Question; deck: Deck };
  categories: () => Category[];
  /** A question that was dealt, as it is now. Absent where edits do not reach a game. */
  latest?: (question: Question) => Question | undefined;
}

/** A stream per pool, so that in a shared puzzle one player's detours shift no other pool. */
export const streamFor = ({ kind, difficulty }: Wanted, random: Streams) =>
  random.shared(`draw:${kind}/${difficulty ?? 'any'}`);

/** Sums can be generated, so a bank never lacks them. */
const missingKind = (bank: Bank, needs: readonly Kind[]) =>
  needs.find((kind) => kind !== 'maths' && !bank.has(kind));

export function requireKinds(bank: Bank, needs: readonly Kind[]): void {
  const missing = missingKind(bank, needs);
  if (missing) throw new MissingQuestions(missing);
}

/** Deals from the pool that is asked for, with no repeat until the player has met all of it. */
export function bankSource(bank: Bank, needs: readonly Kind[]): Source {
  return {
    firstDeck(stored) {
      requireKinds(bank, needs);
      return stored;
    },
    deal: (deck, wanted, random) =>
      deal(bank, withoutLaps(bank, deck), wanted, streamFor(wanted, random)),
    categories: () => bank.cipherCategories(),
  };
}

interface SetDeck {
  /** The ids of the set's questions met in this round of them, oldest first. */
  met?: number[];
  bank?: Deck;
}

/**
 * Deals the closest question not yet met, so all are asked before any comes again. A set too small
 * for one climb is asked at the start of each game, and the bank supplies the rest.
 */
export function setSource(
  set: readonly StoredQuestion[],
  bank: Bank,
  needs: readonly Kind[],
): Source {
  const fallback = bankSource(bank, needs);
  const borrows = set.length === 0 || (set.length < CLIMB_QUESTIONS && !missingKind(bank, needs));

  return {
    firstDeck(stored) {
      if (set.length === 0) requireKinds(bank, needs);
      return borrows ? { ...stored, met: [] } : stored;
    },
    deal(deck: SetDeck, wanted, random) {
      let { met = [] } = deck;
      let left = unmet(set, met);
      if (left.length === 0 && !borrows) {
        met = heldBack(met, set.length);
        left = unmet(set, met);
      }
      if (left.length === 0) {
        const dealt = fallback.deal(deck.bank ?? {}, wanted, random);
        return { question: dealt.question, deck: { met, bank: dealt.deck } };
      }
      const question = random.own('set').pick(closest(left, wanted));
      return { question, deck: { ...deck, met: [...met, question.id] } };
    },
    categories: fallback.categories,
    latest: (question) => set.find(({ id }) => id === question.id),
  };
}

/** Deals whichever question the game names, so it needs no deck. */
export function listSource(list: readonly StoredQuestion[]): Source {
  const byId = new Map<number | null | undefined, Question>(list.map((each) => [each.id, each]));
  return {
    firstDeck: (stored) => stored,
    deal(deck, { id }) {
      const question = byId.get(id);
      if (!question) throw new RangeError(`The list has no question ${id}`);
      return { question, deck };
    },
    categories: () => [],
    latest: ({ id }) => byId.get(id),
  };
}

function unmet(set: readonly StoredQuestion[], met: number[]): StoredQuestion[] {
  const ids = new Set(met);
  return set.filter(({ id }) => !ids.has(id));
}

/** The last few of a round sit the next one out, so that none comes twice in quick succession. */
export function heldBack(met: number[], size: number): number[] {
  return met.slice(met.length - Math.min(CLIMB_QUESTIONS - 1, Math.floor(size / 2)));
}

export const difficultyGap = (difficulty: Difficulty, wanted: Wanted) =>
  Math.abs(
    DIFFICULTIES.indexOf(difficulty) - DIFFICULTIES.indexOf(wanted.difficulty ?? difficulty),
  );

/** The right kind comes first, then the nearest difficulty. An ungraded question is second best. */
function closest(questions: StoredQuestion[], wanted: Wanted): StoredQuestion[] {
  const distance = ({ kind, difficulty, ungraded }: StoredQuestion) => {
    const misfit = ungraded && wanted.difficulty ? 0.5 : difficultyGap(difficulty, wanted);
    return kind === wanted.kind ? misfit : DIFFICULTIES.length + misfit;
  };
  const least = Math.min(...questions.map(distance));
  return questions.filter((question) => distance(question) === least);
}
