const HERO_NAME_LENGTH = 40;

const CONTROL = /[\p{Control}\p{Surrogate}\p{Bidi_Control}\p{Zl}\p{Zp}]/u;
const VISIBLE = /[^\p{Default_Ignorable_Code_Point}\s\u2800]/u;

/** What is wrong with a hero's name, if anything. It is shown as typed, so nothing is tidied. */
export function faultInHeroName(name: string): string | undefined {
  if (name.length > HERO_NAME_LENGTH) return `is longer than ${HERO_NAME_LENGTH} characters`;
  if (CONTROL.test(name)) return 'holds a control character';
  return VISIBLE.test(name) ? undefined : 'has no visible character';
}
