import gameIcons from '@iconify-json/game-icons/icons.json' with { type: 'json' };
import { optimize } from 'svgo';

/** An icon's SVG with whole-number coordinates: half the bytes, and alike on a 512-unit grid. */
export function loadGameIcon(name) {
  const icon = gameIcons.icons[name];
  if (!icon) throw new Error(`game-icons has no icon named "${name}"`);

  const svg = `<svg viewBox="0 0 512 512" width="1em" height="1em" aria-hidden="true">${icon.body}</svg>`;
  return optimize(svg, { plugins: [{ name: 'convertPathData', params: { floatPrecision: 0 } }] })
    .data;
}
