import { expect, test } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { buildProgram } from '../src/program.ts';

const leavesOf = (command, words = []) => {
  const path = [...words, command.name()];
  if (command.commands.length === 0) return [[path.join(' '), command]];
  return command.commands.flatMap((child) => leavesOf(child, path));
};

test.each(leavesOf(buildProgram()))(
  '%s has an example, and --json unless it serves',
  (name, command) => {
    let help = '';
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();

    expect(help).toMatch(new RegExp(`Example:\\n.*${name}\\b`));
    expect(command.options.some(({ long }) => long === '--json')).toBe(name !== 'drawbridge serve');
  },
);

test("--version prints the package's version", () => {
  let printed = '';
  const program = buildProgram()
    .exitOverride()
    .configureOutput({ writeOut: (text) => (printed += text) });
  expect(() => program.parse(['--version'], { from: 'user' })).toThrow();
  expect(printed).toBe(`${manifest.version}\n`);
});
