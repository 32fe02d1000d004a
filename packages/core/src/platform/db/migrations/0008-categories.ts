import { Migration } from '@mikro-orm/migrations';

export class Categories extends Migration {
  override async up(): Promise<void> {}
}
