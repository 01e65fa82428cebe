export const LIMITS = {
  nameMinLength: 2,
  nameMaxLength: 24,
  /** An answer or a command. */
  typedLength: 200,
  bodyBytes: 16 * 1024,
  importBytes: 50 * 1024 * 1024,
  importQuestions: 200_000,
  promptLength: 2_000,
  /** A category or a pack. */
  labelLength: 100,
  creditLength: 500,
  explanationLength: 1_000,
  altLength: 500,
  /** A picture as it is sent. */
  pictureFileBytes: 15 * 1024 * 1024,
  /** A picture as it is stored: its longer side in pixels, and its size. */
  pictureSide: 1_200,
  pictureBytes: 400 * 1024,
  /** All of a player's pictures. */
  libraryPictureBytes: 30 * 1024 * 1024,
  /** A zip of questions and pictures. Any set's download fits. */
  bundleBytes: 32 * 1024 * 1024,
  wrongChoices: 8,
  /** Each of a question's `accept` and `reject` lists. */
  alternatives: 100,
  sessionMoves: 5_000,
  sessionIdleMs: 24 * 60 * 60 * 1_000,
  boardPage: 100,
  reportNoteLength: 300,
  /** By one player, in any 24 hours. */
  reportsADay: 20,
  /** Chosen for one game. */
  topics: 100,
  leagueNameLength: 60,
  leaguesOwned: 20,
  /** Those owned included. */
  leaguesJoined: 50,
  leagueMembers: 200,
  leagueUploadBytes: 1024 * 1024,
  leagueQuestions: 500,
  leagueAssignments: 500,
  /** The text of all of a league's assignments. */
  assignmentBytes: 30 * 1024 * 1024,
  /** The most that an assignment may name. It may also allow any number. */
  attempts: 100,
  setNameLength: 100,
  setQuestions: 500,
  /** The text of one set, and of all of a player's. */
  setBytes: 3 * 1024 * 1024,
  libraryBytes: 10 * 1024 * 1024,
  setsOwned: 200,
  racers: 200,
  raceHeats: 5,
  heatMinutes: 15,
  /** That one player may make in 24 hours. */
  racesPerDay: 50,
  /** That one player may hold open on one server. */
  raceStreams: 6,
} as const;
