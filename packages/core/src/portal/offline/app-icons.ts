import { type AppIcon, iconUrl, markDrawing, readableAccent } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import sharp from 'sharp';
import { brandFileName } from '../../model/tenant.entity.ts';
import type { TenantScope } from '../../platform/context.ts';
import { hashToken } from '../../platform/tokens.ts';

/** A launcher may cut away all but a circle of 80% of the width. A square this wide fits in it. */
const SAFE_SQUARE = 0.56;

export function shapeOf(name: AppIcon): { purpose: string; size: number } {
  const [purpose = '', size] = name.split('-');
  return { purpose, size: Number(size) };
}

/** Changes when the icons do. An installed app takes new icons only from a new address. */
export function iconVersionOf({ tenant: { settings } }: TenantScope): string {
  return hashToken(iconUrl(settings.theme, settings.brandFiles.icon)).slice(0, 12);
}

async function readMark({ platform, tenant }: TenantScope): Promise<Buffer> {
  const { theme, brandFiles } = tenant.settings;
  if (!brandFiles.icon) return Buffer.from(markDrawing(theme));

  const uploaded = await platform.files.get(tenant.id, brandFileName(brandFiles.icon.id));
  if (!uploaded) throw new Problem('not_found');
  return uploaded;
}

/** The uploaded icon, or else the default mark. A maskable one is on a ground that fills it. */
export async function drawAppIcon(scope: TenantScope, name: AppIcon): Promise<Buffer> {
  const { purpose, size } = shapeOf(name);
  const mark = sharp(await readMark(scope));
  if (purpose === 'any') return mark.resize(size).png().toBuffer();

  const { theme, brandFiles } = scope.tenant.settings;
  // The default mark has a margin of its own, in the accent.
  if (!brandFiles.icon)
    return mark
      .resize(size)
      .flatten({ background: readableAccent(theme.accent) })
      .png()
      .toBuffer();

  const margin = Math.ceil((size * (1 - SAFE_SQUARE)) / 2);
  const background = '#fff';
  return mark
    .resize(size - 2 * margin)
    .flatten({ background })
    .extend({ top: margin, right: margin, bottom: margin, left: margin, background })
    .png()
    .toBuffer();
}
