import { svelte } from '@sveltejs/vite-plugin-svelte';
import icons from 'unplugin-icons/vite';
import { defineConfig } from 'vite';
import { loadGameIcon } from './game-icons.js';

export default defineConfig({
  base: './',
  plugins: [
    svelte(),
    icons({ compiler: 'svelte', customCollections: { 'game-icons': loadGameIcon } }),
  ],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    license: { fileName: 'licences.txt' },
    // The content security policy refuses data: URLs.
    assetsInlineLimit: 0,
  },
  server: {
    // The server compares Origin with Host, so the proxy must leave Host as it is.
    proxy: { '/api': { target: `http://127.0.0.1:${process.env.PORT ?? 3000}` } },
  },
});
