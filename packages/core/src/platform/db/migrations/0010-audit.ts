import { Migration } from '@mikro-orm/migrations';

export class Audit extends Migration {
  override async up(): Promise<void> {}
}
