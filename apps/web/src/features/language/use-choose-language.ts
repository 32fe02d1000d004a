import {
  type Language,
  LANGUAGE_COOKIE,
  LANGUAGE_COOKIE_SECONDS,
} from '@reunion/contracts/languages';
import { api, viewerQuery } from '@reunion/plugin-sdk/web';
import { useMutation, type UseMutationResult, useQueryClient } from '@tanstack/react-query';
import i18next from 'i18next';
import { fetchTexts } from '../../i18n.ts';

export function keepLanguage(language: Language): void {
  document.documentElement.lang = language;
  document.cookie = `${LANGUAGE_COOKIE}=${language}; Path=/; Max-Age=${LANGUAGE_COOKIE_SECONDS}; SameSite=Lax`;
}

/** Fetches first, so that a dropped line leaves the page whole in the language that it had. */
async function showLanguage(language: Language): Promise<void> {
  const namespaces = [i18next.options.ns ?? []].flat();
  await Promise.all(namespaces.map((namespace) => fetchTexts(language, namespace)));

  keepLanguage(language);
  await i18next.changeLanguage(language);
}

/** Changes the page, this browser's later visits and a signed-in person's mails. */
export function useChooseLanguage(): UseMutationResult<void, Error, Language> {
  const queryClient = useQueryClient();

  return useMutation({
    // One at a time, so that the last choice wins however slowly an earlier one loads.
    scope: { id: 'language' },
    async mutationFn(language) {
      await showLanguage(language);
      // The server words some answers, such as notifications.
      void queryClient.invalidateQueries();

      if (!queryClient.getQueryData(viewerQuery.queryKey)?.user) return;
      const user = await api('PATCH /me', { body: { language } });
      queryClient.setQueryData(viewerQuery.queryKey, { user });
    },
  });
}
