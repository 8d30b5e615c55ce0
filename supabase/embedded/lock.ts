import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, mkdtemp, readdir, realpath, rm, symlink } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** macOS allows 104 bytes in a socket's path; this leaves room for the socket's own name. */
const LONGEST_FOLDER_BYTES = 80;

type Unlock = () => Promise<void>;

/**
 * Claims a data folder by listening on a socket. The system stops a dead process from listening,
 * however it died, whereas a process id left in a file may belong to someone else by the next start.
 * A lock that must be renewed would lapse during a long statement, and let a second Postgres in.
 */
export async function lockFolder(dataDir: string): Promise<Unlock> {
  const unlock = await (process.platform === 'win32' ? lockByPipe : lockBySocket)(dataDir);
  if (unlock) return unlock;
  throw new Error(
    `The data folder ${dataDir} is in use by another Tack. Stop that one, or set TACK_DATA_DIR.`,
  );
}

async function lockBySocket(dataDir: string): Promise<Unlock | null> {
  const folder = join(dataDir, 'lock');
  const mine = randomBytes(6).toString('hex');
  await mkdir(folder, { recursive: true });

  return withShortPath(folder, async (path) => {
    // Listen first, look second: of two that start together, at least one sees the other.
    const server = await listen(join(path, mine));
    const unlock = async (): Promise<void> => {
      await once(server.close(), 'close');
      await rm(join(folder, mine), { force: true });
    };
    for (const other of await readdir(folder)) {
      if (other === mine) continue;
      if (await isListening(join(path, other))) {
        await unlock();
        return null;
      }
      await rm(join(folder, other), { force: true });
    }
    return unlock;
  });
}

async function lockByPipe(dataDir: string): Promise<Unlock | null> {
  const name = createHash('sha256')
    .update(await realpath(dataDir))
    .digest('hex');
  try {
    const server = await listen(`\\\\.\\pipe\\tack-${name}`);
    return async () => void (await once(server.close(), 'close'));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return null;
    throw error;
  }
}

async function withShortPath<T>(folder: string, use: (path: string) => Promise<T>): Promise<T> {
  if (Buffer.byteLength(folder) <= LONGEST_FOLDER_BYTES) return use(folder);
  const temporary = await mkdtemp(join(tmpdir(), 'tack-'));
  try {
    await symlink(folder, join(temporary, 'lock'));
    return await use(join(temporary, 'lock'));
  } finally {
    await rm(temporary, { recursive: true });
  }
}

async function listen(path: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).listen(path);
  await once(server, 'listening');
  return server.unref();
}

async function isListening(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    // Any other failure, such as another user's socket, does not show that its owner is gone.
    const { code } = error as NodeJS.ErrnoException;
    return code !== 'ECONNREFUSED' && code !== 'ENOENT' && code !== 'ENOTSOCK';
  } finally {
    socket.destroy();
  }
}
