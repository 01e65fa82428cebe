// The bank by category, for a game that keeps to some topics.
import {
  CLIMB_QUESTIONS,
  DIFFICULTIES,
  type Category,
  type Difficulty,
  type Kind,
  type Wanted,
} from '@drawbridge/contract';
import type { StoredQuestion } from './shelf.ts';
import { difficultyGap, heldBack, type Source } from './sources.ts';

/** A topic's questions of one kind and difficulty. */
interface Pile {
  kind: Kind;
  difficulty: Difficulty;
  ids: number[];
}

interface TopicDeck {
  /** Ids, oldest first. */
  met?: number[];
}

/** A deck is written with every question, so it forgets what was met long ago. */
const MET_KEPT = 400;

const sizeOf = (piles: Pile[]) => piles.reduce((size, { ids }) => size + ids.length, 0);

export class Topics {
  readonly #piles = new Map<string, Pile[]>();

  constructor(private readonly find: (kind: Kind, id: number) => StoredQuestion | undefined) {}

  add({ id, kind, difficulty, category }: StoredQuestion): void {
    if (kind === 'cipher' || !category) return;
    const piles = this.#piles.get(category) ?? [];
    this.#piles.set(category, piles);
    const pile = piles.find((each) => each.kind === kind && each.difficulty === difficulty);
    if (pile) pile.ids.push(id);
    else piles.push({ kind, difficulty, ids: [id] });
  }

  /** Those that can fill a climb, by name. */
  list(): Category[] {
    return [...this.#piles]
      .map(([name, piles]) => ({ name, size: sizeOf(piles) }))
      .filter(({ size }) => size >= CLIMB_QUESTIONS)
      .sort((a, b) => a.name.localeCompare(b.name, 'en'));
  }

  /**
   * Deals the closest question not yet met, whatever its kind, so that all are asked before any
   * comes again. `fallback` deals if the topics have since been emptied.
   */
  source(names: readonly string[], fallback: Source): Source {
    const piles = [...new Set(names)].flatMap((name) => this.#piles.get(name) ?? []);
    const size = sizeOf(piles);
    if (size === 0) return fallback;

    return {
      ...fallback,
      firstDeck: (stored) => stored,
      deal: (deck: TopicDeck, wanted, random) => {
        let { met = [] } = deck;
        let left = closestUnmet(piles, met, wanted);
        if (left.length === 0) {
          met = heldBack(met, size);
          left = closestUnmet(piles, met, wanted);
        }
        const { kind, id } = random.shared('topics').pick(left);
        const question = this.find(kind, id) as StoredQuestion;
        return { question, deck: { ...deck, met: [...met, id].slice(-MET_KEPT) } };
      },
    };
  }
}

function closestUnmet(piles: Pile[], met: number[], wanted: Wanted): { kind: Kind; id: number }[] {
  const known = new Set(met);
  const open = piles.filter(({ ids }) => ids.some((id) => !known.has(id)));
  const least = Math.min(...open.map((pile) => distance(pile, wanted)));
  return open
    .filter((pile) => distance(pile, wanted) === least)
    .flatMap(({ kind, ids }) => ids.filter((id) => !known.has(id)).map((id) => ({ kind, id })));
}

/** The right kind comes first, then a general question, and within each the nearest difficulty. */
function distance({ kind, difficulty }: Pile, wanted: Wanted): number {
  const rank = kind === wanted.kind ? 0 : kind === 'general' ? 1 : 2;
  return rank * DIFFICULTIES.length + difficultyGap(difficulty, wanted);
}
