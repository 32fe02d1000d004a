import { Migration } from '@mikro-orm/migrations';

export class Branding extends Migration {
  override async up(): Promise<void> {}
}
