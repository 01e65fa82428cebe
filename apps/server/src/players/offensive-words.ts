// What the name filter knows beyond its library's list of English words.
const anyOf = (words: string) => `(?:${words.trim().replace(/\s+/g, '|')})`;

/** In the library's pattern syntax, where `|` is a word's edge and most double letters are single. */
export const ADDED_PATTERNS = 'faggot wanker wanking shity cunty phuck hitler |nazi[s]|'.split(' ');

/** What the library finds inside real names, so that it counts only as a word of its own. */
export const PART_OF_NAMES = new RegExp(
  `^${anyOf(`
    .?an+a+l an+us arse ass bastard bich boob boonga chink cock.? c+uck cum c+unt dick dildo dyke fag
    f[^uv*]ck felch fellat fistin fuk [or]gasm incest kike negro nig ngg(?:a|er) orgies orgy pen+is
    piss porn r+ap+e semen shit slut titt? trany turd twat wank`)}$`,
);

/** What is run together with a rude word, as in "bigdick" and "asshole". */
export const LEAD_INS = new RegExp(
  `\\b${anyOf('big bull dip dog dumb eat fat horse huge jack lick mr my suck the tiny your xx')}+`,
  'g',
);
export const ENDINGS = new RegExp(
  `${anyOf('bag boy butt face girl hat head hole hub licker lord lover master off slut star sucker wipe xx')}s?\\b`,
  'g',
);

/** Words that the library refuses, yet are far more often a name. */
export const REAL_NAMES = new RegExp(`^${anyOf('abo abbos bich fu')}$`);
