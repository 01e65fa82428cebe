// Vitest's global setup for tests that run the `drawbridge` command as it is shipped.
import { ensure } from '../scripts/ensure.js';

export default () => ensure('build');
