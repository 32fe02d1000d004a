// The least that a server can do: one statement for each request, and its rows as JSON.
import Koa from 'koa';
import pg from 'pg';

const { DATABASE_URL, PORT, STATEMENT = '' } = process.env;
const pool = new pg.Pool({ connectionString: DATABASE_URL, max: 8 });

new Koa()
  .use(async (ctx) => {
    ctx.body = { items: [await pool.query(STATEMENT)].flat().at(-1)?.rows };
  })
  .listen(Number(PORT), '127.0.0.1', () => console.log('The bare server is ready'));
