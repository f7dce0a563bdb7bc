import { indentedSource, type Source } from "../../site/diff/source.ts";

const DECLARATION =
  /^\s*(?:(?:export|declare|default|abstract|public|protected|static|readonly|async|get|set|const)\s+)*(?:(?:class|interface|enum|namespace|function|type|const|let|var)\s+([\w$]+)|(?!(?:if|for|while|switch|return)\b)([\w$]+)\??[:(<])/;

export const TYPESCRIPT_SOURCE: Source = {
  syntax: "typescript",
  ...indentedSource({ opener: DECLARATION, freeForm: true }),
  guessLinesAbove: ({ heading }) => /^class \w+/.exec(heading) ?? [],
};
