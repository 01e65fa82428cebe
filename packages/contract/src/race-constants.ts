export const RACE_STATUSES = ['lobby', 'countdown', 'running', 'between', 'over'] as const;
export type RaceStatus = (typeof RACE_STATUSES)[number];

/** The mode of a session in a race. No such session can be started alone. */
export const RACE_MODE = 'race';

/** A code's length says what it is for. */
export const RACE_CODE_LENGTH = 6;
/** 21 characters to this power is about 800,000 million. */
export const LEAGUE_CODE_LENGTH = 9;
export const SEAT_CODE_LENGTH = 12;

/** The most questions that a `lesson` heat asks. */
export const LESSON_HEAT_QUESTIONS = 12;

/** A stream that has sent nothing for this long sends its last event again. */
export const RACE_HEARTBEAT_MS = 10_000;

/** By team number, from 1. */
export const TEAM_NAMES = ['Lions', 'Ravens', 'Stags', 'Wolves', 'Owls', 'Boars'] as const;
