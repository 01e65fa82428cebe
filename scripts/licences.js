import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The notices of the packages that these files belong to, which a bundle must carry. */
export function licencesOf(files) {
  const folders = files.flatMap(
    (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  const notices = [...new Set(folders)].map((folder) => {
    const { name, version, license } = JSON.parse(
      readFileSync(join(folder, 'package.json'), 'utf8'),
    );
    const texts = readdirSync(folder)
      .filter((file) => /^(licen[cs]e|notice)/i.test(file))
      .map((file) => readFileSync(join(folder, file), 'utf8').trim());
    return [`== ${name} ${version} (${license ?? 'see below'})`, ...texts].join('\n\n');
  });
  return `${notices.sort().join('\n\n')}\n`;
}
