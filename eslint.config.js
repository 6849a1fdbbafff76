import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    {
        rules: {
            eqeqeq: "error",
            "max-len": ["error", 120],
            "no-eval": "error",
            "no-shadow": "error",
            "no-var": "error",
            "prefer-const": "error",
            // What a game's author wrote stays text.
            "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }],
        },
    },
    { files: ["src/ports/web/page/*.js"], languageOptions: { globals: globals.browser } },
    { files: ["tests/web/*.js"], languageOptions: { globals: { ...globals.browser, ...globals.node } } },
    { files: ["tests/{formats,studio}/*/*.js", "bench/*.js"], languageOptions: { globals: globals.node } },
    {
        files: ["src/ports/web/imports.js"],
        languageOptions: { globals: { mergeInto: "readonly", LibraryManager: "readonly", Module: "readonly" } },
    },
];
