export {
  publishAccess,
  readAccess,
  withdrawAccess,
  type AdminAccess,
} from './admin/local-access.ts';
export { embeddedFolder } from './database/embedded-folder.ts';
export { FolderInUse } from './database/folder-lock.ts';
export type { RunningServer } from './server.ts';
export { readSettings, type Settings } from './settings.ts';
export { StartupError } from './startup-error.ts';

/** Loads the server only when one is started: most admin commands talk to one already running. */
export const startServer: typeof import('./server.ts').startServer = async (...args) =>
  (await import('./server.ts')).startServer(...args);
