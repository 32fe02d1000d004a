import { type Endpoints, idParams } from './endpoint.ts';
import { z } from './zod.ts';

const BRAND_PICTURES = ['logo', 'icon', 'hero'] as const;
export type BrandPicture = (typeof BRAND_PICTURES)[number];
export type BrandSlot = BrandPicture | 'video';

export const MAX_BRAND_PICTURE_MEGABYTES = 10;
export const MAX_VIDEO_MEGABYTES = 50;

const fileSchema = z.object({
  id: z.uuid(),
  type: z.enum(['image/png', 'image/webp', 'video/mp4', 'video/webm']),
  bytes: z.int(),
});
export type BrandFile = z.output<typeof fileSchema>;

const pictureSchema = fileSchema.extend({ width: z.int(), height: z.int() });

const brandFilesSchema = z.object({
  logo: pictureSchema.optional(),
  icon: pictureSchema.optional(),
  hero: pictureSchema.optional(),
  video: fileSchema.optional(),
});
export type BrandFiles = z.output<typeof brandFilesSchema>;

/** Only an upload sets these, so that nobody can point one at a file of their choosing. */
export const brandFileSettings = z.object({ brandFiles: brandFilesSchema.default({}) });

const pictureParams = z.object({ slot: z.enum(BRAND_PICTURES) });

export const brandFileEndpoints = {
  'PUT /tenant/pictures/:slot': {
    summary: 'Set the logo, the icon or the home page’s picture',
    access: 'admin',
    params: pictureParams,
    upload: { field: 'photo', maxFiles: 1, maxMegabytes: MAX_BRAND_PICTURE_MEGABYTES },
    response: brandFilesSchema,
  },
  'DELETE /tenant/pictures/:slot': {
    summary: 'Remove the logo, the icon or the home page’s picture',
    access: 'admin',
    params: pictureParams,
    response: brandFilesSchema,
  },
  'PUT /tenant/video': {
    summary: 'Set the portal’s video, an MP4 or WebM file',
    access: 'admin',
    upload: { field: 'video', maxFiles: 1, maxMegabytes: MAX_VIDEO_MEGABYTES },
    response: brandFilesSchema,
  },
  'DELETE /tenant/video': {
    summary: 'Remove the portal’s video',
    access: 'admin',
    response: brandFilesSchema,
  },
  'GET /brand/marks/:id': {
    summary: 'The logo or the icon',
    access: 'visitor',
    beforeSignIn: true,
    params: idParams,
    response: 'file',
  },
  'GET /brand/media/:id': {
    summary: 'The home page’s picture, or the video. Takes a Range header',
    access: 'visitor',
    params: idParams,
    response: 'file',
  },
} as const satisfies Endpoints;
