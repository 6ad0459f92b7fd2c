import js from '@eslint/js';
import globals from 'globals';

export default [
    {ignores: ['build/']},
    js.configs.recommended,
    {
        languageOptions: {globals: globals.node},
        rules: {'eqeqeq': 'error', 'no-var': 'error', 'prefer-const': 'error'},
    },
    // Emscripten supplies these files' globals; tsc checks them against emscripten.d.ts.
    {files: ['src/**/*.js'], rules: {'no-undef': 'off'}},
];
