// A process for tests to kill. It opens the folder named by its argument, commits one row, leaves
// another uncommitted, and tells its parent.

import pg from 'pg';
import { openEmbeddedDatabase } from '../embedded-database.ts';

const [dataDir] = process.argv.slice(2);
if (!dataDir) throw new Error('Name the data folder.');

const { stream } = await openEmbeddedDatabase(dataDir);
const client = new pg.Client({ stream });
await client.connect();
await client.query(`create table note (text text); insert into note values ('committed')`);
await client.query(`begin; insert into note values ('uncommitted')`);

process.on('disconnect', () => process.exit());
process.send?.('ready');
