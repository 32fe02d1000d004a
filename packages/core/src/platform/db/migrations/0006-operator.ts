import { Migration } from '@mikro-orm/migrations';

export class Operator extends Migration {
  override async up(): Promise<void> {}
}
