import { once } from 'node:events';
import { constants } from 'node:fs';
import { open, stat } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { StartupError } from '../startup-error.ts';

type Release = () => Promise<void>;

export class FolderInUse extends StartupError {}

/**
 * Keeps a second process off the embedded database, where it would silently lose commits. The
 * operating system holds the lock, so it is gone the moment its process is, even after kill -9.
 */
export async function lockFolder(folder: string): Promise<Release> {
  const hasNamedSockets = process.platform === 'linux' || process.platform === 'win32';
  try {
    return await (hasNamedSockets ? holdSocketName(folder) : holdFile(folder));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'EADDRINUSE' && code !== 'EAGAIN') throw error;
    throw new FolderInUse(
      `Another Drawbridge process is using ${folder}. Stop it, or set another DATA_DIR.`,
    );
  }
}

async function holdSocketName(folder: string): Promise<Release> {
  const { dev, ino } = await stat(folder, { bigint: true });
  // Full length, because Node versions differ in how they pad a shorter name.
  const name = `drawbridge-${dev}-${ino}-`.padEnd(107, 'x');
  const server = createServer((socket) => socket.destroy()).unref();
  server.listen(process.platform === 'linux' ? `\0${name}` : `\\\\.\\pipe\\${name}`);
  await once(server, 'listening');

  return async () => {
    await once(server.close(), 'close');
  };
}

/** The flag with which macOS and the BSDs lock a file as they open it. Node has no name for it. */
const O_EXLOCK = 0x20;

async function holdFile(folder: string): Promise<Release> {
  const { O_CREAT, O_RDWR, O_NONBLOCK } = constants;
  const file = await open(join(folder, 'lock'), O_CREAT | O_RDWR | O_NONBLOCK | O_EXLOCK);
  return () => file.close();
}
