import {
  DAILY_MODE,
  GAME_IDS,
  GAMES,
  type GameId,
  type GameInfo,
} from '@drawbridge/contract/constants';

/** Boards that share a tab: one game's among the members, or those of the league's own castle. */
export interface BoardGroup {
  /** As it stands in the address. */
  name: string;
  title: string;
  game: GameId;
  isOwn: boolean;
  modes: { id: string; title: string }[];
}

function groupOf(game: GameId): BoardGroup {
  const { title, modes }: GameInfo = GAMES[game];
  const ranked = Object.entries(modes).filter(([, mode]) => mode.ranked);
  return {
    name: game,
    title,
    game,
    isOwn: false,
    modes: ranked.map(([id, mode]) => ({ id, title: mode.title })),
  };
}

/** The board that an address names or, if it names none, the league's main one. */
export function chooseBoard(hasQuestions: boolean, [name, modeId]: (string | undefined)[]) {
  const castle = groupOf('castle');
  const modes = castle.modes.filter(({ id }) => id !== DAILY_MODE);
  const own = { ...castle, name: 'own', title: 'Our castle', isOwn: true, modes };
  const groups = [...(hasQuestions ? [own] : []), ...GAME_IDS.map(groupOf)];

  const group = groups.find((each) => each.name === name) ?? (hasQuestions ? own : castle);
  const mode = group.modes.find(({ id }) => id === modeId)?.id ?? GAMES[group.game].defaultMode;
  return { groups, group, mode };
}
