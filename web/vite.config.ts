// How the pages are bundled: with relative addresses, and with a service worker that keeps them all.

import { svelte } from '@sveltejs/vite-plugin-svelte';
import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** The oldest browsers that the scripts and styles are written for. Vite's own list moves with its releases. */
const BROWSERS = ['chrome111', 'edge111', 'firefox121', 'safari16.4', 'ios16.4'];

/** The icon at one size. Its picture keeps to the middle, so any mask suits it. */
function icon(side: string, purpose: string): { src: string; [key: string]: string } {
  return { src: `icon-${side}.png`, sizes: `${side}x${side}`, type: 'image/png', purpose };
}

/** Ships the licences of the fonts in these packages, which the list of bundled code leaves out. */
function fontLicences(...packages: string[]): Plugin {
  const source = packages
    .map((it) => readFileSync(`node_modules/${it}/LICENSE`, 'utf8'))
    .join('\n\n');
  return {
    name: 'font-licences',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'font-licences.txt', source });
    },
  };
}

export default defineConfig({
  base: './',
  build: {
    target: BROWSERS,
    // The content security policy allows no `data:` address.
    assetsInlineLimit: 0,
    modulePreload: false,
    license: { fileName: 'licences.txt' },
  },
  worker: { format: 'es' },
  plugins: [
    svelte({ configFile: false }),
    fontLicences('@fontsource/fraunces', '@fontsource-variable/figtree'),
    VitePWA({
      // `src/browser/release.ts` registers the worker, and says when a new one takes over.
      injectRegister: false,
      registerType: 'prompt',
      includeManifestIcons: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,wasm,woff2,svg,png}'],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
        maximumFileSizeToCacheInBytes: 8 << 20,
      },
      manifest: {
        name: 'Parlour',
        short_name: 'Parlour',
        description: 'Mastermind, Battleships and painting robots, with a coach.',
        display: 'standalone',
        theme_color: '#174a3a',
        background_color: '#174a3a',
        icons: [icon('192', 'any'), icon('512', 'any'), icon('512', 'maskable')],
      },
    }),
  ],
});
