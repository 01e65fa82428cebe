// The ESLint rules that keep imports running one way. docs/architecture.md gives the reasons.
import { readdirSync } from 'node:fs';

const ban = (regex, message, extra) => ({ regex, message, ...extra });

const onlyWorkspaces = (...names) =>
  ban(
    `^@drawbridge/(?!(${names.join('|')})(/|$))`,
    `This package may import only: ${names.join(', ') || 'no other package'}.`,
  );

const noReachingOver = ban(
  '^(\\.\\./)+((apps|packages)/|(web|server|cli|contract|games|questions)/src|prisma/)',
  'Import another package by its name.',
);
const noDatabase = ban(
  '^(@prisma/|pg$|@electric-sql/|pglite)',
  'Only the server touches the database.',
);
const noHttp = ban(
  '^(fastify|@fastify/|node:(https?|net)$)',
  'This package knows nothing of HTTP.',
);
const typesOnly = ban(
  '^(@drawbridge/contract|zod)$',
  'The client takes types from here, and values from @drawbridge/contract/constants.',
  { allowTypeImports: true },
);

const restrict = (folder, patterns) => ({
  files: [`${folder}/**`],
  rules: {
    '@typescript-eslint/no-restricted-imports': [
      'error',
      { patterns: [noReachingOver, ...patterns] },
    ],
  },
});

const pure = [onlyWorkspaces('contract'), noDatabase, noHttp];
const client = [onlyWorkspaces('contract'), noDatabase, typesOnly];

const games = readdirSync(new URL('../packages/contract/src/games', import.meta.url), {
  withFileTypes: true,
})
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

const noOtherGame = (game) =>
  ban(
    `/(${games.filter((other) => other !== game).join('|')})/`,
    'No game imports another: move what they share out of both.',
  );

/** The server's folders, lowest first. Each may import only those in an earlier row. */
const SERVER_LAYERS = [
  ['database'],
  ['http', 'backup'],
  ['auth', 'pictures'],
  ['players', 'questions', 'leaderboards'],
  ['sessions'],
  ['sets'],
  ['daily', 'leagues', 'appeals', 'reports'],
  ['races', 'assignments'],
  ['me', 'moderation'],
  ['practice', 'ghosts'],
];

/** The files beside those folders that any of them may import. The others put the app together. */
const SERVER_SHARED = [
  'calendar',
  'games',
  'services',
  'settings',
  'shipped-files',
  'startup-error',
];

const server = [onlyWorkspaces('contract', 'games', 'questions')];
const serverEntries = readdirSync(new URL('../apps/server/src', import.meta.url));

function onlyLowerLayers(folder) {
  const layer = SERVER_LAYERS.findIndex((folders) => folders.includes(folder));
  if (layer < 0) throw new Error(`Give apps/server/src/${folder} a place in SERVER_LAYERS.`);

  const allowed = [folder, ...SERVER_LAYERS.slice(0, layer).flat(), ...SERVER_SHARED];
  const banned = serverEntries.filter((entry) => !allowed.includes(entry.replace(/\.ts$/, '')));
  return ban(
    `^(\\.\\./)+(${banned.map((entry) => (entry.endsWith('.ts') ? entry : `${entry}/`)).join('|')})`,
    `${folder}/ may import only the layers below it.`,
  );
}

export const importDirections = [
  restrict('packages/contract/src', [onlyWorkspaces(), noDatabase, noHttp]),
  restrict('packages/games/src', pure),
  restrict('packages/questions/src', pure),
  restrict('apps/server/src', server),
  ...serverEntries
    .filter((entry) => !entry.endsWith('.ts'))
    .map((folder) => restrict(`apps/server/src/${folder}`, [...server, onlyLowerLayers(folder)])),
  restrict('apps/cli/src', [onlyWorkspaces('contract', 'questions', 'server'), noDatabase]),
  restrict('apps/web/src', client),
  ...games.flatMap((game) => [
    restrict(`packages/games/src/${game}`, [...pure, noOtherGame(game)]),
    restrict(`apps/web/src/games/${game}`, [...client, noOtherGame(game)]),
  ]),
];
