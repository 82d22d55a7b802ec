import './platform/workers/no-eval.ts';
import '@fontsource/shippori-mincho-b1/latin-800.css';
import '@fontsource/source-sans-3/latin-400.css';
import '@fontsource/source-sans-3/latin-600.css';
import '@fontsource/source-sans-3/latin-700.css';
import './ui/kit/base.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { RouterProvider } from 'react-router/dom';
import { present } from '../core/assert.ts';
import { createRouter } from './app/router.tsx';
import { Slots } from './app/slots.tsx';
import { queries } from './platform/api/api.ts';
import { loadLanguage } from './platform/language/load.ts';
import { followReleases } from './platform/offline/release.ts';
import { chosenLanguage, followTheme } from './platform/storage/settings.ts';
import { allClients } from './play/client/registry.ts';
import { keepFocus } from './ui/keyboard/keep-focus.ts';
import { ignoreStrayPresses } from './ui/kit/stray-presses.ts';

ignoreStrayPresses();
followTheme();
keepFocus();
if (import.meta.env.PROD) followReleases();
for (const { title, resumeWork } of allClients()) {
  resumeWork?.().catch((error) => console.warn(`Could not take up ${title}’s unfinished work`, error));
}
loadLanguage(chosenLanguage())
  .catch((error) => console.warn('Could not load the chosen language, so the page is in English', error))
  .then(() =>
    createRoot(present(document.getElementById('root'), 'root element')).render(
      <QueryClientProvider client={queries}>
        <Slots>
          <RouterProvider router={createRouter()} />
        </Slots>
      </QueryClientProvider>,
    ),
  );
