export const TINT = '#f08a4a';

export const PITCH =
  'Follow the smoke to a hidden dragon, and land three blows before it eats you.';
