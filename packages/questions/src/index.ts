export { judge, verdictOn } from './judge/judge.ts';
export { textKey } from './judge/literal.ts';
export { withoutNumber } from './formats/records/numbering.ts';
export { generateMaths } from './maths/generate.ts';
export { Bank, type BankEntry } from './bank/bank.ts';
export {
  Calibration,
  FIRST_ANSWERS_KEPT,
  type FirstAnswer,
  type MeasuredGroup,
} from './bank/calibration.ts';
export { MissingQuestions } from './bank/deal.ts';
export { identityOf, isCarelessCopy, traitsOf, type Traits } from './bank/identity.ts';
export type { StoredQuestion } from './bank/shelf.ts';
export { foldRepeats, mergeAccept } from './bank/repeats.ts';
export {
  bankSource,
  listSource,
  requireKinds,
  setSource,
  type Deck,
  type Source,
} from './bank/sources.ts';
export { makePuzzle, puzzleSource, type StoredPuzzle } from './bank/puzzle.ts';
export { pileSource, stackPiles, unmetFirst, type PiledQuestion } from './bank/piles.ts';
