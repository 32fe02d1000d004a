import { Migration } from '@mikro-orm/migrations';

export class Plugins extends Migration {
  override async up(): Promise<void> {}
}
