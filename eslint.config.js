import js from '@eslint/js';
import globals from 'globals';

export default [
    {ignores: ['build/', 'tests/data/']},
    js.configs.recommended,
    {
        languageOptions: {globals: {...globals.node, ...globals.browser}},
        rules: {'eqeqeq': 'error', 'no-var': 'error', 'prefer-const': 'error'},
    },
    // Emscripten or the engine supplies these files' globals; tsc checks them against .d.ts files.
    {files: ['src/**/*.js', 'examples/**/*.js'], rules: {'no-undef': 'off'}},
    // This one is pasted into edited config modules, which call it.
    {files: ['src/editor/project/module_changes.js'], rules: {'no-unused-vars': 'off'}},
];
