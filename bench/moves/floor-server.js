// The least that a durable move can cost: bare Fastify and pg, with one read and one guarded write
// that adds a log row. It has no rules, players, validation or headers.
import Fastify from 'fastify';
import pg from 'pg';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
await pool.query(`
  CREATE TABLE sessions (id uuid PRIMARY KEY, seq int NOT NULL, state json NOT NULL);
  CREATE TABLE moves (session_id uuid REFERENCES sessions, seq int, move json, PRIMARY KEY (session_id, seq))`);

const app = Fastify();

app.post('/sessions', async ({ body }) => {
  const { rows } = await pool.query(
    'INSERT INTO sessions VALUES (gen_random_uuid(), 0, $1) RETURNING id, seq',
    [body],
  );
  return rows[0];
});

app.post('/sessions/:id/moves', async ({ params: { id }, body: { seq, move } }, reply) => {
  const { rows } = await pool.query('SELECT state FROM sessions WHERE id = $1', [id]);
  const state = { ...rows[0].state, move };
  const { rowCount } = await pool.query(
    `WITH changed AS (UPDATE sessions SET seq = seq + 1, state = $3 WHERE id = $1 AND seq = $2 RETURNING id, seq)
     INSERT INTO moves SELECT id, seq, $4 FROM changed`,
    [id, seq, state, move],
  );
  return rowCount ? { id, seq: seq + 1, state } : reply.code(409).send({});
});

await app.listen({ host: '127.0.0.1', port: Number(process.env.PORT) });
process.send('ready');
