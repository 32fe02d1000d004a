import { brandingSettings, type Language, type OwnText, type PortalView } from '@reunion/contracts';
import * as z from 'zod';

const settings = brandingSettings.pick({
  hero: true,
  about: true,
  video: true,
  team: true,
  contact: true,
  emergencyNumbers: true,
});
export type Content = z.output<typeof settings>;

/** The form leaves nothing out, so what goes in has the shape of what comes out. */
export const contentSchema = z
  .custom<Content>()
  .transform((content): z.input<typeof settings> => content)
  .pipe(settings);

export const NO_VERSIONS: Record<Language, string> = { en: '', fr: '', rw: '' };

/** The form's first values: every text has a box for each language. */
export function contentValues(portal: PortalView): Content {
  const { hero, about, video, team, contact, emergencyNumbers } = portal;
  const versions = (text: OwnText): OwnText => ({
    ...NO_VERSIONS,
    ...(typeof text === 'string' ? { [portal.language]: text } : text),
  });
  return {
    hero: { headline: versions(hero.headline), text: versions(hero.text) },
    about: versions(about),
    video: { title: versions(video.title), text: versions(video.text) },
    team: team.map(({ name, role, bio }) => ({ name, role: versions(role), bio: versions(bio) })),
    contact,
    emergencyNumbers,
  };
}
