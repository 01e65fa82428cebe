// Runs the `drawbridge` command from a checkout, building it first if need be.
import { resolve } from 'node:path';
import { ensure, root } from './ensure.js';

ensure('build');

// npm moves to the checkout. The data belongs there, but file names are the caller's.
process.env.DATA_DIR = resolve(root, process.env.DATA_DIR || 'data');
process.chdir(process.env.INIT_CWD ?? '.');

await import('../bin.js');
