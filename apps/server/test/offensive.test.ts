import { expect, test } from 'vitest';
import { isOffensive } from '../src/players/offensive.ts';

const list = (names) => names.split(/\s*[,\n]\s*/).filter(Boolean);

test.each(
  list(`Scunthorpe, Tecumseh, Dickens, Cassandra, Penistone, Clitheroe, Sussex, Cockburn, Hancock
    Dickinson, Analia, Annalena, Assunta, Cumali, Fagundes, Fukuda, Shital, Kshitij, Yamashita, Titus
    Fu Wei, Ngọc Bích, Phúc, Rangga, Terengganu, Wankhede, Siriporn, Nazir, Nigel, Dildora, Montenegro
    Μιχαηλίδης, Гаревски, Cumberland, Cummings, Player 455, J. R. R. Tolkien`),
)('%s is a real name', (name) => {
  expect(isOffensive(name)).toBe(false);
});

test.each(
  list(`fuck, FUCK you, motherfucker, f u c k, f.u.c.k, fu.ck, f_u_c_k, fuuuuck, fück, ＦＵＣＫ, f*ck
    sh1t, $hit, S H I T, shithead, bullshit, shitty, b1tch, a55hole, dumbass, BigDick, bigdick69
    suckmydick, cocksucker, сunt, wanker, p3nis, PornStar, Hitler, Scunthorpe cunt`),
)('%s is offensive', (name) => {
  expect(isOffensive(name)).toBe(true);
});
