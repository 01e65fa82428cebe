const TRUTH_WORDS = new Map([
  ['true', ['t', 'yes', 'y', 'yeah', 'yep', 'right', 'correct']],
  ['false', ['f', 'no', 'n', 'nah', 'nope', 'wrong', 'incorrect', 'untrue', 'not true']],
]);

/** Brackets that stand apart, unlike those of "cos(x)". */
const ASIDE = /(?<=^|\s)[([]([^()[\]]*)[)\]](?=$|[\s.,;])/g;
const EXPLANATION =
  /,? because |(?:[.!,;:]| [-–—]) (?=(?:[Ii]t|[Tt]hey|[Hh]e|[Ss]he)(?:['’]\w+)? [a-z])/;
const OR = /,? or | \/ /;
const PAIR = /^(\p{L}+) (?:and|&) (\p{L}+)$/u;

/** Every text that an answer offers: "a vet (or a doctor)" offers "a vet" and "a doctor" too. */
export function alternatives(answer: string): string[] {
  const inBrackets = [...answer.matchAll(ASIDE)].flatMap(
    ([, aside = '']) => /^(?:or|also|aka) (.+)/i.exec(aside)?.slice(1) ?? [],
  );
  const [core = ''] = answer.replace(ASIDE, '').trim().split(EXPLANATION);
  const offered = [core, ...inBrackets].flatMap((text) => [text, ...eitherSide(text)]);
  const swapped = core.replace(PAIR, '$2 and $1');
  const truthWords = TRUTH_WORDS.get(answer.toLowerCase()) ?? [];
  return [...new Set([answer, ...offered, swapped, ...truthWords])];
}

/** Capitals and long sides mark a title or a saying, such as "Trick or Treat", which stays whole. */
function eitherSide(text: string): string[] {
  const sides = text.split(OR);
  const isTitle = text.includes(' or ') && sides.every((side) => /^\p{Lu}/u.test(side));
  const areShort = sides.every((side) => side.replace(/^(an?|the) /i, '').split(' ').length <= 2);
  return areShort && !isTitle && !/\d \/ \d/.test(text) ? sides : [];
}
