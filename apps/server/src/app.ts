import { API_PREFIX, LIMITS } from '@drawbridge/contract';
import cookie from '@fastify/cookie';
import Fastify, { LogController, type FastifyInstance } from 'fastify';
import { serializerCompiler } from 'fastify-type-provider-zod';
import { appealRoutes } from './appeals/routes.ts';
import { assignmentRoutes } from './assignments/routes.ts';
import { addAuthHook } from './auth/hook.ts';
import { dailyRoutes } from './daily/routes.ts';
import { ghostRoutes, previewRun } from './ghosts/routes.ts';
import { readJsonBodies } from './http/bodies.ts';
import { noSuchAddress, serveClient } from './http/client-files.ts';
import { sendProblem } from './http/errors.ts';
import { addGuards } from './http/guards.ts';
import { loggerOptions } from './http/logging.ts';
import { observeRequests } from './http/metrics.ts';
import { shedOverload } from './http/overload.ts';
import { validatorCompiler } from './http/validation.ts';
import { leaderboardRoutes } from './leaderboards/routes.ts';
import { requireRole } from './leagues/access.ts';
import { leagueBoards } from './leagues/boards.ts';
import { leagueRoutes } from './leagues/routes.ts';
import { accountRoutes } from './me/routes.ts';
import { describeRoutes, metaRoutes } from './meta-routes.ts';
import { moderationRoutes } from './moderation/routes.ts';
import { questionRoutes } from './questions/routes.ts';
import { UploadReader } from './questions/uploads/reader.ts';
import { raceRoutes } from './races/routes.ts';
import { reportRoutes } from './reports/routes.ts';
import { sessionRoutes } from './sessions/routes.ts';
import type { SessionServices } from './sessions/session.ts';
import { setRoutes } from './sets/routes.ts';

interface AppOptions {
  /** The admin token that this process made for the CLI on its own machine. */
  localToken: string;
  clientFolder: string;
}

/** The whole app, ready to listen. */
export async function buildApp(
  services: SessionServices,
  options: AppOptions,
): Promise<FastifyInstance> {
  const { trustProxy, basePath } = services.settings;

  const app = Fastify({
    logger: loggerOptions(services.settings),
    logController: new LogController({ disableRequestLogging: true }),
    requestTimeout: 120_000,
    // A request that arrives on an open connection while the server stops is simply answered.
    return503OnClosing: false,
    bodyLimit: LIMITS.bodyBytes,
    trustProxy,
    frameworkErrors: sendProblem,
  });

  readJsonBodies(app);
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler(sendProblem);
  app.setNotFoundHandler((request, reply) => sendProblem(noSuchAddress(), request, reply));
  await app.register(cookie);
  addGuards(app);
  observeRequests(app, services.metrics);

  await app.register((api) => apiRoutes(api, services, options), {
    prefix: basePath + API_PREFIX,
  });
  await serveClient(app, options.clientFolder, services.settings, (path) =>
    previewRun(services.db, path),
  );
  return app;
}

async function apiRoutes(
  api: FastifyInstance,
  services: SessionServices,
  { localToken }: AppOptions,
): Promise<void> {
  api.addHook('onRequest', (_request, reply, done) => {
    reply.header('cache-control', 'no-store');
    done();
  });

  shedOverload(api, services.settings.maxInFlight);
  addAuthHook(api, services, {
    adminTokens: [localToken, services.settings.adminToken ?? []].flat(),
    requireRole: (request, role) => requireRole(services.db, request, role),
  });

  await describeRoutes(api, services);
  metaRoutes(api, services);
  accountRoutes(api, services);
  sessionRoutes(api, services);
  appealRoutes(api, services);
  reportRoutes(api, services);
  leaderboardRoutes(api, services, leagueBoards);
  dailyRoutes(api, services);
  ghostRoutes(api, services);
  const reader = new UploadReader();
  await setRoutes(api, services, reader);
  await leagueRoutes(api, services, reader);
  assignmentRoutes(api, services);
  raceRoutes(api, services);
  questionRoutes(api, services);
  moderationRoutes(api, services);
}
