import type { PythonDialect } from "../readers/python/dialect.ts";
import type { FragmentDialect } from "../readers/python/fragments/dialect.ts";
import type { TypeScriptDialect } from "../readers/typescript/dialect.ts";
import { pulumiFragments } from "./pulumi/fragments.ts";
import { pulumi } from "./pulumi/index.ts";
import { pulumiOnNpm } from "./pulumi/npm/index.ts";

export const PYTHON_DIALECTS: PythonDialect[] = [pulumi];

export const PYTHON_FRAGMENT_DIALECTS: FragmentDialect[] = [pulumiFragments];

export const TYPESCRIPT_DIALECTS: TypeScriptDialect[] = [pulumiOnNpm];
