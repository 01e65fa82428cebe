import { DAILY_MODE, GAME_IDS, GAMES, modeInfo } from '@drawbridge/contract';
import { escapeUTF8 as escape } from 'entities';

const SITE_NAME = 'Drawbridge';
const PICTURE_ALT =
  'A dragon flies over a moonlit castle, as a hooded figure crosses the drawbridge.';

/**
 * The tags that unfurl a shared link. Crawlers run no script and need absolute addresses.
 * `site` has no final slash, and `path` no first one. Both come from the request.
 */
export function linkPreviewTags(site: string, path: string): string {
  const { title, description } = describe(path);
  const tag = (attribute: string, name: string, content: string) =>
    `<meta ${attribute}="${name}" content="${escape(content)}" />`;

  return [
    tag('name', 'description', description),
    tag('property', 'og:type', 'website'),
    tag('property', 'og:site_name', SITE_NAME),
    tag('property', 'og:title', title),
    tag('property', 'og:description', description),
    tag('property', 'og:url', `${site}/${encodeURI(path)}`),
    tag('property', 'og:image', `${site}/preview.jpg`),
    tag('property', 'og:image:width', '1200'),
    tag('property', 'og:image:height', '630'),
    tag('property', 'og:image:alt', PICTURE_ALT),
    tag('name', 'twitter:card', 'summary_large_image'),
    tag('name', 'twitter:title', title),
    tag('name', 'twitter:description', description),
    tag('name', 'twitter:image', `${site}/preview.jpg`),
    tag('name', 'twitter:image:alt', PICTURE_ALT),
  ].join('\n');
}

function describe(path: string): { title: string; description: string } {
  const [screen, gameName, mode] = path.split('/');
  const game = GAME_IDS.find((id) => id === gameName) ?? 'castle';
  const { title } = GAMES[game];

  if (screen === 'leaderboards') {
    return { title: `${title} leaderboard`, description: 'See who leads, then take their place.' };
  }
  if (screen === 'play' && mode === DAILY_MODE && modeInfo(game, mode)) {
    return {
      title: `${title}: today's puzzle`,
      description: 'The same puzzle for everyone, and one try each. How will you do?',
    };
  }
  return {
    title: `${SITE_NAME}: ${title}`,
    description:
      game === 'castle'
        ? "Roll the die, outwit the keepers and call the dragon's coin. How fast can you escape?"
        : `Play ${title} in your browser, and race for the top of the leaderboard.`,
  };
}
