import js from "@eslint/js";

const parsesHTML = ["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe"];

export default [
  js.configs.recommended,
  {
    rules: {
      "no-undef": "off", // tsc knows the browser's globals, and checks this
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-eval": "error",
      "no-restricted-properties": ["error", ...parsesHTML.map((property) => ({ property, message: "Text must stay text: use el()." }))],
    },
  },
];
