import { brandingSettings, type Language, type OwnText, type PortalView } from '@reunion/contracts';
import { WORDED_SECTIONS } from '@reunion/contracts/home-sections';
import * as z from 'zod';

const settings = brandingSettings.pick({
  hero: true,
  home: true,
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
  const { hero, home, about, video, team, contact, emergencyNumbers } = portal;
  const versions = (text: OwnText): OwnText => ({
    ...NO_VERSIONS,
    ...(typeof text === 'string' ? { [portal.language]: text } : text),
  });
  return {
    hero: { headline: versions(hero.headline), text: versions(hero.text) },
    home: {
      hidden: home.hidden,
      words: Object.fromEntries(
        WORDED_SECTIONS.map((section) => {
          const { title = '', text = '' } = home.words[section] ?? {};
          return [section, { title: versions(title), text: versions(text) }];
        }),
      ),
    },
    about: versions(about),
    video: { title: versions(video.title), text: versions(video.text) },
    team: team.map(({ name, role, bio }) => ({ name, role: versions(role), bio: versions(bio) })),
    contact,
    emergencyNumbers,
  };
}
