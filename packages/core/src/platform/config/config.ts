import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { readIssue } from '@reunion/contracts';
import type { Plugin } from '@reunion/plugin-sdk/server';
import ipaddr from 'ipaddr.js';
import * as z from 'zod';
import { LANES } from '../jobs/job.ts';
import { StartupError } from '../startup-error.ts';

export type Environment = Record<string, string | undefined>;

function url(...schemes: string[]): z.ZodString {
  const wanted = schemes.map((scheme) => `${scheme}://`).join(' or ');
  return z
    .string()
    .refine(
      (value) => schemes.includes(URL.parse(value)?.protocol.slice(0, -1) ?? ''),
      `Must be a URL that starts with ${wanted}`,
    );
}

const onOrOff = z.enum(['on', 'off']).transform((value) => value === 'on');
const port = z.coerce.number().int().min(1).max(65_535);
const folder = z.string().transform((path) => resolve(path));
const list = z.string().transform((text) => text.split(',').map((entry) => entry.trim()));
const databaseUrl = url('postgres', 'postgresql');

const S3_NEEDS = ['S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'] as const;

const settingsSchema = z
  .object({
    PORT: port.default(3000),
    METRICS_PORT: port.optional(),
    HOST: z.string().default('127.0.0.1'),
    BASE_DOMAIN: z
      .string()
      .toLowerCase()
      .regex(
        /^([a-z\d-]+\.)*[a-z][a-z\d-]*$/,
        'Must be a domain name such as example.org, without a scheme or a port',
      )
      .default('localhost'),
    PUBLIC_URL: url('http', 'https').optional(),
    TRUSTED_PROXIES: z.coerce.number().int().min(0).default(0),
    DATA_DIR: folder.prefault('.data'),
    MODELS_DIR: folder.prefault(join(homedir(), '.cache', 'reunion', 'models')),
    HF_ENDPOINT: url('http', 'https').default('https://huggingface.co'),
    DATABASE_URL: databaseUrl.optional(),
    MIGRATION_DATABASE_URL: databaseUrl.optional(),
    REDIS_URL: url('redis', 'rediss').optional(),
    WORKER_LANES: list.pipe(z.array(z.enum(Object.keys(LANES)))).default(Object.keys(LANES)),
    QDRANT_URL: url('http', 'https').optional(),
    QDRANT_API_KEY: z.string().optional(),
    SMTP_URL: url('smtp', 'smtps').optional(),
    MAIL_FROM: z
      .string()
      .regex(/^[^\s@<>]+@[^\s@<>]+$/, 'Must be a bare address')
      .optional(),
    S3_BUCKET: z.string().optional(),
    S3_ENDPOINT: url('http', 'https').optional(),
    S3_REGION: z.string().default('us-east-1'),
    S3_ACCESS_KEY_ID: z.string().optional(),
    S3_SECRET_ACCESS_KEY: z.string().optional(),
    S3_FORCE_PATH_STYLE: onOrOff.optional(),
    SECRET_KEY: z
      .string()
      .min(32, 'Must have at least 32 characters. Try: openssl rand -hex 32')
      .optional(),
    OPERATOR_TOKEN: z.string().optional(),
    ALLOWED_NETWORKS: list
      .refine(
        (ranges) => ranges.every((range) => ipaddr.isValidCIDR(range)),
        'Must be address ranges with commas between them, such as 10.20.0.0/16',
      )
      .default([]),
    DNS_SERVERS: list
      .refine(
        (servers) =>
          servers.every((server) => ipaddr.isValid(server.replace(/^([\d.]+):\d+$/, '$1'))),
        'Must be IP addresses with commas between them. One of IPv4 may have a port',
      )
      .optional(),
    RATE_LIMITS: onOrOff.default(true),
    DEMO: onOrOff.default(false),
    SMS_OUTBOX: onOrOff.optional(),
    LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  })
  .refine((settings) => !settings.DATABASE_URL || settings.SECRET_KEY, {
    path: ['SECRET_KEY'],
    message: 'Is required with DATABASE_URL. Try: openssl rand -hex 32',
  })
  .refine((settings) => !settings.MIGRATION_DATABASE_URL || settings.DATABASE_URL, {
    path: ['DATABASE_URL'],
    message: 'Is required with MIGRATION_DATABASE_URL',
  })
  .superRefine((settings, check) => {
    const given = [...S3_NEEDS, 'S3_ENDPOINT' as const].find((name) => settings[name]);
    for (const name of given ? S3_NEEDS.filter((needed) => !settings[needed]) : []) {
      check.addIssue({ code: 'custom', path: [name], message: `Is required with ${given}` });
    }
  });

export type Config = z.output<typeof settingsSchema> & {
  /** The variables that are set, from which plugins read their own. */
  environment: Environment;
};

/** Names every bad setting and why, but never its value, which may hold a password. */
export function loadConfig(given: Environment, plugins: Plugin[]): Config {
  // Compose files and shells pass an unset variable as an empty one.
  const environment = Object.fromEntries(Object.entries(given).filter(([, value]) => value));
  const settings = settingsSchema.safeParse(environment);
  const faults = [settings, ...plugins.map((plugin) => plugin.environment?.safeParse(environment))]
    .flatMap((result) => result?.error?.issues ?? [])
    .map(({ path, message }) => `  ${path.join('.')}: ${readIssue(message).message}`);

  if (!settings.success || faults.length > 0) {
    throw new StartupError(['These settings are not valid:', ...faults].join('\n'));
  }
  return { ...settings.data, environment };
}
