// For scripts/check-js, which runs it from the repository's root.

import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

const STATIC = "service/hantei/api/web/static";

/** Files without type annotations, which are not checked. Add none. */
const UNTYPED = [
  `${STATIC}/docs/{contract,main,pages,shapes,trial,try-it}.js`,
  `${STATIC}/explorer/{browser,editor,main,reading,samples}.js`,
  `${STATIC}/lib/{code,documents,dom,graphql,language,masthead,schema,search,socket,storage}.js`,
];

const tsCheck = {
  create: (context) => ({
    Program(node) {
      if (context.sourceCode.text.startsWith("// @ts-check\n")) return;
      context.report({ node, message: "Begin the file with `// @ts-check`, so that tsc checks it." });
    },
  }),
};

export default [
  { ignores: [...UNTYPED, "**/dist/"] },
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.ts"] })),
  {
    files: ["**/*.js"],
    languageOptions: { globals: globals.browser },
    plugins: { hantei: { rules: { "ts-check": tsCheck } } },
    rules: { "hantei/ts-check": "error" },
  },
];
