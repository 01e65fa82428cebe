export { judge } from './judge/judge.ts';
export { generateMaths } from './maths/generate.ts';
