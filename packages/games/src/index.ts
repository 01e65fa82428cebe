export { attemptIn } from './castle/attempt.ts';
export { CASTLE_ASKS, stepsOf } from './castle/course.ts';
export * from './engine/game.ts';
export * from './engine/pace.ts';
export * from './engine/random.ts';
export * from './engine/run.ts';
export * from './registry.ts';
