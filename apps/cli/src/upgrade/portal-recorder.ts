import type { ReceiptView, ReportView } from '@reunion/contracts';
import { type Account, type ApiClient, bodyOf, type TestTenant } from '@reunion/testing';
import { type PortalManifest, readAnswer, sha256, storedPartOf } from './fixture.ts';

const ADMIN_PATHS = [
  '/site',
  '/users',
  '/invitations',
  '/api-keys',
  '/imports',
  '/messages',
  '/flags',
  '/tenant/domain',
  '/tenant/sign-on',
  '/categories/person',
  '/conversations?limit=100',
  '/matches?state=confirmed',
  '/matches?state=rejected',
  '/audit?kind=settings',
  '/audit?kind=account',
];
const OWN_PATHS = ['/notifications?limit=100', '/me/alerts', '/saved-searches'];

/** Remembers by name what is put into one portal, and then reads it all back for the manifest. */
export class PortalRecorder {
  readonly matches: PortalManifest['matches'] = {};
  readonly conversations: PortalManifest['conversations'] = {};
  readonly receipts: PortalManifest['receipts'] = {};
  readonly searches: PortalManifest['searches'] = [];
  /** More for the admin to read back. */
  readonly paths: string[] = [];
  private readonly accounts = new Map<string, ApiClient>();
  private readonly reportIds = new Map<string, string>();
  private readonly deletedReports: PortalManifest['deletedReports'] = {};

  constructor(
    readonly tenant: TestTenant,
    private readonly about: string,
  ) {
    this.accounts.set('admin', tenant.admin);
  }

  async signUp(name: string, fullName: string, role?: 'staff'): Promise<Account> {
    const account = await this.tenant.signUp(role);
    const [firstName, lastName] = fullName.split(' ');
    bodyOf(await account.patch('/me', { firstName, lastName }));
    this.accounts.set(name, account);
    return account;
  }

  name(name: string, reportId: string): string {
    this.reportIds.set(name, reportId);
    return reportId;
  }

  async post(name: string, by: ApiClient, report: object, ...photos: Buffer[]): Promise<string> {
    return this.name(name, (await by.postReport(report, photos)).id);
  }

  async postAndDelete(name: string, by: ApiClient, report: object, photo: Buffer): Promise<void> {
    const { id, reference, comment, properties } = await by.postReport(report, [photo]);
    bodyOf(await by.delete(`/reports/${id}`));
    this.deletedReports[name] = { id, reference, comment, properties };
  }

  async handOver(name: string, by: ApiClient, handover: object): Promise<void> {
    const path = `/reports/${this.reportIds.get(name)}/handover`;
    this.receipts[name] = bodyOf(await by.post<ReceiptView>(path, handover));
  }

  async readBack(): Promise<PortalManifest> {
    const { admin, visitor, id } = this.tenant;
    const manifest: PortalManifest = {
      id,
      about: this.about,
      accounts: {},
      reports: {},
      deletedReports: this.deletedReports,
      publicReports: [],
      matches: this.matches,
      conversations: this.conversations,
      receipts: this.receipts,
      totals: bodyOf(await admin.get('/statistics')).totals,
      searches: this.searches,
      files: {},
      answers: {},
    };
    const listed = new Set((await visitor.listReports()).map((report) => report.id));
    const { logo, icon, hero } = bodyOf(await admin.get('/site')).brandFiles;
    const files = [
      ...[logo, icon].filter(Boolean).map((file) => `/api/v1/brand/marks/${file.id}`),
      ...(hero ? [`/api/v1/brand/media/${hero.id}`] : []),
    ];
    const paths = [...ADMIN_PATHS, ...this.paths];

    for (const [name, reportId] of this.reportIds) {
      const report = bodyOf(await admin.get<ReportView>(`/reports/${reportId}`));
      manifest.reports[name] = storedPartOf(report);
      if (listed.has(reportId)) manifest.publicReports.push(name);
      files.push(...report.photos.flatMap((photo) => [photo.url, photo.mediumUrl, photo.smallUrl]));
      paths.push(`/reports/${reportId}/timeline`);
    }
    for (const url of files) {
      const answer = await admin.fetch('GET', url);
      bodyOf(answer);
      manifest.files[url] = sha256(answer.bytes);
    }
    for (const [name, client] of this.accounts) {
      const { user } = bodyOf(await client.get('/me'));
      const cookies = Object.fromEntries(client.cookies);
      manifest.accounts[name] = { id: user.id, email: user.email, cookies };
      for (const path of client === admin ? paths : OWN_PATHS) {
        manifest.answers[`${name} ${path}`] = storedPartOf(await readAnswer(client, path));
      }
    }
    return manifest;
  }
}
