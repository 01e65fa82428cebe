import { CLIMB_QUESTIONS, DIFFICULTIES, type Wanted } from '@drawbridge/contract';
import type { Bank } from '@drawbridge/questions';
import { dealerFor, type Dealer, type StoredDeck } from '../../sessions/dealer.ts';
import { complete, missingKind } from '../../sessions/needs.ts';
import type { Source } from '../../sessions/source.ts';
import type { LeagueQuestion } from './banks.ts';

interface LeagueDeck {
  /** The ids of the league's questions met in this round of them, oldest first. */
  met?: number[];
  /** The deck for the ordinary bank. */
  laps?: StoredDeck;
}

/**
 * Deals every one of a league's questions before any comes round again. A league with too few for
 * one climb asks them at the start of each game, and the ordinary bank supplies the rest.
 */
export function leagueSource(id: string, own: readonly LeagueQuestion[], bank: Bank): Source {
  const borrows =
    own.length === 0 || (own.length < CLIMB_QUESTIONS && !missingKind(bank, 'castle'));

  return {
    deck: `league/${id}`,
    firstDeck(stored) {
      if (own.length === 0) complete(bank, 'castle');
      return borrows ? { ...stored, met: [] } : stored;
    },
    dealer(stored: LeagueDeck): Dealer {
      const ordinary = dealerFor(bank, stored.laps ?? {});
      let met: number[] | undefined;

      return {
        ...ordinary,
        draw(wanted, random) {
          met ??= stored.met ?? [];
          if (!borrows && unmet(own, met).length === 0) met = heldBack(met, own.length);

          const left = unmet(own, met);
          if (left.length === 0) return ordinary.draw(wanted, random);
          const question = random.own('league').pick(closest(left, wanted));
          met = [...met, question.leagueQuestionId];
          return question;
        },
        changedDeck: () => met && { met, laps: ordinary.changedDeck() ?? stored.laps },
      };
    },
  };
}

function unmet(own: readonly LeagueQuestion[], met: number[]): LeagueQuestion[] {
  const ids = new Set(met);
  return own.filter(({ leagueQuestionId }) => !ids.has(leagueQuestionId));
}

/** The last few of a round sit the next one out, so that none comes twice in quick succession. */
function heldBack(met: number[], size: number): number[] {
  return met.slice(met.length - Math.min(CLIMB_QUESTIONS - 1, Math.floor(size / 2)));
}

/** The right kind comes first, then the nearest difficulty. An ungraded question is second best. */
function closest(questions: LeagueQuestion[], wanted: Wanted): LeagueQuestion[] {
  const distance = ({ kind, difficulty, ungraded }: LeagueQuestion) => {
    const steps =
      DIFFICULTIES.indexOf(difficulty) - DIFFICULTIES.indexOf(wanted.difficulty ?? difficulty);
    const misfit = ungraded && wanted.difficulty ? 0.5 : Math.abs(steps);
    return kind === wanted.kind ? misfit : DIFFICULTIES.length + misfit;
  };
  const least = Math.min(...questions.map(distance));
  return questions.filter((question) => distance(question) === least);
}
