import { join } from 'node:path';

/** Apart from the driver, so that asking where the data is does not load the database. */
export const embeddedFolder = (dataDir: string) => join(dataDir, 'database');
