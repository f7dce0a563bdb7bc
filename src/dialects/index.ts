import type { PythonDialect } from "../readers/python/dialect.ts";
import type { FragmentDialect } from "../readers/python/fragments/dialect.ts";
import { pulumiFragments } from "./pulumi/fragments.ts";
import { pulumi } from "./pulumi/index.ts";

export const PYTHON_DIALECTS: PythonDialect[] = [pulumi];

export const PYTHON_FRAGMENT_DIALECTS: FragmentDialect[] = [pulumiFragments];
