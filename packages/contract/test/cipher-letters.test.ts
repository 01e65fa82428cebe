import { expect, test } from 'vitest';
import { cipherWords, uncodable } from '../src/constants.ts';

test.each([
  ['São Paulo', 'SAO PAULO'],
  ['Straße', 'STRASSE'],
  ['Ærø', 'AERO'],
  ['Łódź', 'LODZ'],
  ['Þingvellir', 'THINGVELLIR'],
  ['Diyarbakır', 'DIYARBAKIR'],
  ['Hawaiʻi', 'HAWAII'],
  ['Côte d’Ivoire', 'COTE DIVOIRE'],
  [' hide-and-seek! ', 'HIDE AND SEEK'],
])('%s is coded as %s', (text, words) => {
  expect(cipherWords(text)).toEqual(words.split(' '));
  expect(uncodable(text)).toBeUndefined();
});

test.each([
  ['R2-D2', /digits/],
  ['H₂O', /digits/],
  ['Tokyo 東京', /the letter 東/],
  ['?!', /no letters/],
])('%s cannot be coded', (text, reason) => {
  expect(uncodable(text)).toMatch(reason);
});
