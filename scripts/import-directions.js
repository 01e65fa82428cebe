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

export const importDirections = [
  restrict('packages/contract/src', [onlyWorkspaces(), noDatabase, noHttp]),
  restrict('packages/games/src', pure),
  restrict('packages/questions/src', pure),
  restrict('apps/server/src', [onlyWorkspaces('contract', 'games', 'questions')]),
  restrict('apps/cli/src', [onlyWorkspaces('contract', 'questions', 'server'), noDatabase]),
  restrict('apps/web/src', client),
  ...games.flatMap((game) => [
    restrict(`packages/games/src/${game}`, [...pure, noOtherGame(game)]),
    restrict(`apps/web/src/games/${game}`, [...client, noOtherGame(game)]),
  ]),
];
