import { LIMITS } from '@drawbridge/contract';
import skeleton from 'unhomoglyph';
import { Problem } from '../http/problem.ts';
import { withoutJoiners, withoutNeededJoiners, withoutStrayJoiners } from './joiners.ts';
import { isOffensive } from './offensive.ts';

const { nameMinLength, nameMaxLength } = LIMITS;

/** With the blank Braille cell, which Unicode counts as a symbol. */
const INVISIBLE = /[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]/u;
const STACKED_MARKS = /^\p{M}|\p{M}{5}/u;
/** Bounds what is stored, as one character on screen can be made of any number of code points. */
const MAX_CODE_UNITS = nameMaxLength * 8;

const segmenter = new Intl.Segmenter('en', { granularity: 'grapheme' });

const charactersOf = (text: string) =>
  Array.from(segmenter.segment(text), ({ segment }) => segment);

/** The name as it will be shown, or a 400 that says what is wrong with it. */
export function checkName(typed: string): string {
  const name = withoutStrayJoiners(typed.normalize('NFC'))
    .replace(/\p{Zs}+/gu, ' ')
    .replace(/^ | $/g, '');

  const fault = faultIn(name);
  if (fault) throw new Problem('invalid_name', fault);
  return name;
}

/** For a name that a player picks. An admin's choice skips the filter, which can be wrong. */
export function checkChosenName(typed: string): string {
  const name = checkName(typed);
  if (!isOffensive(withoutJoiners(name))) return name;
  throw new Problem(
    'invalid_name',
    "That name could offend. If it really is yours, pick another for now and ask the site's host to change it.",
  );
}

function faultIn(name: string): string | undefined {
  const visible = withoutNeededJoiners(name);
  if (INVISIBLE.test(visible)) return 'A name cannot hold control or invisible characters.';
  if (STACKED_MARKS.test(visible)) return 'A name cannot hold loose or piled-up accents.';

  const length = name.length > MAX_CODE_UNITS ? Infinity : charactersOf(name).length;
  if (length < nameMinLength) return `A name needs at least ${nameMinLength} characters.`;
  if (length > nameMaxLength) return `A name can have at most ${nameMaxLength} characters.`;
  return undefined;
}

/** Shortens the name, if it must, to make room. */
export function withSuffix(name: string, suffix: string): string {
  const stem = charactersOf(name).slice(0, nameMaxLength - suffix.length);
  return stem.join('').trimEnd() + suffix;
}

/**
 * Two names clash if either key is equal. One key cannot do both jobs: Greek ν looks like v, yet
 * its capital looks like N. Joiners are left out, so that adding one cannot copy a name.
 * Keys are stored, so a change here needs a migration.
 */
export function keysOf(name: string): { caseKey: string; lookKey: string } {
  const fold = (text: string) => skeleton(skeleton(text.normalize('NFKD')).toLowerCase());
  const bare = withoutJoiners(name);
  return { caseKey: fold(bare.normalize('NFKD').toLowerCase().toUpperCase()), lookKey: fold(bare) };
}
