import type { Ecosystem } from "../../sources/ecosystem.ts";

export const PYPI: Ecosystem = {
  registry: "pypi",
  projectFiles: ["pyproject.toml", "setup.py", "setup.cfg", "PKG-INFO"],
  packageFiles: ["__init__.py", "__init__.pyi"],
  versionFile: {
    name: "pyproject.toml",
    pattern:
      /(^\ufeff?\[(?:project|tool\.poetry)\][^\n]*\n(?:(?!\[)[^\n]*\n)*?[ \t]*version[ \t]*=[ \t]*["'])[^"'\n]*/m,
  },
  looseModules: /\.pyi?$/,
};
