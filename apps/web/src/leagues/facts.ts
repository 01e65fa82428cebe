import type { League } from '@drawbridge/contract';
import { plural } from '../ui/format.ts';

export function factsOf(league: Pick<League, 'owner' | 'memberCount' | 'questionCount'>): string {
  const { owner, memberCount, questionCount } = league;
  const questions = questionCount > 0 ? [plural(questionCount, 'question')] : [];
  return [plural(memberCount, 'member'), ...questions, `kept by ${owner}`].join(' · ');
}

export const aboutCastle = ({ questionCount }: League) =>
  `The keepers ask this league’s ${plural(questionCount, 'question')}. The quickest to the dragon tops the board, however her coin falls.`;
