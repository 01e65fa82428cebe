export const TINT = '#5fb8d6';

export const PITCH =
  'Five words, written in numbers. A is 1, Z is 26, and you get one guess at each.';
