const GROUPED = [
  String.raw`[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?`,
  String.raw`[1-9]\d?(?:,\d\d)+,\d{3}`,
  String.raw`[1-9]\d{0,2}(?: \d{3})+(?:[.,]\d+)?`,
  String.raw`[1-9]\d{0,2}(?:\.\d{3}){2,}`,
].join('|');
const FRACTION = String.raw`\d+ ?/ ?\d+(?![\d/])`;
// A second separator makes a list, a date or a version of it.
const DECIMAL = String.raw`(?<![\d.,])(?:\d+[.,]|(?<![a-z])\.)\d+(?![.,]?\d)`;

/** The pattern of a number in digits. */
export const DIGITS = String.raw`(?:${GROUPED})(?![.,]?\d)|${FRACTION}|${DECIMAL}|\d+`;

const IS_DIGITS = new RegExp(`^(${DIGITS})(?:st|nd|rd|th)?$`);
const IS_GROUPED = new RegExp(`^(?:${GROUPED})$`);

/** Works on the text, since a double would take two long numbers for the same. */
export function readDigits(piece: string): string | undefined {
  const digits = IS_DIGITS.exec(piece)?.[1];
  if (digits === undefined) return undefined;
  if (digits.includes('/')) return digits.replaceAll(' ', '');

  const separator = IS_GROUPED.test(digits) ? /[ ,.]/.exec(digits)?.[0] : undefined;
  const ungrouped = separator ? digits.replaceAll(separator, '') : digits;
  const [whole = '', decimals = ''] = ungrouped.split(/[.,]/);
  const significant = decimals.replace(/0+$/, '');
  return (whole.replace(/^0+/, '') || '0') + (significant && `.${significant}`);
}
