import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { catalogues } from './plugins/catalogues.ts';
import { pictures } from './plugins/pictures.ts';
import { precache } from './plugins/precache.ts';
import { routes } from './plugins/routes.ts';

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  base: './',
  plugins: [react(), catalogues(), pictures(), routes(), precache()],
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    license: { fileName: 'licences.md' },
    // The content security policy allows no font from a data: address.
    assetsInlineLimit: 0,
  },
  // A service worker's scope is the folder that it is in, and browsers look for its updates under the same name.
  worker: { rolldownOptions: { output: { entryFileNames: 'sw.js' } } },
  server: { proxy: { '/api': { target: 'http://127.0.0.1:8420' } } },
});
