import js from '@eslint/js';
import { defineConfig, includeIgnoreFile } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import { fileURLToPath } from 'node:url';
import ts from 'typescript-eslint';

const FEATURES =
  'board|card|commands|export|import|offline|paste|presence|search|server|shell|team|ui';

const noEmbedded = {
  group: ['**/embedded', '**/embedded/**', '@supabase/lite', '@supabase/lite/**'],
  message: 'The app must not know which back end it has.',
};
const noRoutes = { group: ['**/routes/**', '**/cli/**'], message: 'Only entry points compose.' };
const noFeatures = {
  regex: `^(\\$lib|\\.\\.)/(${FEATURES})/`,
  message: 'Imports point one way: routes, features, sync, model.',
};
const pure = {
  regex: '^(svelte|@sveltejs/|@supabase/|\\$app/|\\$env/|(\\$lib|\\.\\.)/sync/)',
  message: 'The model is pure: no Svelte, no Supabase, no sync.',
};

const restrict = (files, ...patterns) => ({
  files,
  ignores: ['**/*.test.ts'],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  includeIgnoreFile(fileURLToPath(new URL('.gitignore', import.meta.url))),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    // Tack is always served from the root of its origin, so links need no base path.
    rules: { 'svelte/no-navigation-without-resolve': 'off' },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // The type checker knows the DOM's type names; this rule does not.
    rules: { 'no-undef': 'off' },
  },
  {
    files: ['{src,supabase,seeds}/**/*.{ts,svelte}'],
    ignores: ['**/*.test.ts', 'src/lib/sync/database.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  restrict(['src/routes/**', 'src/hooks.*'], noEmbedded),
  restrict(['src/lib/**'], noEmbedded, noRoutes),
  restrict(['src/lib/sync/**'], noEmbedded, noRoutes, noFeatures),
  restrict(['src/lib/model/**'], noEmbedded, noRoutes, noFeatures, pure),
);
