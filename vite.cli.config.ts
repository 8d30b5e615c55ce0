import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

// The `tack` command, with the embedded stack in a chunk that loads only when it is used.
export default defineConfig({
  publicDir: false,
  resolve: { alias: { $lib: fileURLToPath(new URL('src/lib', import.meta.url)) } },
  ssr: { noExternal: ['date-fns', 'zod'] },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    target: 'node20',
    // Every chunk lies two folders below the package's root, as src/cli does.
    rolldownOptions: { output: { chunkFileNames: '[name]-[hash].js' } },
  },
});
