export { fold } from './judge/fold.ts';
export { judge } from './judge/judge.ts';
export { generateMaths } from './maths/generate.ts';
export { Bank } from './bank/bank.ts';
export { deal, MissingQuestions, type Deck } from './bank/deal.ts';
export { identityOf } from './bank/identity.ts';
export type { StoredQuestion } from './bank/shelf.ts';
export { foldRepeats, mergeAccept } from './bank/repeats.ts';
export { sampleBank } from './bank/sample.ts';
