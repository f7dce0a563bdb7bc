import type { PythonDialect } from "../readers/python/dialect.ts";
import type { FragmentDialect } from "../readers/python/fragments/dialect.ts";
import type { TypeScriptDialect } from "../readers/typescript/dialect.ts";
import type { FragmentDialect as TypeScriptFragmentDialect } from "../readers/typescript/fragments/dialect.ts";
import { pulumiFragments } from "./pulumi/fragments/index.ts";
import { pulumi } from "./pulumi/index.ts";
import { pulumiNpmFragments } from "./pulumi/npm/fragments.ts";
import { pulumiOnNpm } from "./pulumi/npm/index.ts";

export const PYTHON_DIALECTS: PythonDialect[] = [pulumi];

export const PYTHON_FRAGMENT_DIALECTS: FragmentDialect[] = [pulumiFragments];

export const TYPESCRIPT_DIALECTS: TypeScriptDialect[] = [pulumiOnNpm];

export const TYPESCRIPT_FRAGMENT_DIALECTS: TypeScriptFragmentDialect[] = [pulumiNpmFragments];
