/** Ever looser views of a text: Unicode form, then spacing, then case. */
const VIEWS: ((text: string) => string)[] = [
  (text) => text.normalize('NFC').trim(),
  (text) => squeeze(text),
  (text) => squeeze(text).toLowerCase(),
];

const squeeze = (text: string) => text.normalize('NFKC').replace(/\s/g, '');

/** The strictest view in which the text is any of the options decides. */
export function picksAnswer(answer: string, wrong: readonly string[], typed: string): boolean {
  for (const view of VIEWS) {
    const picked = view(typed);
    if (wrong.some((option) => view(option) === picked)) return false;
    if (view(answer) === picked) return true;
  }
  return false;
}
