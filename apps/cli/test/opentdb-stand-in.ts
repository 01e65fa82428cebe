import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';

const resultAt = (index) => ({
  type: 'multiple',
  difficulty: 'easy',
  category: 'Castles',
  question: encodeURIComponent(`Which is tower nº ${index}?`),
  correct_answer: 'This%20one',
  incorrect_answers: ['That%20one', 'None'],
});

/**
 * Open Trivia DB as its documentation describes it, with `size` questions. `mishaps` maps a call's
 * number, from 1, to a function that answers instead.
 */
export async function openTdbStandIn(size, mishaps = {}) {
  const calls = [];
  const sent = new Map();

  function answer({ pathname, searchParams: query }) {
    if (pathname === '/api_token.php') {
      const token = `token${calls.length}`;
      sent.set(token, 0);
      return { response_code: 0, token };
    }
    const [amount, first] = [Number(query.get('amount')), sent.get(query.get('token'))];
    if (!(amount >= 1 && amount <= 50) || query.get('encode') !== 'url3986')
      return { response_code: 2 };
    if (first === undefined) return { response_code: 3, results: [] };
    if (first + amount > size) return { response_code: amount > size ? 1 : 4, results: [] };

    sent.set(query.get('token'), first + amount);
    const results = Array.from({ length: amount }, (_, index) => resultAt(first + index));
    return { response_code: 0, results };
  }

  const server = createServer((request, response) => {
    const url = new URL(request.url, 'http://localhost');
    const mishap = mishaps[calls.push(url)];
    if (mishap) mishap(response);
    else response.end(JSON.stringify(answer(url)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { address: `http://127.0.0.1:${server.address().port}`, calls };
}

export const code = (number) => (response) =>
  response.end(JSON.stringify({ response_code: number }));
export const status = (number, headers) => (response) => response.writeHead(number, headers).end();
