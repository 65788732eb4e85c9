import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

/** A capitalised word, two words and a full stop, or a letter beyond the Latin alphabet. */
const PROSE = String.raw`/(^|\s)[A-Z][a-z]+([\s.,:!?…]|$)|[a-z] [a-z]+[.!?…]|(?![a-zA-Z])\p{L}/u`;
const SPOKEN = "/^(alt|aria-label|label|placeholder|title)$/";
const SENTENCES = [
  `Literal[value=${PROSE}]`,
  `TemplateElement[value.raw=${PROSE}]`,
  String.raw`JSXText[value=/\p{L}/u]`,
  String.raw`JSXElement > JSXExpressionContainer > Literal[value=/\p{L}/u]`,
  String.raw`JSXElement > JSXExpressionContainer > TemplateLiteral > TemplateElement[value.raw=/\p{L}/u]`,
  String.raw`JSXAttribute[name.name=${SPOKEN}] > Literal[value=/\p{L}/u]`,
].map((selector) => ({ selector, message: "Words for people belong in the catalogues of src/text." }));

export default defineConfig(
  { ignores: ["dist", "generated", "test-results"] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ["src/**"],
    ignores: ["src/text/*"],
    rules: {
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "no-restricted-syntax": ["error", ...SENTENCES],
    },
  },
  { files: ["src/boot.js"], rules: { "no-undef": "off" } },
  // A language need not use all that a sentence is given.
  {
    files: ["src/text/*"],
    rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }] },
  },
);
