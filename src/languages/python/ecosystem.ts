import type { Ecosystem } from "../../sources/ecosystem.ts";

export const PYPI: Ecosystem = {
  registry: "pypi",
  projectFiles: ["pyproject.toml", "setup.py", "setup.cfg", "PKG-INFO"],
  packageFiles: ["__init__.py", "__init__.pyi"],
  looseModules: /\.pyi?$/,
};
